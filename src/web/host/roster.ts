// Who has come to a hosted table, who is connected, and whose each colour is.
import { randomInt } from "node:crypto";
import { LIMITS, type Listed } from "../../simulator/client/hosting";
import { SPECTATOR } from "../../simulator/client/scene";
import type { Guest } from "../../simulator/protocol";
import type { Connection } from "./connection";
import { newSecret, type Person } from "./room-file";

/** It has the form of a real one, so that the game goes on in TTS. */
export function newSteamId(): string {
  return `7656119${randomInt(1e9, 1e10)}`;
}

export class Roster {
  readonly connections = new Map<Connection, Person>();
  /** The held colour that each person has asked the host for. */
  readonly wishes = new Map<Person, string>();

  constructor(
    readonly people: Person[],
    /** The people who have a seat in the game. */
    public players: Guest[],
  ) {}

  connectionsOf(person: Person): Connection[] {
    return [...this.connections].filter(([, owner]) => owner === person).map(([connection]) => connection);
  }

  isHere(person: Person | undefined): boolean {
    return person !== undefined && this.connectionsOf(person).length > 0;
  }

  isPlaying({ steamId }: Person): boolean {
    return this.players.some((player) => player.steamId === steamId);
  }

  withSteamId(steamId: string | undefined): Person | undefined {
    return this.people.find((person) => person.steamId === steamId);
  }

  /** A token counts only at the link that gave it out. */
  admit(connection: Connection, token: string | undefined): Person {
    const { isHost } = connection;
    const person =
      this.people.find((each) => each.token === token && each.isHost === isHost) ?? this.newcomer(isHost);
    this.connections.set(connection, person);
    return person;
  }

  /** The Steam id of whoever sits at a colour, or else has its seat in the game. */
  holderOf(color: string): string | undefined {
    if (color === SPECTATOR) return undefined;
    return [...this.people, ...this.players].find((each) => each.color === color)?.steamId;
  }

  listed(): Listed[] {
    const known = this.people
      .filter((person) => this.isHere(person) || person.color !== SPECTATOR)
      .map((person) => {
        const { id, name, color, isHost } = person;
        const isHere = this.isHere(person);
        return { id, name, color, isHost, isHere, wants: isHere ? this.wishes.get(person) : undefined };
      });
    const expected = this.players
      .filter(
        ({ color, steamId }) =>
          !this.isHere(this.withSteamId(steamId)) && !known.some((each) => each.color === color),
      )
      .map(({ name, color }) => ({ name, color, isHost: false, isHere: false }));
    return [...known, ...expected];
  }

  private newcomer(isHost: boolean): Person {
    const { people } = this;
    const id = Math.max(0, ...people.map((person) => person.id)) + 1;
    const idle = people.findIndex(
      (person) => person.color === SPECTATOR && !this.isHere(person) && !this.isPlaying(person),
    );
    if (people.length >= LIMITS.people && idle >= 0) people.splice(idle, 1);
    const person = { id, token: newSecret(), steamId: newSteamId(), name: "", color: SPECTATOR, isHost };
    people.push(person);
    return person;
  }
}
