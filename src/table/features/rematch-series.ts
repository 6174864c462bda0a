// What rematches keep: the tally of wins, and whose deal it is.
import { at, best, range } from "../../engine/lists";
import type { Match } from "../../engine/match";
import { list, optional, positionIn, type Schema, struct, whole } from "../../engine/schema";
import type { Seat } from "../../engine/types";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";
import type { Place } from "../ui/pieces";

/** What is kept from one game to the next. */
export interface Series {
  /** The wins in earlier games, indexed by place. */
  wins: number[];
  /** The place of the last finished game's dealer. */
  dealtAt: number | undefined;
}

/** The part of the table's state that a series reads and writes. */
interface Seated<T extends TableTypes> {
  series: Series;
  seats: readonly { place: number }[];
  match: Match<T> | undefined;
}

export function newSeries(): Series {
  return { wins: [], dealtAt: undefined };
}

export function seriesSchema(places: readonly Place[]): Schema<Series> {
  return struct<Series>()([
    ["wins", list(whole, places.length)],
    ["dealtAt", optional(positionIn(places.map(({ color }) => color)))],
  ]);
}

/**
 * Returns the wins by place, including the current game if it is over. A shared win counts for each winner.
 */
export function winsAt<T extends TableTypes>(
  game: TableGame<T>,
  { series, seats, match }: Seated<T>,
): number[] {
  if (game.features.rematchSeries === undefined) return series.wins;
  const ranking = match === undefined ? undefined : game.rules.result(match.state);
  const wins = game.places.map((_place, place) => series.wins[place] ?? 0);
  ranking?.forEach((rank, seat) => {
    const { place } = at(seats, seat);
    if (rank === 1) wins[place] = at(wins, place) + 1;
  });
  return wins;
}

/** Adds the game to the series when it is cleared away. An unfinished game does not count. */
export function countGame<T extends TableTypes>(game: TableGame<T>, tableState: Seated<T>): void {
  const { match, seats } = tableState;
  if (match === undefined || game.rules.result(match.state) === undefined) return;
  const dealer = game.features.rematchSeries?.dealer?.(match.state);
  tableState.series = {
    wins: winsAt(game, tableState),
    dealtAt: dealer === undefined ? undefined : at(seats, dealer).place,
  };
}

export function forgetWins<T extends TableTypes>({ series }: Seated<T>, place: number): void {
  series.wins = series.wins.map((wins, each) => (each === place ? 0 : wins));
}

/** Counts the places clockwise from `from` to `to`. */
export function stepsBetween<T extends TableTypes>(
  { places }: TableGame<T>,
  from: number,
  to: number,
): number {
  return (to - from + places.length) % places.length;
}

/** Returns the first seat clockwise from the last dealer's place. That dealer may have left since. */
export function nextDealer<T extends TableTypes>(
  game: TableGame<T>,
  { series, seats }: Seated<T>,
): Seat | undefined {
  const { dealtAt } = series;
  if (dealtAt === undefined) return undefined;
  return best(range(seats.length), (seat) => -stepsBetween(game, dealtAt + 1, at(seats, seat).place));
}
