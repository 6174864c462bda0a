// The images and models, and the pieces that are made of them.
import {
  type Appearance,
  at,
  type Box,
  type Model,
  ownerModels,
  recordOf,
  type Sheet,
  tileAppearance,
} from "tablewright";
import {
  type Card,
  type CardRules,
  DEMANDED_RANKS,
  EVERY_CARD,
  orderOf,
  powerOf,
  type Rank,
  RULE_SETS,
  type Suit,
  type SuitCard,
  SUITS,
} from "../rules/cards";
import { HOUSE_RULES, MAX_PLAYERS } from "../rules/state";
import { BAIZE_SIZE, CARDS_AID, EFFECT_VALUE, HOUSE_AIDS, RING_BOX, TURN_AID } from "./layout";
import { TAG } from "./seating";

function tileFor(image: string, { width, depth }: Pick<Box, "width" | "depth">): Appearance {
  return tileAppearance(image, width, depth);
}

export const BAIZE = tileFor("baize", BAIZE_SIZE);
export const NAME_TAG = tileFor("tag", TAG);
export const TURN_AID_TILE = tileFor("aid-turn", TURN_AID);
export const CARDS_AID_TILES = recordOf(RULE_SETS, (ruleSet) => tileFor(`aid-${ruleSet}`, CARDS_AID));
export const HOUSE_AID_TILES = recordOf(HOUSE_RULES, (_key, row) =>
  tileFor(`aid-house-${row + 1}`, at(HOUSE_AIDS, row)),
);
export const CLOCKWISE = tileAppearance("clockwise", RING_BOX.width, RING_BOX.depth, true);
export const ANTICLOCKWISE = tileAppearance("anticlockwise", RING_BOX.width, RING_BOX.depth, true);
/** The suits and ranks that a player can ask for. */
export const WISHES = (SUITS as readonly (Suit | Rank)[]).concat(DEMANDED_RANKS);

export function wishAppearance(wish: Suit | Rank): Appearance {
  return tileAppearance(`wish-${wish}`, EFFECT_VALUE.depth, EFFECT_VALUE.depth, true);
}

/** A token is its owner's shape, and a chip is one win. */
export const TOKENS = ownerModels(MAX_PLAYERS, {
  name: "token",
  width: 1.4,
  height: 0.2,
  depth: 1.4,
  material: "wood",
});
export const CHIP: Model = { name: "chip", width: 1.6, height: 0.16, depth: 1.6, material: "plastic" };
export const MODELS = TOKENS.concat([CHIP]);

export const CARD_BACK = "card-back";
/**
 * A card's face says what it does, so each rule set has its own. After the cards come a face that shows the
 * back, and the two kings as they look when they cancel.
 */
export const SHEETS = recordOf(RULE_SETS, (ruleSet, index): Sheet => ({
  key: index + 1,
  image: `cards-${ruleSet}`,
  back: CARD_BACK,
  columns: 8,
  rows: 7,
}));
export const CANCELLING_KINGS: readonly SuitCard[] = ["KC", "KD"];

function slotOf(card: Card | undefined, rules: CardRules): number {
  if (card === undefined) return EVERY_CARD.length;
  return powerOf(card, rules) === "cancel"
    ? EVERY_CARD.length + 1 + CANCELLING_KINGS.findIndex((king) => king === card)
    : orderOf(card);
}

/** With no card, this gives a card that shows the back on both sides, so that no piece reveals the stock's order. */
export function cardAppearance(card: Card | undefined, rules: CardRules, scale: number): Appearance {
  const slot = slotOf(card, rules);
  return { id: `${rules.ruleSet}-${slot}`, form: "card", sheet: SHEETS[rules.ruleSet], slot, scale };
}

export const IMAGES: readonly string[] = [BAIZE, NAME_TAG, TURN_AID_TILE, CLOCKWISE, ANTICLOCKWISE]
  .concat(
    RULE_SETS.map((ruleSet) => CARDS_AID_TILES[ruleSet]),
    HOUSE_RULES.map((key) => HOUSE_AID_TILES[key]),
    WISHES.map((wish) => wishAppearance(wish)),
  )
  .map(({ id }) => id)
  .concat([SHEETS.basic.image, SHEETS.traditional.image, CARD_BACK]);
