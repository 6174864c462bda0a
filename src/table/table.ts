// A table in session: its game, its sitting, and the room around it. Nothing here or beside it calls TTS.
import type { Seat } from "../engine/game";
import { at } from "../engine/lists";
import type { Cast, PlayerColor, TableGame, TableTypes } from "./scene";
import type { Sitter, Sitting } from "./sitting";
import type { Store } from "./store";

export interface Person {
  color: PlayerColor;
  steamId: string;
  /** Already plain text. */
  name: string;
  /** The host, or someone whom the host has promoted. */
  host: boolean;
}

/** What the table needs of the world outside. @noSelf */
export interface Room {
  /** Everyone who has a colour. Spectators are left out. */
  people: () => readonly Person[];
  tell: (color: PlayerColor, text: string) => void;
  /** To everyone, tinted like a board if `color` is given. A headline also shows in the middle of the screen. */
  announce: (text: string, color?: PlayerColor, headline?: boolean) => void;
  freshSeed: () => number;
}

export interface Build {
  version: string;
  /** Of the game's data, so that a replay on other data can say so. */
  dataHash: number;
}

export interface Table<T extends TableTypes> {
  game: TableGame<T>;
  build: Build;
  room: Room;
  store: Store<T>;
}

/** An action gives the reason why it was refused, or nothing when it was done. */
export type Refused = string | undefined;

export function sitterOf<T extends TableTypes>(table: Table<T>, seat: Seat): Sitter {
  return at(table.store.sitting.seats, seat);
}

export function colorOf<T extends TableTypes>(table: Table<T>, seat: Seat): PlayerColor {
  return at(table.game.places, sitterOf(table, seat).place).color;
}

/**
 * Who may act for a seat. It follows its player's Steam id, whatever colour they change to.
 * While they are away, a host who sits at its colour needs nobody's leave to play it.
 */
export function controllersOf<T extends TableTypes>(
  game: TableGame<T>,
  sitter: Sitter,
  people: readonly Person[],
): Person[] {
  const players = people.filter(({ steamId }) => steamId === sitter.steamId);
  const { color } = at(game.places, sitter.place);
  return players.length > 0 ? players : people.filter((person) => person.host && person.color === color);
}

export function controls<T extends TableTypes>(
  { game, room }: Table<T>,
  person: Person,
  sitter: Sitter,
): boolean {
  return controllersOf(game, sitter, room.people()).some(({ color }) => color === person.color);
}

export function isAway<T extends TableTypes>({ game, room }: Table<T>, sitter: Sitter): boolean {
  return controllersOf(game, sitter, room.people()).length === 0;
}

/** Each seat's name. Where two are alike, the board's colour tells them apart. */
export function namesOf<T extends TableTypes>(game: TableGame<T>, { seats }: Sitting<T>): string[] {
  const words = game.words.table;
  return seats.map((sitter) => {
    const color = words.color(at(game.places, sitter.place).color);
    if (sitter.name === "") return color;
    return seats.some((other) => other !== sitter && other.name === sitter.name)
      ? words.twinName(sitter.name, color)
      : sitter.name;
  });
}

export function nameOf<T extends TableTypes>(table: Table<T>, seat: Seat): string {
  return at(namesOf(table.game, table.store.sitting), seat);
}

export function personName<T extends TableTypes>(table: Table<T>, person: Person): string {
  return person.name === "" ? table.game.words.table.color(person.color) : person.name;
}

export function castOf<T extends TableTypes>({ game, store }: Table<T>): Cast<T> {
  return { names: namesOf(game, store.sitting), options: store.sitting.options };
}
