// Seats a hosted table's people in the simulator. A spectator is not in it, and sees what Grey sees.
import type { Refusal } from "../../simulator/client/hosting";
import type { LiveTable } from "../../simulator/client/live-table";
import { SPECTATOR } from "../../simulator/client/scene";
import type { Guest } from "../../simulator/protocol";
import type { Person } from "./room-file";
import { newSteamId, type Roster } from "./roster";

/** The simulator makes its first person the host. This one never sits, so only a link gives those rights. */
export const KEEPER: Guest = { color: SPECTATOR, name: "Tablewright", steamId: "0" };

/** A hand is laid out and put in order within this time. How long it takes must not show, since its cards decide that. */
const DEALING_FRAMES = 40;

export class Seating {
  /** Who is in the simulator, by colour. Someone who is away keeps their colour, but is not here. */
  private readonly seated = new Map<string, Person>();

  constructor(
    private readonly roster: Roster,
    private readonly table: LiveTable,
  ) {}

  at(color: string): Person | undefined {
    return this.seated.get(color);
  }

  viewerOf(person: Person): string {
    return this.at(person.color) === person ? person.color : SPECTATOR;
  }

  /** Seats a person at their own colour, if they have one and are not there yet. */
  async seat(person: Person): Promise<void> {
    const { color, name, steamId, isHost } = person;
    if (color === SPECTATOR || this.seated.has(color)) return;
    this.seated.set(color, person);
    await this.table.act({ do: "sit", color, name, steamId, promoted: isHost });
    await this.table.send({ do: "wait", frames: DEALING_FRAMES });
  }

  /** Someone who has no seat in the game gives up their colour too. */
  async markAway(person: Person): Promise<void> {
    await this.unseat(person);
    if (!this.roster.isPlaying(person)) person.color = SPECTATOR;
  }

  /** A colour whose person is away needs the host's word, since its secrets come with it. */
  async choose(person: Person, color: string, name: string): Promise<Refusal | undefined> {
    const { roster } = this;
    const holder = roster.holderOf(color) ?? person.steamId;
    if (color !== person.color) roster.wishes.delete(person);
    if (holder === person.steamId) return this.move(person, color, name);
    await this.move(person, person.color, name);
    if (roster.isHere(roster.withSteamId(holder))) return "seatTaken";
    roster.wishes.set(person, color);
    return "seatAsked";
  }

  /** The person takes the holder's Steam id, and so is that player to the table. */
  async handOver(person: Person, color: string): Promise<Refusal | undefined> {
    const holder = this.roster.holderOf(color) ?? person.steamId;
    const former = this.roster.withSteamId(holder);
    if (former !== undefined && former !== person) {
      if (this.roster.isHere(former)) return "seatTaken";
      await this.unseat(former);
      Object.assign(former, { color: SPECTATOR, steamId: newSteamId() });
    }
    await this.unseat(person);
    Object.assign(person, { color, steamId: holder });
    await this.seat(person);
    return undefined;
  }

  private async move(person: Person, color: string, name: string): Promise<undefined> {
    if (color !== person.color || name !== person.name) await this.unseat(person);
    Object.assign(person, { color, name });
    await this.seat(person);
  }

  private async unseat(person: Person): Promise<void> {
    const { color } = person;
    if (this.at(color) !== person) return;
    await this.table.act({ do: "leave", color });
    this.seated.delete(color);
  }
}
