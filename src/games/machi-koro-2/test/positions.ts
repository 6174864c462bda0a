// The pictures show these positions, and the layout tests check them as well as those of whole games.
import { at } from "tablewright";
import { type NamedPosition, playOnNode, type TableDriver, type TableState } from "tablewright/testing";
import {
  addCards,
  afterMoves,
  begin,
  COMMON_POSITIONS,
  loadDice,
  takeFromSupply,
} from "../../machi-koro-common/test/staging";
import type { LandmarkId } from "../data/types";
import { CARD_IDS } from "../rules/cards";
import { newTurn } from "../rules/state";
import type { MachiKoro2Table } from "../ui/types";

interface StagedCity {
  coins: number;
  cards?: Record<string, number>;
  landmarks?: LandmarkId[];
}

/** The first player rolls these dice, in a game of five whose opening is over. */
export async function stageRoll(
  driver: TableDriver,
  cities: readonly StagedCity[],
  dice: readonly number[],
): Promise<void> {
  await begin(driver, 5);
  await playOnNode(driver, ({ store }) => {
    const { match } = store.tableState as unknown as TableState<MachiKoro2Table>;
    if (match === undefined) throw new Error("The game has not started.");
    const { state } = match;
    state.turn = newTurn(0);
    cities.forEach(({ coins, cards, landmarks = [] }, seat) => {
      Object.assign(at(state.cities, seat), { coins, landmarks });
      addCards(state.rows, at(state.cities, seat), cards);
      for (const id of landmarks) takeFromSupply(state.rows, id);
    });
    loadDice(match, 0, dice);
    store.tableState.history = [];
  });
  await driver.make({ seat: 0, move: { move: "roll", dice: dice.length } });
}

const ONE_OF_EACH = Object.fromEntries(CARD_IDS.map((id) => [id, 1]));
const CROWDED: StagedCity[] = [
  { coins: 21, cards: ONE_OF_EACH, landmarks: ["temple", "radio-tower"] },
  { coins: 7, cards: ONE_OF_EACH, landmarks: ["charterhouse", "forge"] },
  { coins: 104, cards: ONE_OF_EACH, landmarks: ["moving-company", "observatory"] },
  { coins: 0, cards: { "wheat-field": 2 }, landmarks: ["museum", "publisher"] },
  { coins: 12, cards: { forest: 2 }, landmarks: ["amusement-park", "airport"] },
];

export const positions: Record<string, NamedPosition> = {
  ...COMMON_POSITIONS,
  opening: (driver) => begin(driver, 2),
  "three-players": afterMoves(3, 60, "roll"),
  "mid-game": afterMoves(5, 84, "build"),
  swapping: async (driver) => {
    await stageRoll(driver, CROWDED, [6]);
    await driver.press("White", (intent) => intent.kind === "step" && "give" in (intent.draft ?? {}));
  },
  giving: (driver) => stageRoll(driver, CROWDED, [4, 4]),
};
