// Which rows the options give the market, and which card goes where.
import { at, type Chance, type Deal } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { addToDeck, HIGHEST_LOW_NUMBER, lay, shuffleAndFill } from "../../machi-koro-common/rules/piles";
import { CARD, isMajor, REGULAR_COPIES } from "./cards";
import { cardsDealt, marketOf, type Options } from "./options";
import type { MarketRow } from "./state";

export function supplyCopies(card: CardId, players: number): number {
  return isMajor(card) ? players : REGULAR_COPIES;
}

export function emptyRows(options: Options, players: number): MarketRow[] {
  const row = (id: MarketRow["id"], limit: number): MarketRow => ({ id, limit, piles: [], deck: [] });
  const market = marketOf(options);
  if (market === "open") return [row("basic", 0)];
  if (market === "ten-piles") return [row("main", 10)];
  if (market === "5-5-2") return [row("low", 5), row("high", 5), row("major", 2)];
  return [row("low", 4), row("high", 4), row("major", Math.max(2, players - 1))];
}

export function rowFor(rows: readonly MarketRow[], card: CardId): MarketRow {
  if (rows.length === 1) return at(rows, 0);
  return at(rows, isMajor(card) ? 2 : CARD[card].lowest > HIGHEST_LOW_NUMBER ? 1 : 0);
}

export function dealMarket(options: Options, players: number, chance: Chance, deal?: Deal): MarketRow[] {
  const rows = emptyRows(options, players);
  for (const id of cardsDealt(options, deal)) {
    const row = rowFor(rows, id);
    const count = supplyCopies(id, players);
    if (row.id === "basic") row.piles.push({ card: id, count });
    else addToDeck(row, id, count);
  }
  shuffleAndFill(rows, chance);
  return rows;
}

/** A returned card may start a new pile even when the row is at its limit (R38). */
export function returnToMarket(rows: readonly MarketRow[], card: CardId): void {
  const row = rowFor(rows, card);
  const ownPile = row.piles.find((pile) => pile.card === card);
  lay(row, card, ownPile);
}
