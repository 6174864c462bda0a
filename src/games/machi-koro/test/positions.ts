// The pictures show these positions, and the layout tests check them as well as those of whole games.
import type { NamedPosition, TableDriver } from "tablewright/testing";
import { afterMoves, begin, COMMON_POSITIONS } from "../../machi-koro-common/test/staging";
import { LANDMARK_IDS } from "../data/types";
import type { Move } from "../rules";
import { REGULAR_IDS } from "../rules/cards";
import type { LandmarkId } from "../rules/landmarks";
import type { Options } from "../rules/options";
import { ONE_OF_EACH, setPosition, type StagedCity } from "./staging";

const STATION: LandmarkId[] = ["harbor", "train-station"];
const RIVALS: StagedCity[] = [
  {
    coins: 7,
    cards: { ranch: 3, forest: 2, "cheese-factory": 1, cafe: 1 },
    closed: { forest: 1 },
    landmarks: ["train-station"],
  },
  {
    coins: 12,
    cards: { "flower-orchard": 2, "flower-shop": 2, "sushi-bar": 1 },
    landmarks: ["harbor", "shopping-mall"],
  },
];

async function make(driver: TableDriver, ...moves: Move[]): Promise<void> {
  for (const move of moves) await driver.make({ seat: 0, move });
}

/** The first player has rolled and accepted these dice, and then takes these steps of a choice. */
function choice(city: StagedCity, dice: number[], ...steps: Record<string, string>[]): NamedPosition {
  return async (driver) => {
    await begin(driver, 3);
    await setPosition(driver, {
      cities: [{ coins: 4, landmarks: STATION, ...city }, ...(city.cards === ONE_OF_EACH ? [] : RIVALS)],
      dice,
    });
    await make(driver, { move: "roll", dice: Math.min(2, dice.length) }, { move: "accept" });
    for (const step of steps) {
      const takes = (draft: object | undefined): boolean =>
        Object.entries(step).every(
          ([key, value]) => (draft as Record<string, unknown> | undefined)?.[key] === value,
        );
      await driver.press("White", (intent) => intent.kind === "step" && takes(intent.draft));
    }
  };
}

const owning = (...cards: string[]): StagedCity => ({
  cards: { mine: 2, vineyard: 1, ...Object.fromEntries(cards.map((card) => [card, 1])) },
});
const LARGEST: StagedCity = { coins: 128, cards: ONE_OF_EACH, closed: { winery: 2, ranch: 1, cafe: 2 } };

/** Bots have made at least this many moves, and the roller is about to buy. */
const buying = (players: number, moves: number): NamedPosition => afterMoves(players, moves, "buy");

function market(options: Partial<Options>, players = 2): NamedPosition {
  return async (driver) => {
    await begin(driver, players, options);
    await make(driver, { move: "accept" });
  };
}

export const positions: Record<string, NamedPosition> = {
  ...COMMON_POSITIONS,
  "first-game": market({ sets: "basic" }),
  "two-players": buying(2, 130),
  "three-players": buying(3, 170),
  "four-players": buying(4, 230),
  "mid-game": buying(5, 215),
  "two-dice": async (driver) => {
    await buying(4, 150)(driver);
    await setPosition(driver, { cities: [{ landmarks: STATION }] });
  },
  "crowded-open-market": market({ market: "open" }, 5),
  "crowded-5-5-2": market({ market: "5-5-2" }, 4),
  "crowded-skylines": async (driver) => {
    await begin(driver, 5);
    const allBut = (missing: LandmarkId): StagedCity => ({
      coins: 39,
      cards: { ranch: 1 },
      closed: { ranch: 1 },
      landmarks: LANDMARK_IDS.filter((id) => id !== missing && id !== "moon-tower"),
    });
    const missing: LandmarkId[] = ["airport", "amusement-park", "airport", "airport", "harbor"];
    const cities = missing.map(allBut);
    cities[2] = { ...cities[2], cards: ONE_OF_EACH, closed: { winery: 2, cafe: 1 } };
    await setPosition(driver, { roller: 2, cities, dice: [4, 6] });
    await driver.make({ seat: 2, move: { move: "roll", dice: 2 } });
    await driver.make({ seat: 2, move: { move: "accept" } });
    await driver.press("Yellow", (intent) => intent.kind === "step" && "using" in (intent.draft ?? {}));
  },
  "ten-piles": market({ market: "ten-piles" }),
  "5-5-2": market({ market: "5-5-2" }),
  "open-market": market({ market: "open" }),
  "sold-out": async (driver) => {
    await begin(driver, 2);
    const regular = Object.fromEntries(
      REGULAR_IDS.map((id: string) => [id, id === "ranch" ? 1 : id === "mine" ? 2 : 3]),
    );
    await setPosition(driver, {
      cities: [{ coins: 9, cards: regular }, { cards: Object.fromEntries(REGULAR_IDS.map((id) => [id, 3])) }],
      dice: [1],
    });
    await make(driver, { move: "roll", dice: 1 }, { move: "accept" });
  },
  "take-back": async (driver) => {
    await market({})(driver);
    await make(driver, { move: "pass" });
    await driver.press("White", ({ kind }) => kind === "undo");
  },
  pending: choice(owning("tv-station", "business-center", "stadium"), [6]),
  demolition: choice(owning("demolition-company"), [4], { using: "demolition-company" }),
  moving: choice(owning("moving-company"), [4, 5], { using: "moving-company" }, { card: "vineyard" }),
  "tv-station": choice(owning("tv-station"), [6], { using: "tv-station" }),
  business: choice(owning("business-center"), [6], { using: "business-center" }, { card: "vineyard" }),
  "which-copy": choice(
    owning("business-center"),
    [6],
    { using: "business-center" },
    { card: "vineyard" },
    { take: "forest" },
  ),
  "waiting-copy": choice(
    { cards: { "moving-company": 3 } },
    [4, 5],
    { using: "moving-company" },
    { card: "moving-company" },
  ),
  renovation: choice(owning("renovation-company"), [4, 4], { using: "renovation-company" }),
  convention: choice(owning("convention-center"), [4, 6]),
  tuna: choice(owning("tuna-boat"), [6, 6, 5, 3]),
  "largest-city": choice(LARGEST, [4, 6]),
  "largest-city-picking": choice(LARGEST, [4, 6], { using: "moving-company" }),
  "three-dice": async (driver) => {
    await begin(driver, 5, { sets: "bright-lights" });
    await setPosition(driver, {
      cities: [{ cards: { forest: 2 }, landmarks: [...STATION, "moon-tower"] }],
      dice: [2, 3, 6],
    });
    await make(driver, { move: "roll", dice: 3 });
  },
};
