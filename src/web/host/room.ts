// One hosted table: it carries out what each browser asks, one thing at a time.
import type { WebSocket } from "ws";
import {
  type Action,
  type FromHost,
  LIMITS,
  type Refusal,
  type ToHost,
} from "../../simulator/client/hosting";
import { JobQueue } from "../../simulator/client/job-queue";
import type { LiveTable } from "../../simulator/client/live-table";
import { peopleIn } from "../../simulator/client/saved-people";
import { SPECTATOR } from "../../simulator/client/scene";
import { MAX_NAME_LENGTH, plainText } from "../../table/ui/player-text";
import type { Save } from "../../tts/save";
import { Allowance } from "./allowance";
import { RoomChat } from "./chat";
import { Connection } from "./connection";
import { Publisher, type Storage } from "./publisher";
import type { Person } from "./room-file";
import { Roster } from "./roster";
import { Seating } from "./seating";

/** The first drawing is over within this many frames. */
const LOADING_FRAMES = 240;

type Welcome = Extract<FromHost, { kind: "welcome" }>;

export interface RoomSetup extends Storage {
  load: () => Promise<LiveTable>;
  about: Pick<Welcome, "colors" | "view" | "build">;
  /** The table itself has failed, and cannot go on. */
  failed: (error: unknown) => void;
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
  private readonly publisher: Publisher;

  private constructor(
    private readonly setup: RoomSetup,
    private readonly table: LiveTable,
  ) {
    this.roster = new Roster(setup.stored.people, peopleIn(setup.stored.state));
    this.seating = new Seating(this.roster, table);
    this.chat = new RoomChat(setup.stored.chat);
    this.publisher = new Publisher(setup, table, this.roster, this.seating, this.chat);
    this.jobs = new JobQueue(setup.failed);
    for (const person of this.roster.people) this.awaitReturn(person);
    this.jobs.repeat(() => this.publisher.tick());
  }

  static async open(setup: RoomSetup): Promise<Room> {
    const table = await setup.load();
    await table.send({ do: "settle", horizon: 1, limit: LOADING_FRAMES });
    return new Room(setup, table);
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

  private async greet(connection: Connection, token: string | undefined): Promise<void> {
    const person = this.roster.admit(connection, token);
    const invitation = connection.isHost ? this.invitation : undefined;
    connection.send({ kind: "welcome", token: person.token, id: person.id, invitation, ...this.setup.about });
    if (!this.publisher.isStored) connection.send({ kind: "stored", isStored: false });
    clearTimeout(this.awayTimers.get(person));
    await this.seating.seat(person);
    await this.publisher.publish();
  }

  private async part(connection: Connection): Promise<void> {
    const person = this.roster.connections.get(connection);
    this.roster.connections.delete(connection);
    if (person === undefined || this.roster.isHere(person)) return;
    this.awaitReturn(person);
    await this.publisher.publish();
  }

  /** A refresh or a short gap in the connection does not reach the table. */
  private awaitReturn(person: Person): void {
    if (person.color === SPECTATOR) return;
    const markAway = async (): Promise<void> => {
      if (this.roster.isHere(person)) return;
      await this.seating.markAway(person);
      await this.publisher.publish();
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
    if (isAllowed)
      await this.publisher.publish(action?.do === "click" ? { connection, id: action.id } : undefined);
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
}
