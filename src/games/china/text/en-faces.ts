// The words that are drawn into images. None of them is in the script.
import { BOARD } from "../data/board";
import type { Colour, SideName } from "../data/types";
import { COLOUR_NAMES, REGION_NAMES } from "./en-things";

export const faceWords = {
  title: "China",
  side: (side: SideName): string => `Side ${side}${BOARD.isOurOwn ? " · our own layout" : ""}`,
  card: (colour: Colour): string =>
    REGION_NAMES[colour].length === 0 ? COLOUR_NAMES[colour] : REGION_NAMES[colour].join(" · "),
  /** For a card whose regions have too many letters. */
  colours: COLOUR_NAMES,
};

export type FaceWords = typeof faceWords;
