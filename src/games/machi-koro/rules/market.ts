import type { Chance } from "../../../engine/chance";
import { at } from "../../../engine/lists";
import { CARD, type CardId, isMajor, REGULAR_COPIES } from "./cards";
import { cardsInPlay, type Options } from "./options";
import type { Pile, Row } from "./types";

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
function lay(row: Row, card: CardId, emptied?: Pile): void {
  const free = emptied?.count === 0 ? emptied : undefined;
  const pile = pileIn(row, card) ?? free ?? row.piles.find((place) => place.count === 0);
  if (pile === undefined) {
    row.piles.push({ card, count: 1 });
  } else {
    pile.card = card;
    pile.count += 1;
  }
}

function pileCount(row: Row): number {
  let count = 0;
  for (const pile of row.piles) if (pile.count > 0) count += 1;
  return count;
}

export function refill(row: Row, emptied?: Pile): void {
  while (pileCount(row) < row.limit) {
    const card = row.deck.pop();
    if (card === undefined) return;
    lay(row, card, emptied);
  }
}

export function dealMarket(options: Options, players: number, chance: Chance): Row[] {
  const rows = emptyRows(options, players);
  for (const { id } of cardsInPlay(options)) {
    const row = rowFor(rows, id);
    const count = supplyCopies(id, players);
    const size = row.deck.length;
    if (row.id === "basic") row.piles.push({ card: id, count });
    else for (let copy = 0; copy < count; copy++) row.deck[size + copy] = id;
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

/** It may start a pile above the row's limit (R38). */
export function returnToMarket(rows: readonly Row[], card: CardId): void {
  const row = rowFor(rows, card);
  lay(
    row,
    card,
    row.piles.find((pile) => pile.card === card),
  );
}
