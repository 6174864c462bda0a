// The positions that the pictures show and the layout tests check, in addition to those of whole games.
import { at, range } from "tablewright";
import {
  type NamedPosition,
  playBots,
  reachState,
  seatWithBot,
  stagePosition,
  startGame,
  type TableDriver,
} from "tablewright/testing";
import { PACK } from "../rules/cards";
import { playOf } from "../rules/playable";
import type { Options } from "../rules/state";
import type { MacaoCardsTable } from "../ui/types";

const reach = reachState<MacaoCardsTable>;
const TRADITIONAL: Partial<Options> = { ruleSet: "traditional" };

async function staged(
  driver: TableDriver,
  options: Partial<Options>,
  position: { players: object[] } & Record<string, unknown>,
): Promise<void> {
  await startGame(driver, { players: position.players.length, options });
  await stagePosition(driver, position);
}

const others = (count: number, more: number): object[] => range(count).map(() => ({ more }));

const catching: NamedPosition = async (driver) => {
  await staged(driver, {}, { players: [{}, {}, { hand: ["10H", "9C"] }, {}], current: 2, pile: ["7H"] });
  await driver.make({ seat: 2, move: playOf("10H") });
  await driver.send({ do: "wait", frames: 150 });
};

/** The first player has clicked a jack in the panel. */
const demand: NamedPosition = async (driver) => {
  await staged(driver, TRADITIONAL, {
    players: [{ hand: ["JC", "8H"] }, {}, { more: 1, waits: 2 }],
    pile: ["AH"],
    pending: { kind: "suit", suit: "clubs" },
  });
  const way = driver.controlToward(
    await driver.tableState(),
    { seat: 0, move: { ...playOf("JC"), choice: "8" } },
    "panel",
  );
  if (way?.inputMethod !== "panel") throw new Error("The panel has no jack.");
  await driver.click("White", way.id);
};

/** The drawn card fits, and may be played or kept. */
const drawn: NamedPosition = async (driver) => {
  await staged(driver, TRADITIONAL, { players: [{ hand: ["5C", "8C"] }, {}], pile: ["7H"], stock: ["9H"] });
  await driver.make({ seat: 0, move: { move: "draw" } });
};

const thirtyCards: NamedPosition = (driver) =>
  staged(driver, TRADITIONAL, {
    players: [
      { hand: range(30).map((index) => at(PACK, ((index % 26) * 15) % PACK.length)) },
      ...others(7, 4),
    ],
    pile: ["JD"],
    pending: { kind: "demand", rank: "8", turnsLeft: 6 },
  });

export const positions: Record<string, NamedPosition> = {
  empty: () => Promise.resolve(),
  lobby: (driver) => seatWithBot(driver, 3, TRADITIONAL),
  start: (driver) => reach(driver, 2, {}, () => true),
  "mid-game": (driver) =>
    reach(driver, 8, TRADITIONAL, ({ current, pile }) => current === 0 && pile.length > 14),
  catching,
  demand,
  attack: (driver) =>
    staged(driver, TRADITIONAL, {
      players: [{ hand: ["3H", "8C"] }, {}],
      pile: ["2H"],
      pending: { kind: "attack", cards: 2 },
    }),
  drawn,
  "thirty-cards": thirtyCards,
  // This is the largest possible hand, with the most moves that a turn can offer.
  hoard: (driver) =>
    staged(
      driver,
      { ...TRADITIONAL, announce: "manual" },
      { players: [{ more: 0 }, ...others(7, 1)], pile: ["QS"], rest: 0 },
    ),
  end: async (driver) => {
    await reach(driver, 8, {}, () => false);
    await driver.press("White", ({ kind }) => kind === "rematch");
    await driver.press("White", ({ kind }) => kind === "start");
    await playBots(driver, () => false);
  },
};
