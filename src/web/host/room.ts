// One hosted table: it carries out what each browser asks, stores the game, and sends each what it may see.
import type { WebSocket } from "ws";
import {
  type Action,
  type FromHost,
  LIMITS,
  type Refusal,
  type ToHost,
} from "../../simulator/client/hosting";
import { JobQueue, type Listener, type LiveTable } from "../../simulator/client/live-table";
import { peopleIn } from "../../simulator/client/saved-people";
import { partsOf } from "../../simulator/client/scene";
import { MAX_NAME_LENGTH, plainText } from "../../table/ui/player-text";
import type { Save } from "../../tts/save";
import { Allowance } from "./allowance";
import { linesFor, RoomChat } from "./chat";
import { Connection } from "./connection";
import type { Person, StoredRoom } from "./room-file";
import { Roster, SPECTATOR } from "./roster";
import { Seating } from "./seating";

/** The first drawing is over within this many frames. */
const LOADING_FRAMES = 240;
/** Half a second. */
const MOST_WAITED_TICKS = 10;

type Welcome = Extract<FromHost, { kind: "welcome" }>;

export interface RoomSetup {
  stored: StoredRoom;
  /** Returns false if the room could not be written. */
  store: (stored: StoredRoom) => boolean;
  load: (listener: Listener) => Promise<LiveTable>;
  about: Pick<Welcome, "colors" | "view" | "build">;
  /** The table itself has failed, and cannot go on. */
  failed: (error: unknown) => void;
}

/** The control that a browser has just clicked. */
interface Click {
  connection: Connection;
  id: string;
}

export class Room {
  /** The guests' link, once the server listens. */
  invitation: string | undefined;
  private readonly roster: Roster;
  private readonly seating: Seating;
  private readonly chat: RoomChat;
  private readonly jobs: JobQueue;
  private readonly allowances = new WeakMap<Person, Record<"actions" | "chatLines", Allowance>>();
  private readonly awayTimers = new Map<Person, NodeJS.Timeout>();
  /** Whose whole chat each browser has, by Steam id. */
  private readonly chatSent = new WeakMap<Connection, string>();
  private readonly listSent = new WeakMap<Connection, string>();
  private table!: LiveTable;
  private published = -1;
  private waitedTicks = 0;
  private storedPeople = "";
  private isStored = true;

  private constructor(private readonly setup: RoomSetup) {
    this.roster = new Roster(setup.stored.people);
    this.seating = new Seating(this.roster, () => this.table);
    this.chat = new RoomChat(setup.stored.chat);
    this.jobs = new JobQueue(setup.failed);
  }

  static async open(setup: RoomSetup): Promise<Room> {
    const room = new Room(setup);
    room.roster.players = peopleIn(setup.stored.state);
    room.table = await setup.load((heard) => room.hear(heard));
    for (const person of room.roster.people) room.awaitReturn(person);
    await room.table.send({ do: "settle", horizon: 1, limit: LOADING_FRAMES });
    room.jobs.repeat(() => room.tick());
    return room;
  }

  accept(socket: WebSocket, isHost: boolean): void {
    new Connection(socket, isHost, {
      heard: (connection, message) => void this.jobs.add(() => this.obey(connection, message)),
      closed: (connection) => void this.jobs.add(() => this.part(connection)),
    });
  }

  /** The table as TTS would save it. */
  save(): Promise<Save> {
    return new Promise((resolve) => void this.jobs.add(async () => resolve(await this.table.save())));
  }

  async close(): Promise<void> {
    await this.jobs.stop();
    for (const timer of this.awayTimers.values()) clearTimeout(timer);
    this.table.close();
  }

  /** A redraw that a bot or a timer began is sent when it is over, and not frame by frame. */
  private async tick(): Promise<void> {
    await this.table.tick();
    if (this.table.revision === this.published && !this.chat.hasFresh) return;
    this.waitedTicks += 1;
    if (this.waitedTicks >= MOST_WAITED_TICKS || (await this.table.isQuiet())) await this.publish();
  }

  private hear({ messages, errors }: Parameters<Listener>[0]): void {
    for (const line of messages) {
      const listener = line.to === undefined ? undefined : this.seating.at(line.to)?.steamId;
      if (line.to === undefined || listener !== undefined) this.chat.add({ ...line, listener });
    }
    // A script's error can quote a secret, so it goes to the host's terminal alone.
    for (const error of errors) console.error(`The table's script has an error: ${error}`);
  }

  private async greet(connection: Connection, token: string | undefined): Promise<void> {
    const person = this.roster.admit(connection, token);
    const invitation = connection.isHost ? this.invitation : undefined;
    connection.send({ kind: "welcome", token: person.token, id: person.id, invitation, ...this.setup.about });
    if (!this.isStored) connection.send({ kind: "stored", isStored: false });
    clearTimeout(this.awayTimers.get(person));
    await this.seating.seat(person);
    await this.publish();
  }

  private async part(connection: Connection): Promise<void> {
    const person = this.roster.connections.get(connection);
    this.roster.connections.delete(connection);
    if (person === undefined || this.roster.isHere(person)) return;
    this.roster.wishes.delete(person);
    this.awaitReturn(person);
    await this.publish();
  }

