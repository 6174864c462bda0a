// The players' cities, and the orders in which they pay and are paid.
import { at, between, list, range, type Seat, sum, upTo } from "tablewright";
import type { Counts } from "../data/types";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 5;
/** This is far above any real game. It limits the work on a corrupt save, and the size of a scenario's decks. */
export const MAX_CARDS = 2000;

export const SeatNumber = upTo(MAX_PLAYERS - 1);
export const Dice = list(between(1, 6), 3);

/** What a city has in both games. */
export interface Town {
  coins: number;
  cards: Counts;
  landmarks: readonly string[];
  /** Only the first game closes cards, and invests in them. */
  closed?: Counts;
  invested?: number;
}

interface Seated<City> {
  turn: { roller: Seat };
  cities: readonly City[];
}

export function rollerOf<City>(towns: Seated<City>): City {
  return at(towns.cities, towns.turn.roller);
}

export function hasBuilt<Id>(city: { landmarks: readonly Id[] }, landmark: NoInfer<Id>): boolean {
  for (const built of city.landmarks) if (built === landmark) return true;
  return false;
}

/** What each city has once all coins are shared. The bank rounds up. */
export function equalShare({ cities }: Seated<Town>): number {
  return Math.ceil(sum(cities.map((city) => city.coins)) / cities.length);
}

/** What a city owes to a card that takes half from those who have at least `from`. */
export function halfOf({ coins }: Town, from: number): number {
  return coins >= from ? Math.floor(coins / 2) : 0;
}

type SeatOrder = (towns: Seated<Town>) => readonly Seat[];

/** Every roll loops over these orders, so each is cached by the number of players and the roller. */
function seatOrder(order: (players: number, roller: Seat) => Seat[]): SeatOrder {
  const made: Partial<Record<number, Seat[]>> = {};
  return ({ cities, turn: { roller } }) =>
    (made[cities.length * MAX_PLAYERS + roller] ??= order(cities.length, roller));
}

/** Everyone in turn order, starting with the roller. */
export const seatsFromRoller = seatOrder((players, roller) =>
  range(players).map((step) => (roller + step) % players),
);

/** The roller's opponents in reverse turn order. */
export const opponents = seatOrder((players, roller) =>
  range(players - 1).map((step) => (roller + players - 1 - step) % players),
);
