import { at, type Chance, type Deal } from "tablewright";
import { CARD, type CardId, isMajor, REGULAR_COPIES } from "./cards";
import { cardsDealt, type Options } from "./options";
import type { Pile, Row } from "./state";

const HIGHEST_LOW_NUMBER = 6;

export function supplyCopies(card: CardId, players: number): number {
  return isMajor(card) ? players : REGULAR_COPIES;
}

export function emptyRows(options: Options, players: number): Row[] {
  const row = (id: Row["id"], limit: number): Row => ({ id, limit, piles: [], deck: [] });
  if (options.sets === "basic" || options.market === "open") return [row("basic", 0)];
  if (options.market === "ten-piles") return [row("main", 10)];
  if (options.market === "5-5-2") return [row("low", 5), row("high", 5), row("major", 2)];
  return [row("low", 4), row("high", 4), row("major", Math.max(2, players - 1))];
}

export function rowFor(rows: readonly Row[], card: CardId): Row {
  if (rows.length === 1) return at(rows, 0);
  return at(rows, isMajor(card) ? 2 : CARD[card].lowest > HIGHEST_LOW_NUMBER ? 1 : 0);
}

function pileIn(row: Pick<Row, "piles">, card: CardId): Pile | undefined {
  for (const pile of row.piles) if (pile.card === card && pile.count > 0) return pile;
  return undefined;
}

export function pileOf(rows: readonly Pick<Row, "piles">[], card: CardId): Pile | undefined {
  for (const row of rows) {
    const pile = pileIn(row, card);
    if (pile !== undefined) return pile;
  }
  return undefined;
}

/** Puts a card on its pile, or starts one: at `emptied` if given, else at the first free place. */
function lay(row: Row, card: CardId, emptied?: Pile): Pile {
  const pile = pileIn(row, card) ?? (emptied?.count === 0 ? emptied : freePlace(row, card));
  pile.card = card;
  pile.count += 1;
  return pile;
}

function freePlace({ piles }: Row, card: CardId): Pile {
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

export function dealMarket(options: Options, players: number, chance: Chance, deal?: Deal): Row[] {
  const rows = emptyRows(options, players);
  for (const id of cardsDealt(options, deal)) {
    const row = rowFor(rows, id);
    const count = supplyCopies(id, players);
    const { deck } = row;
    const end = deck.length + count;
    if (row.id === "basic") row.piles.push({ card: id, count });
    else for (let place = deck.length; place < end; place++) deck[place] = id;
  }
  for (const row of rows) {
    chance.shuffle(row.deck);
    refill(row);
  }
  return rows;
}

export function takeFromMarket(rows: readonly Row[], card: CardId): void {
  const pile = pileOf(rows, card);
  if (pile === undefined) throw `${card} is not in the market`;
  pile.count -= 1;
  if (pile.count === 0) for (const row of rows) if (row.piles.includes(pile)) refill(row, pile);
}

export function turnsUpACard(rows: readonly Row[], bought: CardId): boolean {
  const row = rowFor(rows, bought);
  return pileIn(row, bought)?.count === 1 && row.deck.length > 0 && pileCount(row) <= row.limit;
}

/** A returned card may start a new pile even when the row is at its limit (R38). */
export function returnToMarket(rows: readonly Row[], card: CardId): void {
  const row = rowFor(rows, card);
  const ownPile = row.piles.find((pile) => pile.card === card);
  lay(row, card, ownPile);
}
