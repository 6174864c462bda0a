import { at, range, recordOf, type Seat } from "tablewright";
import { CARD_IDS, type CardId, type Icon, IDS_WITH_ICON, REGULAR_IDS, STARTING_CARDS } from "./cards";
import type { LandmarkId } from "./landmarks";
import { type City, type Counts, MAX_PLAYERS, type Towns } from "./state";

export const STARTING_COINS = 3;

export function noCards(): Counts {
  return recordOf(CARD_IDS, () => 0);
}

export function newCity(coins = STARTING_COINS): City {
  const cards = noCards();
  for (const id of STARTING_CARDS) cards[id] += 1;
  return { coins, cards, closed: noCards(), landmarks: [], invested: 0 };
}

export function rollerOf(towns: Towns): City {
  return at(towns.cities, towns.turn.roller);
}

export function hasBuilt(city: City, landmark: LandmarkId): boolean {
  for (const built of city.landmarks) if (built === landmark) return true;
  return false;
}

/** How many copies are closed, or how many are open. */
export function copies(city: City, card: CardId, closed: boolean): number {
  return closed ? city.closed[card] : city.cards[card] - city.closed[card];
}

/** One entry for each regular card that a city has open, and one for each that it has closed. */
export function regularCopies(city: City): { card: CardId; closed: boolean }[] {
  const found: { card: CardId; closed: boolean }[] = [];
  for (const card of REGULAR_IDS) {
    if (city.cards[card] > city.closed[card]) found.push({ card, closed: false });
    if (city.closed[card] > 0) found.push({ card, closed: true });
  }
  return found;
}

export function countIcon(city: City, icon: Icon): number {
  let count = 0;
  for (const id of IDS_WITH_ICON[icon]) count += city.cards[id];
  return count;
}

/** Moves one copy, which stays open or closed as it was. */
export function handOver(from: City, to: City, card: CardId, closed: boolean): void {
  from.cards[card] -= 1;
  to.cards[card] += 1;
  if (closed) {
    from.closed[card] -= 1;
    to.closed[card] += 1;
  }
}

type SeatOrder = (towns: Towns) => readonly Seat[];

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
