// Positions that the pictures show and the layout tests check, beside those of whole games.
import { at, range, type Seat } from "tablewright";
import {
  type NamedPosition,
  playBots,
  type Played,
  playOnNode,
  reachState,
  seatWithBot,
  type TableDriver,
  typedState,
} from "tablewright/testing";
import { kindsIn } from "../rules/data";
import { estateOf } from "../rules/groups";
import { MAX_TRANSFERS } from "../rules/offers";
import type { Transfer } from "../rules/packed";
import { MAX_OFFERS, type Options, type Phase, type State } from "../rules/state";
import type { ChinatownTable, Target } from "../ui/types";

const stateOf = typedState<ChinatownTable>;

async function reach(
  driver: TableDriver,
  players: number,
  year: number,
  phase: Phase,
  options: Partial<Options> = {},
): Promise<State> {
  await reachState<ChinatownTable>(
    driver,
    players,
    options,
    (state) => state.year === year && state.phase === phase,
  );
  return stateOf(driver);
}

async function point(driver: TableDriver, color: string, target: Target): Promise<void> {
  await driver.press(
    color,
    (intent) => intent.kind === "publicClick" && JSON.stringify(intent.target) === JSON.stringify(target),
  );
}

function play(driver: TableDriver, ...moves: Played<ChinatownTable>[]): Promise<void> {
  return playOnNode(driver, (_table, make) => moves.forEach(make));
}

/** Makes transfers of a player's lots and tiles by index. An index past the end wraps around. */
function givers({
  board,
  players,
}: State): Record<"lot" | "tile", (from: Seat, to: Seat, index: number) => Transfer> {
  return {
    lot: (from, to, index) => {
      const { lots } = estateOf(board, from);
      return { from, to, kind: "lot", lot: at(lots, index % lots.length) };
    },
    tile: (from, to, index) => {
      const kinds = kindsIn(at(players, from).tiles);
      return { from, to, kind: "tile", business: at(kinds, index % kinds.length), count: 1 };
    },
  };
}

const cash = (from: Seat, to: Seat, amount: number): Transfer => ({ from, to, kind: "cash", amount });
const offer = (seat: Seat, ...transfers: Transfer[]): Played<ChinatownTable> => ({
  seat,
  move: { move: "propose", transfers, replaces: undefined },
});

const trading: NamedPosition = async (driver) => {
  const state = await reach(driver, 6, 1968, "trade");
  const { lot, tile } = givers(state);
  const first = state.nextOffer;
  await play(
    driver,
    offer(3, tile(5, 3, 0), cash(3, 5, 20)),
    { seat: 5, move: { move: "accept", offer: first } },
    offer(1, lot(0, 1, 2), cash(1, 0, 60)),
    offer(2, lot(2, 4, 1), tile(4, 3, 0), cash(3, 2, 30)),
    { seat: 4, move: { move: "accept", offer: first + 2 } },
    offer(5, lot(5, 1, 3), lot(1, 5, 0), tile(1, 5, 1)),
    { seat: 3, move: { move: "ready", ready: true } },
  );
  await point(driver, "White", { kind: "lot", lot: at(estateOf(state.board, 3).lots, 4) });
  await point(driver, "White", { kind: "note", owner: 0, amount: 50 });
};

const fewTrading: NamedPosition = async (driver) => {
  const state = await reach(driver, 3, 1967, "trade", { openCash: true });
  const { lot, tile } = givers(state);
  await play(driver, offer(1, lot(0, 1, 2), tile(1, 0, 0), cash(1, 0, 40)));
  await point(driver, "White", { kind: "lot", lot: at(estateOf(state.board, 2).lots, 1) });
  await point(driver, "White", { kind: "note", owner: 0, amount: 20 });
};

/** Every slot is full, and each offer has the most things allowed, among two to six parties. */
const crowded: NamedPosition = async (driver) => {
  const { lot } = givers(await reach(driver, 6, 1970, "trade"));
  const offers = range(MAX_OFFERS).map((number) => {
    const [seat, parties] = [number % 6, 2 + (number % 5)];
    const partyAt = (index: number): Seat => (seat + (index % parties)) % 6;
    return offer(
      seat,
      ...range(MAX_TRANSFERS).map((index) =>
        lot(partyAt(index), partyAt(index + 1), Math.floor(index / parties)),
      ),
    );
  });
  await play(driver, ...offers);
  await driver.press(
    "White",
    (intent) => intent.kind === "publicClick" && JSON.stringify(intent.target).includes("counter"),
  );
};

/** A lot in the first player's unsent offer has just gone to someone else. */
const outbid: NamedPosition = async (driver) => {
  const { board, nextOffer } = await reach(driver, 3, 1965, "trade");
  const lot = at(estateOf(board, 1).lots, 0);
  await point(driver, "White", { kind: "lot", lot });
  await play(driver, offer(1, { from: 1, to: 2, kind: "lot", lot }), {
    seat: 2,
    move: { move: "accept", offer: nextOffer },
  });
};

function keeping(players: number, year: number): NamedPosition {
  return async (driver) => {
    const state = await reach(driver, players, year, "keep");
    await point(driver, "White", { kind: "lot", lot: at(at(state.players, 0).dealt, 1) });
  };
}

const building: NamedPosition = async (driver) => {
  await reach(driver, 6, 1969, "build", { openCash: true });
  await playBots(driver, ({ state }) => (state as State).placed.length > 0);
  const { builder, players } = await stateOf(driver);
  const color = driver.colorOf(await driver.tableState(), builder);
  if (kindsIn(at(players, builder).tiles).length > 0)
    await driver.press(color, (intent) => intent.kind === "step" && intent.draft !== undefined);
};

export const positions: Record<string, NamedPosition> = {
  empty: () => Promise.resolve(),
  lobby: (driver) => seatWithBot(driver, 2, {}),
  "first-deal": async (driver) => {
    await keeping(2, 1965)(driver);
    // This opens the longest list of choices that the game has.
    await driver.press(
      "Red",
      (intent) =>
        intent.kind === "seatClick" && intent.seat === 1 && JSON.stringify(intent.target).includes("keep"),
    );
  },
  keep: keeping(6, 1968),
  "mid-game": trading,
  trio: fewTrading,
  crowded,
  outbid,
  build: building,
  end: async (driver) => {
    await reach(driver, 6, 1970, "over");
  },
};
