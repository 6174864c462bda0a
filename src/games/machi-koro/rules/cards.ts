// The cards of data/cards.json, and ways to look them up. A card's rule, tooltip and image all come from its entry.
import { spend } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { cardsByTotal } from "../../machi-koro-common/rules/odds";
import { CARD_DATA } from "../data/file";
import { type Card, type EffectKind, type Icon, MAX_TOTAL } from "../data/types";

/** The order of the file decides who pays first. */
export const CARDS: readonly Card[] = CARD_DATA.cards;
export const STARTING_CARDS: readonly CardId[] = CARD_DATA.startingCards;
export const REGULAR_COPIES = 6;

export const CARD = {} as Record<CardId, Card>;
const [ids, regularIds]: [CardId[], CardId[]] = [[], []];
for (const card of CARDS) {
  CARD[card.id] = card;
  ids.push(card.id);
  if (card.colour !== "purple") regularIds.push(card.id);
}
export const CARD_IDS: readonly CardId[] = ids;
export const REGULAR_IDS: readonly CardId[] = regularIds;

export function isMajor(id: CardId): boolean {
  return CARD[id].colour === "purple";
}

/** The coins that a card's effect names, or 0 if it names none. */
export function coinsOn(id: CardId): number {
  const effect = CARD[id].effect;
  return "coins" in effect ? effect.coins : 0;
}

export function kindOf(id: CardId): EffectKind {
  return CARD[id].effect.kind;
}

// These lists are made on first use, which keeps that work out of the frame that loads the game.
const LIST_COST = 1500;
let byTotal: Card[][] | undefined;
const byIcon: Partial<Record<Icon, CardId[]>> = {};
const byKind: Partial<Record<EffectKind, CardId[]>> = {};

/** The cards with a number, in the order of the file. */
export function cardsOn(total: number): readonly Card[] {
  if (byTotal === undefined) spend(3 * LIST_COST);
  return (byTotal ??= cardsByTotal(CARDS, MAX_TOTAL))[total] ?? [];
}

function idsWhere(isWanted: (card: Card) => boolean): CardId[] {
  spend(LIST_COST);
  const found: CardId[] = [];
  for (const card of CARDS) if (isWanted(card)) found.push(card.id);
  return found;
}

export function idsWithIcon(icon: Icon): readonly CardId[] {
  return (byIcon[icon] ??= idsWhere((card) => card.icon === icon));
}

export function idsOfKind(kind: EffectKind): readonly CardId[] {
  return (byKind[kind] ??= idsWhere((card) => card.effect.kind === kind));
}
