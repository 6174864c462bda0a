// Which colours TTS's own turn may be with. It gives the chime, and in hotseat it gives the mouse.
import type { Seat } from "../engine/game";
import { awaitedIn } from "../engine/match";
import type { PlayerColor, TableTypes } from "./scene";
import { isHotseat, listenerOf, type Table } from "./table";

export interface TurnColors {
  /** The people that the game waits for. There are none in the lobby, at the end, or while only bots move. */
  awaited: PlayerColor[];
  /** Those, and in hotseat also the people who may cut in, so that End Turn can pass the mouse to them. */
  order: PlayerColor[];
}

export function isHotseatTable<T extends TableTypes>({ room }: Table<T>): boolean {
  const people = room.people();
  return people.some((person) => person.host && isHotseat(person, people));
}

function withColorsOf<T extends TableTypes>(
  table: Table<T>,
  seats: readonly Seat[],
  earlier: readonly PlayerColor[],
): PlayerColor[] {
  const colors = [...earlier];
  for (const seat of seats) {
    const color = listenerOf(table, seat)?.color;
    // The game master has no place in TTS's turns.
    if (color !== undefined && color !== "Black" && !colors.includes(color)) colors.push(color);
  }
  return colors;
}

export function turnColors<T extends TableTypes>(table: Table<T>): TurnColors {
  const { rules } = table.game;
  const { match, vote } = table.store.sitting;
  if (match === undefined || (vote === undefined && rules.automatic?.(match.state) !== undefined))
    return { awaited: [], order: [] };
  const awaited = withColorsOf(table, vote?.waiting ?? awaitedIn(rules, match.state), []);
  const others = isHotseatTable(table) ? rules.actors(match.state) : [];
  return { awaited, order: withColorsOf(table, others, awaited) };
}
