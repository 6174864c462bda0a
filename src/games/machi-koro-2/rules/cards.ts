// The cards of data/cards.json, and ways to look them up.
import { at, recordOf } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { cardsByTotal } from "../../machi-koro-common/rules/odds";
import type { Town } from "../../machi-koro-common/rules/towns";
import { CARD_DATA } from "../data/file";
import { type Card, type Icon, ICONS, MAX_TOTAL } from "../data/types";

export const CARDS: readonly Card[] = CARD_DATA.cards;
export const CARD_IDS: readonly CardId[] = CARDS.map(({ id }) => id);
export const CARD = recordOf(CARD_IDS, (_id, index) => at(CARDS, index));

/** For each total, the cards with that number, in the order of the file. */
export const CARDS_ON: readonly Card[][] = cardsByTotal(CARDS, MAX_TOTAL);

const IDS_WITH_ICON = recordOf(ICONS, (): CardId[] => []);
for (const { id, icon } of CARDS) IDS_WITH_ICON[icon].push(id);

export function countIcon({ cards }: Town, icon: Icon): number {
  let count = 0;
  for (const id of IDS_WITH_ICON[icon]) count += cards[id];
  return count;
}

export function ownedIn({ cards }: Town): CardId[] {
  return CARD_IDS.filter((id) => cards[id] > 0);
}
