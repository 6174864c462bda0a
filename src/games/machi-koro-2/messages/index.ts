// The types of this game's messages, and how the values of an event, a refusal or a move become words.
import type { PrintedTextOf, TextOf } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { facesText, plainIn } from "../../machi-koro-common/messages/text";
import { EMPTY_PURSE, type LandmarkId } from "../data/types";
import { CARD } from "../rules/cards";
import { isLandmark } from "../rules/landmarks";
import { landmarkRuleOf } from "./cards";
import type { messages } from "./en";

export type GameText = TextOf<typeof messages>;
/** This adds the texts for the images and the notebook, which exist only on Node. */
export type PrintedText = PrintedTextOf<typeof messages>;

interface Context {
  text: GameText;
}

export function nameOf(id: CardId | LandmarkId | typeof EMPTY_PURSE, { text }: Context): string {
  if (id === EMPTY_PURSE) return text.emptyPurse;
  return isLandmark(id) ? text.landmarks[id] : text.data(CARD[id].name);
}

export const formatters = {
  card: nameOf,
  source: nameOf,
  give: nameOf,
  take: nameOf,
  faces: facesText,
  rule: (id: LandmarkId, { text }: Context): string => landmarkRuleOf(text, id, plainIn(text)),
};

export type Messages = typeof messages & {
  formatters: typeof formatters;
  details: { accepted: { total: number }; shared: { changes: number[] }; built: { landmark: LandmarkId } };
};
