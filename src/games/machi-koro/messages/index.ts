// The types of this game's messages, and how the values of an event, a refusal or a move become words.

import { type PrintedTextOf, sum, type TextOf } from "tablewright";
import { CARD, type CardId } from "../rules/cards";
import type { LandmarkCard } from "../rules/landmarks";
import { type Options, titleOf } from "../rules/options";
import type { messages } from "./en";

export type GameText = TextOf<typeof messages>;
/** This adds the texts for the images and the notebook, which exist only on Node. */
export type PrintedText = PrintedTextOf<typeof messages>;

interface Context {
  text: GameText;
  options: Options;
}

function isLandmark(id: CardId | LandmarkCard): id is LandmarkCard {
  return !(id in CARD);
}

export function nameOf(id: CardId | LandmarkCard, { text, options }: Context): string {
  return isLandmark(id) ? text.landmarks[id] : text.cards[titleOf(id, options)];
}

export const formatters = {
  card: nameOf,
  give: nameOf,
  take: nameOf,
  cards: ({ card, copies }: { card: CardId; copies: number }, context: Context): string =>
    copies === 1 ? nameOf(card, context) : context.text.several({ card: nameOf(card, context), copies }),
  faces: (dice: readonly number[]): string =>
    dice.length === 1 ? `${sum(dice)}` : `${dice.join(" + ")} = ${sum(dice)}`,
};

export type Messages = typeof messages & {
  formatters: typeof formatters;
  details: { accepted: { total: number }; shared: { changes: number[] } };
};
