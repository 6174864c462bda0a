// The three rows of the market.
import { asDealt, at, type Chance, type Deal } from "tablewright";
import { addToDeck, HIGHEST_LOW_NUMBER, shuffleAndFill } from "../../machi-koro-common/rules/piles";
import { CARD, CARD_IDS } from "./cards";
import { isLandmark, landmarksDealt } from "./landmarks";
import { DECK_IDS, type MarketRow, type Options, type ThingId } from "./state";

const ROW_LIMIT = 5;

export function emptyRows(): MarketRow[] {
  return DECK_IDS.map((id) => ({ id, limit: ROW_LIMIT, piles: [], deck: [] }));
}

export function rowFor(rows: readonly MarketRow[], id: ThingId): MarketRow {
  return at(rows, isLandmark(id) ? 2 : CARD[id].lowest > HIGHEST_LOW_NUMBER ? 1 : 0);
}

/** A game goes on without the cards that were added after it was dealt. */
export function thingsDealt({ promos }: Options, deal: Deal | undefined): ThingId[] {
  return (asDealt(CARD_IDS, deal) as readonly ThingId[]).concat(landmarksDealt(promos));
}

export function copiesOf(id: ThingId): number {
  return isLandmark(id) ? 1 : CARD[id].copies;
}

export function dealMarket(things: readonly ThingId[], chance: Chance): MarketRow[] {
  const rows = emptyRows();
  for (const id of things) addToDeck(rowFor(rows, id), id, copiesOf(id));
  shuffleAndFill(rows, chance);
  return rows;
}
