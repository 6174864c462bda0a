// Stores a hosted game after each change, and then sends each browser what it may see of that change.
import type { LiveTable } from "../../simulator/client/live-table";
import { peopleIn } from "../../simulator/client/saved-people";
import { partsOf } from "../../simulator/client/scene";
import { linesFor, type RoomChat } from "./chat";
import type { Connection } from "./connection";
import type { StoredRoom } from "./room-file";
import type { Roster } from "./roster";
import type { Seating } from "./seating";

/** Half a second. */
const MOST_WAITED_TICKS = 10;

export interface Storage {
  stored: StoredRoom;
  /** Returns false if the room could not be written. */
  store: (stored: StoredRoom) => boolean;
}

/** The control that a browser has just clicked. */
interface Click {
  connection: Connection;
  id: string;
}

export class Publisher {
  isStored = true;
  /** Whose whole chat each browser has, by Steam id. */
  private readonly chatSent = new WeakMap<Connection, string>();
  private readonly listSent = new WeakMap<Connection, string>();
  private published = -1;
  private waitedTicks = 0;
  private storedPeople = "";

  constructor(
    private readonly storage: Storage,
    private readonly table: LiveTable,
    private readonly roster: Roster,
    private readonly seating: Seating,
    private readonly chat: RoomChat,
  ) {
    table.listen(({ messages, errors }) => {
      for (const line of messages) {
        const listener = line.to === undefined ? undefined : seating.at(line.to)?.steamId;
        if (line.to === undefined || listener !== undefined) chat.add({ ...line, listener });
      }
      // A script's error can quote a secret, so it goes to the host's terminal alone.
      for (const error of errors) console.error(`The table's script has an error: ${error}`);
    });
  }

  /** A redraw that a bot or a timer began is sent when it is over, and not frame by frame. */
  async tick(): Promise<void> {
    await this.table.tick();
    const hasChanged = this.table.revision !== this.published || this.chat.hasFresh;
    // A game that could not be written is tried again and again.
    if (!hasChanged && this.isStored) return;
    this.waitedTicks += 1;
    if (this.waitedTicks >= MOST_WAITED_TICKS || (hasChanged && (await this.table.isQuiet())))
      await this.publish();
  }

  /** The game is on the disk before any browser hears of a move. */
  private async store(hasNewLines: boolean): Promise<void> {
    const { stored } = this.storage;
    const [state, people] = [await this.table.state(), JSON.stringify(stored.people)];
    if (state === stored.state && people === this.storedPeople && !hasNewLines && this.isStored) return;
    // A script that fails to save gives no state, and the last good one is kept.
    if (state !== stored.state && state !== "")
      [stored.state, this.roster.players] = [state, peopleIn(state)];
    this.storedPeople = people;
    const isStored = this.storage.store(stored);
    if (isStored !== this.isStored)
      for (const connection of this.roster.connections.keys()) connection.send({ kind: "stored", isStored });
    this.isStored = isStored;
  }

  async publish(click?: Click): Promise<void> {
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
