// Which picture each piece shows. The art fills the sheets from these same lists.
import { type Appearance, rgb } from "tablewright";
import { TILE_ASPECT } from "../../machi-koro-common/ui/board-layout";
import { facesOf, imagesWith } from "../../machi-koro-common/ui/pictures";
import { LANDMARK_IDS } from "../data/types";
import { CARD, CARD_IDS } from "../rules/cards";
import { LANDMARK_CARDS, type LandmarkCard, type LandmarkId } from "../rules/landmarks";
import { MINE, type Title } from "../rules/options";
import { DECK_IDS } from "../rules/state";

/** A landmark's card is grey until it is built. */
export type LandmarkFace = LandmarkCard | `${LandmarkId}-unbuilt`;

const TITLES = (CARD_IDS as readonly Title[]).concat(MINE in CARD ? ["diamine"] : []);
const UNBUILT = LANDMARK_IDS.map((id): LandmarkFace => `${id}-unbuilt`);

/** A card is upright in the market, and wide in a city. */
export const MARKET_FACES = facesOf("establishments", 1, TITLES);
export const CITY_FACES = facesOf("city-cards", 2, TITLES, TILE_ASPECT);
export const LANDMARK_FACES = facesOf(
  "landmarks",
  3,
  (LANDMARK_CARDS as readonly LandmarkFace[]).concat(UNBUILT),
  TILE_ASPECT,
);
export const DECK_FACES = facesOf("decks", 4, DECK_IDS);

export const IMAGES = imagesWith(MARKET_FACES, CITY_FACES, LANDMARK_FACES, DECK_FACES);

export const TUNA_DIE_APPEARANCE: Appearance = {
  id: "tuna-die",
  form: "die",
  size: 1.5,
  tint: rgb(0x9fd8ff),
};
