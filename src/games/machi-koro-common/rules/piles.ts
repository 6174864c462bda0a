// A market's rows. Each turns up cards from its deck until enough different ones show.
import { type Chance, list, oneOf, type Schema, struct, upTo, whole } from "tablewright";
import type { CardId } from "../data/types";
import { MAX_CARDS } from "./towns";

/** The low deck has the cards that one die can roll. */
export const HIGHEST_LOW_NUMBER = 6;

/** A pile with a count of 0 is an emptied place. It is kept so that the other piles do not shift. */
export interface Pile<Id extends string = string> {
  card: Id;
  count: number;
}

export interface Row<Id extends string = string, Deck extends string = string> {
  id: Deck;
  /** How many different cards it shows. */
  limit: number;
  piles: Pile<Id>[];
  /** The top card is last. */
  deck: Id[];
}

export type RowView<Id extends string = string, Deck extends string = string> = Omit<
  Row<Id, Deck>,
  "deck"
> & { deckSize: number };

export function rowSchema<Id extends string, Deck extends string>(
  card: Schema<Id>,
  kinds: number,
  decks: readonly Deck[],
): Schema<Row<Id, Deck>> {
  return struct<Row<Id, Deck>>()([
    ["id", oneOf(decks)],
    ["limit", upTo(Math.max(kinds, 10))],
    [
      "piles",
      list(
        struct<Pile<Id>>()([
          ["card", card],
          ["count", whole],
        ]),
        kinds,
      ),
    ],
    ["deck", list(card, MAX_CARDS)],
  ]);
}

/** Only the order of the decks is secret. */
export function rowViews<Id extends string, Deck extends string>(
  rows: readonly Row<Id, Deck>[],
): RowView<Id, Deck>[] {
  return rows.map(({ id, limit, piles, deck }) => ({ id, limit, piles, deckSize: deck.length }));
}

function pileIn<Id extends string>(row: Pick<Row<Id>, "piles">, card: Id): Pile<Id> | undefined {
  for (const pile of row.piles) if (pile.card === card && pile.count > 0) return pile;
  return undefined;
}

export function pileOf<Id extends string>(
  rows: readonly Pick<Row<Id>, "piles">[],
  card: NoInfer<Id>,
): Pile<Id> | undefined {
  for (const row of rows) {
    const pile = pileIn(row, card);
    if (pile !== undefined) return pile;
  }
  return undefined;
}

/** Puts a card on its pile, or starts one: at `emptied` if given, else at the first free place. */
export function lay<Id extends string>(row: Row<Id>, card: Id, emptied?: Pile<Id>): Pile<Id> {
  const pile = pileIn(row, card) ?? (emptied?.count === 0 ? emptied : freePlace(row, card));
  pile.card = card;
  pile.count += 1;
  return pile;
}

function freePlace<Id extends string>({ piles }: Row<Id>, card: Id): Pile<Id> {
  for (const pile of piles) if (pile.count === 0) return pile;
  const added = { card, count: 0 };
  piles.push(added);
  return added;
}

function pileCount(row: Row): number {
  let count = 0;
  for (const pile of row.piles) if (pile.count > 0) count += 1;
  return count;
}

export function refill(row: Row, emptied?: Pile): void {
  let piles = pileCount(row);
  while (piles < row.limit) {
    const card = row.deck.pop();
    if (card === undefined) return;
    if (lay(row, card, emptied).count === 1) piles += 1;
  }
}

export function addToDeck<Id extends string>({ deck }: Row<Id>, card: Id, copies: number): void {
  const end = deck.length + copies;
  for (let place = deck.length; place < end; place++) deck[place] = card;
}

export function shuffleAndFill(rows: readonly Row[], chance: Chance): void {
  for (const row of rows) {
    chance.shuffle(row.deck);
    refill(row);
  }
}

export function takeFromMarket(rows: readonly Row[], card: string): void {
  const pile = pileOf(rows, card);
  if (pile === undefined) throw `${card} is not in the market`;
  pile.count -= 1;
  if (pile.count === 0) for (const row of rows) if (row.piles.includes(pile)) refill(row, pile);
}

export function turnsUpACard(row: Row, bought: string): boolean {
  return pileIn(row, bought)?.count === 1 && row.deck.length > 0 && pileCount(row) <= row.limit;
}

/** Adds the copies in the piles and the decks to `supply`. */
export function countSupply<Id extends string>(
  rows: readonly Row<Id>[],
  supply: Record<Id, number>,
): Record<Id, number> {
  const counts = supply as Record<CardId, number>;
  for (const { piles, deck } of rows as readonly Row[] as Row<CardId>[]) {
    for (const { card, count } of piles) counts[card] += count;
    for (const card of deck) counts[card] += 1;
  }
  return supply;
}

export function marketFault(rows: readonly Row[], expected: readonly Row[]): string | undefined {
  const isRight = ({ id, limit }: Row, index: number): boolean =>
    id === expected[index]?.id && limit === expected[index].limit;
  if (rows.length !== expected.length || !rows.every((row, index) => isRight(row, index)))
    return "the market has the wrong rows";
  return rows.some((row) => row.deck.length > 0 && pileCount(row) < row.limit)
    ? "a row was not refilled"
    : undefined;
}
