// Which picture and model each piece shows. The art fills the sheets from these same lists.
import { type Model, rgb } from "tablewright";
import { TILE_ASPECT } from "../../machi-koro-common/ui/board-layout";
import {
  AIRPORT,
  type Building,
  buildingModel,
  COIN,
  MALL,
  MAST,
  STATION,
  WHEEL,
} from "../../machi-koro-common/ui/models";
import { facesOf, imagesWith } from "../../machi-koro-common/ui/pictures";
import { LANDMARK_IDS, type LandmarkId } from "../data/types";
import { CARD_IDS } from "../rules/cards";
import { DECK_IDS } from "../rules/state";

/** A card is upright in the market, and wide on a board. */
export const MARKET_FACES = facesOf("establishments", 1, CARD_IDS);
export const CITY_FACES = facesOf("city-cards", 2, CARD_IDS, TILE_ASPECT);
export const LANDMARK_FACES = facesOf("landmarks", 3, LANDMARK_IDS);
export const BUILT_FACES = facesOf("built-landmarks", 4, LANDMARK_IDS, TILE_ASPECT);
export const DECK_FACES = facesOf("decks", 5, DECK_IDS);

export const IMAGES = imagesWith(MARKET_FACES, CITY_FACES, LANDMARK_FACES, BUILT_FACES, DECK_FACES);

export const ROCKET = buildingModel("rocket", 2.2, 1.9);
export const HALL = buildingModel("hall", 1.4);
export const DOME = buildingModel("dome", 1.6, 2.2);
export const WORKS = buildingModel("works", 1.6);
export const OFFICES = buildingModel("offices", 1.9);

export const MODELS = [COIN, STATION, MALL, WHEEL, MAST, AIRPORT, ROCKET, HALL, DOME, WORKS, OFFICES];

/** Landmarks that share a model differ in colour, and each stands beside its card. */
// prettier-ignore
const BUILDINGS: Record<LandmarkId, [Model, tint: number]> = {
  "french-restaurant": [HALL, 0x5b8be0], publisher: [OFFICES, 0xc9694f], "tv-station": [MAST, 0xf3f5fa],
  museum: [HALL, 0xf3ead2], "exhibit-hall": [DOME, 0x58c4dd], park: [WHEEL, 0x2f9e55],
  "radio-tower": [MAST, 0xe5483c], "launch-pad": [ROCKET, 0xf3f5fa], "loan-office": [HALL, 0xffcf3d],
  "farmers-market": [MALL, 0xe9803c], "shopping-mall": [MALL, 0xf08fc0], forge: [WORKS, 0x6a7488],
  "soda-bottling-plant": [WORKS, 0x58c4dd], observatory: [DOME, 0xf3f5fa], "tech-startup": [OFFICES, 0x35b8a6],
  "moving-company": [STATION, 0xe9803c], temple: [HALL, 0xe5483c], "amusement-park": [WHEEL, 0xffcf3d],
  charterhouse: [DOME, 0xc98a4b], airport: [AIRPORT, 0xf3f5fa], "private-club": [OFFICES, 0x8a63c9],
  "city-hall": [DOME, 0xffcf3d], "renovation-company": [WORKS, 0xffcf3d],
};

export function buildingOf(id: LandmarkId): Building {
  const [model, tint] = BUILDINGS[id];
  return { model, tint: rgb(tint) };
}
