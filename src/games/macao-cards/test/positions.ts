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
import type { Options, Play } from "../rules/state";
import type { MacaoCardsTable } from "../ui/types";

const reach = reachState<MacaoCardsTable>;
const TRADITIONAL: Partial<Options> = { ruleSet: "traditional" };

const HOUSE_RULES: Partial<Options> = { ...TRADITIONAL, sets: true, jokers: true, kingsCancel: true };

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

async function pickInPanel(driver: TableDriver, move: Play): Promise<void> {
  const way = driver.controlToward(await driver.tableState(), { seat: 0, move }, "panel");
  if (way?.inputMethod !== "panel") throw new Error(`The panel has no ${move.card}.`);
  await driver.click("White", way.id);
}

/** A joker lies on top as an attack king, and the first player is naming one of their own. */
const jokers: NamedPosition = async (driver) => {
  await staged(driver, HOUSE_RULES, {
    players: [{ hand: ["KC", "8H", "JOKER"] }, {}, {}, {}],
    pile: ["5H", "2H", "JOKER"],
    standsFor: "KH",
    pending: { kind: "attack", cards: 7 },
  });
  await pickInPanel(driver, { ...playOf("JOKER"), as: "3H" });
};

/** The first player has played one 2, and may play the next as the last or go on. */
const set: NamedPosition = async (driver) => {
  await staged(driver, HOUSE_RULES, {
    players: [{ hand: ["2S", "2H", "2C", "8C", "9D"] }, {}, {}],
    pile: ["7H"],
  });
  await driver.make({ seat: 0, move: { ...playOf("2H"), more: true } });
  await pickInPanel(driver, playOf("2C"));
};

/** The first player has clicked a jack in the panel. */
const demand: NamedPosition = async (driver) => {
  await staged(driver, TRADITIONAL, {
    players: [{ hand: ["JC", "8H"] }, {}, { more: 1, waits: 2 }],
    pile: ["AH"],
    pending: { kind: "suit", suit: "clubs" },
  });
  await pickInPanel(driver, { ...playOf("JC"), choice: "8" });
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
  lobby: (driver) => seatWithBot(driver, 3, {}),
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
  jokers,
  set,
  "thirty-cards": thirtyCards,
  // These are the largest possible hands, with the most moves that a turn can offer.
  hoard: (driver) =>
    staged(
      driver,
      { ...TRADITIONAL, announce: "manual" },
      { players: [{ more: 0 }, ...others(7, 1)], pile: ["QS"], rest: 0 },
    ),
  "house-hoard": (driver) =>
    staged(driver, HOUSE_RULES, { players: [{ more: 0 }, ...others(7, 1)], pile: ["QS"], rest: 0 }),
  options: (driver) => seatWithBot(driver, 7, HOUSE_RULES),
  end: async (driver) => {
    await reach(driver, 8, {}, () => false);
    await driver.press("White", ({ kind }) => kind === "rematch");
    await driver.press("White", ({ kind }) => kind === "start");
    await playBots(driver, () => false);
  },
};
