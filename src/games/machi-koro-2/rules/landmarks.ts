// The landmarks' prices and amounts. What each one does is in roll.ts and building.ts.
import { hasBuilt } from "../../machi-koro-common/rules/towns";
import { type Icon, LANDMARK_IDS, type LandmarkId } from "../data/types";

export const LANDMARKS_TO_WIN = 3;

export interface Landmark {
  /** It acts once as it is built, or from then on for its builder or for everyone. */
  acts: "once" | "builder" | "everyone";
  /** What it costs as its builder's first, second and third landmark. */
  prices: readonly number[];
  /** The number that its rule names, or 0 if it names none. */
  coins: number;
  /** The type of card that it counts, or makes pay more. */
  icon?: Icon;
}

const CHEAP = [10, 14, 22];
const DEAR = [12, 16, 22];

// prettier-ignore
export const LANDMARK: Record<LandmarkId, Landmark> = {
  "french-restaurant":   { acts: "once",     prices: CHEAP, coins: 2 },
  "publisher":           { acts: "once",     prices: CHEAP, coins: 1, icon: "shop" },
  "tv-station":          { acts: "once",     prices: DEAR,  coins: 1, icon: "cup" },
  "museum":              { acts: "once",     prices: DEAR,  coins: 3 },
  "exhibit-hall":        { acts: "once",     prices: DEAR,  coins: 11 },
  "park":                { acts: "once",     prices: DEAR,  coins: 0 },
  "radio-tower":         { acts: "once",     prices: DEAR,  coins: 0 },
  "launch-pad":          { acts: "once",     prices: [45, 38, 25], coins: 0 },
  "loan-office":         { acts: "builder",  prices: [10],  coins: 2 },
  "farmers-market":      { acts: "everyone", prices: CHEAP, coins: 1, icon: "wheat" },
  "shopping-mall":       { acts: "everyone", prices: CHEAP, coins: 1, icon: "shop" },
  "forge":               { acts: "everyone", prices: DEAR,  coins: 1, icon: "gear" },
  "soda-bottling-plant": { acts: "everyone", prices: DEAR,  coins: 1, icon: "cup" },
  "observatory":         { acts: "everyone", prices: CHEAP, coins: 5 },
  "tech-startup":        { acts: "everyone", prices: CHEAP, coins: 8 },
  "moving-company":      { acts: "everyone", prices: CHEAP, coins: 0 },
  "temple":              { acts: "everyone", prices: DEAR,  coins: 2 },
  "amusement-park":      { acts: "everyone", prices: DEAR,  coins: 0 },
  "charterhouse":        { acts: "everyone", prices: DEAR,  coins: 3 },
  "airport":             { acts: "everyone", prices: DEAR,  coins: 5 },
  "private-club":        { acts: "once",     prices: DEAR,  coins: 5 },
  "city-hall":           { acts: "everyone", prices: CHEAP, coins: 2 },
  "renovation-company":  { acts: "everyone", prices: CHEAP, coins: 1, icon: "cup" },
};

const PROMOS: readonly LandmarkId[] = ["private-club", "city-hall", "renovation-company"];

/** The landmark that makes each card of a type pay more. */
export const BOOSTERS: Partial<Record<Icon, LandmarkId>> = {
  wheat: "farmers-market",
  shop: "shopping-mall",
  gear: "forge",
  cup: "soda-bottling-plant",
};

export const STARTUP_TOTAL = 12;
export const RENOVATION_TOTAL = 6;

export function landmarksDealt(hasPromos: boolean): LandmarkId[] {
  return LANDMARK_IDS.filter((id) => hasPromos || !PROMOS.includes(id));
}

export function isLandmark(id: string): id is LandmarkId {
  return id in LANDMARK;
}

interface Builders {
  cities: readonly { landmarks: readonly LandmarkId[] }[];
}

/** Gives the number that a lasting landmark names, or 0 while nobody has built it. */
export function coinsInForce(towns: Builders, id: LandmarkId): number {
  return isInForce(towns, id) ? LANDMARK[id].coins : 0;
}

export function isInForce({ cities }: Builders, id: LandmarkId): boolean {
  for (const { landmarks } of cities) for (const built of landmarks) if (built === id) return true;
  return false;
}

/** Only the one player without a landmark may build Loan Office (R18). It has no price for anyone else. */
export function priceOf(
  towns: Builders,
  city: Builders["cities"][number],
  id: LandmarkId,
): number | undefined {
  const isBehind = (other: typeof city): boolean => other !== city && other.landmarks.length === 0;
  const price = LANDMARK[id].prices[city.landmarks.length];
  if (price === undefined || (id === "loan-office" && towns.cities.some((other) => isBehind(other))))
    return undefined;
  const loan = hasBuilt(city, "loan-office") ? LANDMARK["loan-office"].coins : 0;
  return price - loan - (id === "launch-pad" ? coinsInForce(towns, "observatory") : 0);
}

export function hasWon(landmarks: readonly LandmarkId[]): boolean {
  return landmarks.length >= LANDMARKS_TO_WIN || landmarks.includes("launch-pad");
}
