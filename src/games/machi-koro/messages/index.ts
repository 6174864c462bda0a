// The types of this game's messages, and how the values of an event, a refusal or a move become words.

import type { PrintedTextOf, TextOf } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { facesText } from "../../machi-koro-common/messages/text";
import { CARD } from "../rules/cards";
import type { LandmarkCard } from "../rules/landmarks";
import { type Options, type Title, titleOf } from "../rules/options";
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

export function nameOfTitle(text: GameText, title: Title): string {
  return title === "diamine" ? text.diamine : text.data(CARD[title].name);
}

export function nameOf(id: CardId | LandmarkCard, { text, options }: Context): string {
  return isLandmark(id) ? text.landmarks[id] : nameOfTitle(text, titleOf(id, options));
}

export const formatters = {
  card: nameOf,
  source: nameOf,
  give: nameOf,
  take: nameOf,
  cards: ({ card, copies }: { card: CardId; copies: number }, context: Context): string =>
    copies === 1 ? nameOf(card, context) : context.text.several({ card: nameOf(card, context), copies }),
  faces: facesText,
};

export type Messages = typeof messages & {
  formatters: typeof formatters;
  details: { accepted: { total: number }; shared: { changes: number[] } };
};
