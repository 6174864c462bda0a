import { sum } from "tablewright";
import { type CardSet, LANDMARK_IDS } from "../data/types";

export type LandmarkId = (typeof LANDMARK_IDS)[number];

export type LandmarkCard = LandmarkId | "city-hall";
export const LANDMARK_CARDS: readonly LandmarkCard[] = ["city-hall", ...LANDMARK_IDS];

export const LANDMARK: Record<LandmarkId, { set: CardSet; cost: number }> = {
  harbor: { set: "harbor", cost: 2 },
  "train-station": { set: "base", cost: 4 },
  "shopping-mall": { set: "base", cost: 10 },
  "amusement-park": { set: "base", cost: 16 },
  "radio-tower": { set: "base", cost: 22 },
  "moon-tower": { set: "bright-lights", cost: 22 },
  airport: { set: "harbor", cost: 30 },
};

export function landmarksWorth(built: readonly LandmarkId[]): number {
  return sum(built.map((id) => LANDMARK[id].cost));
}

export const HARBOR_FROM = 10;
export const HARBOR_BONUS = 2;
export const AIRPORT_COINS = 10;
export const CITY_HALL_COINS = 1;
