// What rematches keep: the tally of wins, and whose deal it is.
import type { Seat } from "../engine/game";
import { at, best, range } from "../engine/lists";
import type { TableGame, TableTypes } from "./scene";
import type { Sitting } from "./sitting";

/** By place, with the game on the table if it is over. A shared win counts for each winner. */
export function winsAt<T extends TableTypes>(
  game: TableGame<T>,
  { series, seats, match }: Sitting<T>,
): number[] {
  if (game.keepsTally !== true) return series.wins;
  const ranking = match === undefined ? undefined : game.rules.result(match.state);
  const wins = game.places.map((_place, place) => series.wins[place] ?? 0);
  ranking?.forEach((rank, seat) => {
    const { place } = at(seats, seat);
    if (rank === 1) wins[place] = at(wins, place) + 1;
  });
  return wins;
}

/** As the game is cleared away. One that was given up counts for nothing. */
export function countGame<T extends TableTypes>(game: TableGame<T>, sitting: Sitting<T>): void {
  const { match, seats } = sitting;
  if (match === undefined || game.rules.result(match.state) === undefined) return;
  const dealer = game.rules.dealer?.(match.state);
  sitting.series = {
    wins: winsAt(game, sitting),
    dealtAt: dealer === undefined ? undefined : at(seats, dealer).place,
  };
}

export function forgetWins<T extends TableTypes>({ series }: Sitting<T>, place: number): void {
  series.wins = series.wins.map((wins, each) => (each === place ? 0 : wins));
}

/** How many places on, going clockwise. */
export function stepsBetween<T extends TableTypes>(
  { places }: TableGame<T>,
  from: number,
  to: number,
): number {
  return (to - from + places.length) % places.length;
}

/** The first seat after the last dealer's place, who may have left since. */
export function nextDealer<T extends TableTypes>(
  game: TableGame<T>,
  { series, seats }: Sitting<T>,
): Seat | undefined {
  const { dealtAt } = series;
  if (dealtAt === undefined) return undefined;
  return best(range(seats.length), (seat) => -stepsBetween(game, dealtAt + 1, at(seats, seat).place));
}
