// The images, and the pieces that are made of them.
import { recordOf } from "../../../engine/lists";
import type { Look, Sheet } from "../../../table/scene";
import { tileLook } from "../../../table/widgets";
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

export const MAT_LOOK = tileLook("mat", MAT.width, MAT.depth);
export const TITLE_LOOK = tileLook("title", TITLE.width, TITLE.depth);
export const CLOCKWISE = tileLook("clockwise", RING_BOX.width, RING_BOX.depth, true);
export const ANTICLOCKWISE = tileLook("anticlockwise", RING_BOX.width, RING_BOX.depth, true);
/** The suits and ranks that a player can ask for. */
export const WISHES = (SUITS as readonly (Suit | Rank)[]).concat(DEMANDED_RANKS);

export function wishLook(wish: Suit | Rank): Look {
  return tileLook(`wish-${wish}`, EFFECT_VALUE.depth, EFFECT_VALUE.depth, true);
}

export const BOARD_LOOKS = PLACES.map(({ color }) =>
  tileLook(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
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

/** With no card, it is a back that hides nothing, so that no piece holds the order of the stock. */
export function cardLook(card: Card | undefined, ruleSet: RuleSet, scale: number): Look {
  const slot = card === undefined ? PACK.length : FACES[card].order;
  return { id: `${ruleSet}-${card ?? "back"}`, form: "card", sheet: SHEETS[ruleSet], slot, scale };
}

export const IMAGES: readonly string[] = [MAT_LOOK, TITLE_LOOK, CLOCKWISE, ANTICLOCKWISE]
  .concat(
    BOARD_LOOKS,
    WISHES.map((wish) => wishLook(wish)),
  )
  .map(({ id }) => id)
  .concat([SHEETS.basic.image, SHEETS.traditional.image, CARD_BACK]);
