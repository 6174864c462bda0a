// Decides which colours may hold TTS's own turn. That turn plays the chime, and in hotseat it passes the
// mouse.
import { awaitedOf } from "../../engine/match";
import type { Seat } from "../../engine/types";
import type { PlayerColor } from "../../tts/colors";
import { isHotseat, listenerOf, type Table } from "../table";
import type { TableTypes } from "../ui/controls";

export interface TurnColors {
  /** The people that the game waits for. There are none in the lobby, at the end, or while only bots move. */
  awaited: PlayerColor[];
  /**
   * The awaited colours, plus in hotseat those who may interrupt, so that End Turn can pass them the mouse.
   */
  order: PlayerColor[];
}

export function isHotseatTable<T extends TableTypes>({ platform }: Table<T>): boolean {
  const people = platform.people();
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
  const { match, vote } = table.store.tableState;
  const toAct = match === undefined ? undefined : rules.toAct(match.state);
  if (toAct === undefined || (vote === undefined && toAct.automatic !== undefined))
    return { awaited: [], order: [] };
  const awaited = withColorsOf(table, vote?.waiting ?? awaitedOf(toAct), []);
  const others = isHotseatTable(table) ? toAct.seats : [];
  return { awaited, order: withColorsOf(table, others, awaited) };
}
