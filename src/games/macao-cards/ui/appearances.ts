// The images, and the pieces that are made of them.
import { type Appearance, recordOf, type Sheet, tileAppearance } from "tablewright";
import {
  type Card,
  DEMANDED_RANKS,
  FACES,
  PACK,
  type Rank,
  RULE_SETS,
  type RuleSet,
  type Suit,
  SUITS,
} from "../rules/cards";
import { BOARD_SIZE, EFFECT_VALUE, MAT, PLACES, RING_BOX, TITLE } from "./layout";

export const MAT_APPEARANCE = tileAppearance("mat", MAT.width, MAT.depth);
export const TITLE_APPEARANCE = tileAppearance("title", TITLE.width, TITLE.depth);
export const CLOCKWISE = tileAppearance("clockwise", RING_BOX.width, RING_BOX.depth, true);
export const ANTICLOCKWISE = tileAppearance("anticlockwise", RING_BOX.width, RING_BOX.depth, true);
/** The suits and ranks that a player can ask for. */
export const WISHES = (SUITS as readonly (Suit | Rank)[]).concat(DEMANDED_RANKS);

export function wishAppearance(wish: Suit | Rank): Appearance {
  return tileAppearance(`wish-${wish}`, EFFECT_VALUE.depth, EFFECT_VALUE.depth, true);
}

export const BOARD_APPEARANCES = PLACES.map(({ color }) =>
  tileAppearance(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);

export const CARD_BACK = "card-back";
/** A card's face says what it does, so each rule set has its own. After the pack comes a face that shows the back. */
export const SHEETS = recordOf(RULE_SETS, (ruleSet, index): Sheet => ({
  key: index + 1,
  image: `cards-${ruleSet}`,
  back: CARD_BACK,
  columns: 9,
  rows: 6,
}));

/** With no card, this gives a card that shows the back on both sides, so that no piece reveals the stock's order. */
export function cardAppearance(card: Card | undefined, ruleSet: RuleSet, scale: number): Appearance {
  const slot = card === undefined ? PACK.length : FACES[card].order;
  return { id: `${ruleSet}-${card ?? "back"}`, form: "card", sheet: SHEETS[ruleSet], slot, scale };
}

export const IMAGES: readonly string[] = [MAT_APPEARANCE, TITLE_APPEARANCE, CLOCKWISE, ANTICLOCKWISE]
  .concat(
    BOARD_APPEARANCES,
    WISHES.map((wish) => wishAppearance(wish)),
  )
  .map(({ id }) => id)
  .concat([SHEETS.basic.image, SHEETS.traditional.image, CARD_BACK]);