  /** A refresh or a short gap in the connection does not reach the table. */
  private awaitReturn(person: Person): void {
    if (person.color === SPECTATOR) return;
    const markAway = async (): Promise<void> => {
      if (this.roster.isHere(person)) return;
      await this.seating.markAway(person);
      await this.publish();
    };
    this.awayTimers.set(
      person,
      setTimeout(() => void this.jobs.add(markAway), LIMITS.awayMs),
    );
  }

  private async obey(connection: Connection, message: ToHost): Promise<void> {
    if (message.kind === "hello")
      return connection.isOpen ? this.greet(connection, message.token) : undefined;
    const person = this.roster.connections.get(connection);
    if (person === undefined) return;
    const isAllowed = this.allowanceOf(person)[message.kind === "say" ? "chatLines" : "actions"].take();
    const why = isAllowed ? await this.carryOut(connection, person, message) : "tooFast";
    if (why !== undefined) connection.send({ kind: "refused", why });
    const action = message.kind === "act" ? message.action : undefined;
    if (isAllowed) await this.publish(action?.do === "click" ? { connection, id: action.id } : undefined);
  }

  private allowanceOf(person: Person): Record<"actions" | "chatLines", Allowance> {
    const allowances = this.allowances.get(person) ?? {
      actions: new Allowance(LIMITS.actions),
      chatLines: new Allowance(LIMITS.chatLines),
    };
    this.allowances.set(person, allowances);
    return allowances;
  }

  private async carryOut(
    connection: Connection,
    person: Person,
    message: Exclude<ToHost, { kind: "hello" }>,
  ): Promise<Refusal | undefined> {
    const color = this.seating.viewerOf(person);
    switch (message.kind) {
      case "sit":
        return this.sit(person, message.color, plainText(message.name, MAX_NAME_LENGTH));
      case "say":
        if (person.name === "") return "needsName";
        this.chat.say(person, message.text);
        return undefined;
      case "act":
        return color === SPECTATOR ? "watching" : this.act(connection, color, message.action);
      case "dismiss":
        if (color !== SPECTATOR && message.id.startsWith("dialog/"))
          await this.table.send({ do: "click", color, id: message.id });
        return undefined;
      case "answer":
        if (person.isHost) await this.answer(message);
        else connection.refuse("only the host gives a seat away");
        return undefined;
    }
  }

  private async sit(person: Person, color: string, name: string): Promise<Refusal | undefined> {
    if (name === "") return "needsName";
    if (color !== SPECTATOR && !this.setup.about.colors.includes(color)) return "seatTaken";
    return this.seating.choose(person, color, name);
  }

  private async act(connection: Connection, color: string, action: Action): Promise<Refusal | undefined> {
    const isDone = connection.mayDo(action) && (await this.table.act({ ...action, color })) === undefined;
    return isDone ? undefined : "gone";
  }

  private async answer({ asker, color, isAllowed }: Extract<ToHost, { kind: "answer" }>): Promise<void> {
    const { roster } = this;
    const person = roster.people.find(({ id }) => id === asker);
    if (person === undefined || roster.wishes.get(person) !== color) return;
    roster.wishes.delete(person);
    const why = isAllowed ? await this.seating.handOver(person, color) : "seatDenied";
    if (why !== undefined)
      for (const theirs of roster.connectionsOf(person)) theirs.send({ kind: "refused", why });
  }

  /** The game is on the disk before any browser hears of a move. */
  private async store(hasNewLines: boolean): Promise<void> {
    const { stored } = this.setup;
    const [state, people] = [await this.table.state(), JSON.stringify(stored.people)];
    if (state === stored.state && people === this.storedPeople && !hasNewLines) return;
    // A script that fails to save gives no state, and the last good one is kept.
    if (state !== stored.state && state !== "")
      [stored.state, this.roster.players] = [state, peopleIn(state)];
    this.storedPeople = people;
    const isStored = this.setup.store(stored);
    if (isStored !== this.isStored)
      for (const connection of this.roster.connections.keys()) connection.send({ kind: "stored", isStored });
    this.isStored = isStored;
  }

  private async publish(click?: Click): Promise<void> {
    const fresh = this.chat.takeFresh();
    await this.store(fresh.length > 0);
    const people = this.roster.listed();
    const list = JSON.stringify(people);
    const audiences = new Map<string, Connection[]>();
    for (const [connection, person] of this.roster.connections) {
      if (this.listSent.get(connection) !== list) connection.send({ kind: "people", people });
      this.listSent.set(connection, list);
      const isWhole = this.chatSent.get(connection) !== person.steamId;
      const lines = linesFor(person, isWhole ? this.chat.lines : fresh);
      if (isWhole || lines.length > 0) connection.send({ kind: "chat", lines, isWhole });
      this.chatSent.set(connection, person.steamId);
      const viewer = this.seating.viewerOf(person);
      audiences.set(viewer, [...(audiences.get(viewer) ?? []), connection]);
    }
    // Chat and the list of people leave the table as it is, so only a browser that lacks its scene needs one.
    const isUnchanged = this.table.revision === this.published;
    for (const [viewer, audience] of audiences) {
      if (isUnchanged && audience.every((connection) => connection.viewer === viewer)) continue;
      const scene = await this.table.scene(viewer);
      const parts = partsOf(scene);
      for (const connection of audience)
        connection.show(viewer, scene, parts, connection === click?.connection ? click.id : undefined);
    }
    [this.published, this.waitedTicks] = [this.table.revision, 0];
  }
}
