// The positions that the pictures show and the layout tests check, in addition to whole games.
import { at, range } from "tablewright";
import {
  type NamedPosition,
  playOnNode,
  reachState,
  seatWithBot,
  type TableDriver,
  typedState,
} from "tablewright/testing";
import { type Card, COLOURS, type Cubes, ROSE_SLOTS, ROUNDS } from "../data/types";
import { CARDS } from "../rules/components";
import { countOf, NO_CUBES, plus } from "../rules/cubes";
import type { Options, State } from "../rules/state";
import type { MacaoTable, Target } from "../ui/types";

async function reach(
  driver: TableDriver,
  players: number,
  stop: (state: State) => boolean,
  diceOrder: Options["diceOrder"] = "wall",
): Promise<void> {
  await reachState<MacaoTable>(driver, players, { diceOrder }, stop);
}

async function press(driver: TableDriver, seat: number, wanted: (target: Target) => boolean): Promise<void> {
  const color = driver.colorOf(await driver.tableState(), seat);
  await driver.press(
    color,
    (intent) => intent.kind === "seatClick" && intent.seat === seat && wanted(intent.target as Target),
  );
}

const actsIn =
  (round: number) =>
  (state: State): boolean =>
    state.round === round && state.phase === "actions" && state.queue[0] === 0;

const dice: NamedPosition = async (driver) => {
  await reach(driver, 4, ({ round, phase }) => round === 9 && phase === "dice", "simultaneous");
  for (const choice of ["blue", "gray"])
    await press(driver, 0, (target) => target.kind === "pick" && target.choice === choice);
};

/** Gives the first player cards from the deck's far end, which no game reaches. */
function deal(state: State, tableau: number, active: number): void {
  const player = at(state.players, 0);
  const exchanges = CARDS.filter(({ id, effect }) => state.deck.includes(id) && effect.kind === "exchange");
  const rest = CARDS.filter(({ id, effect }) => state.deck.includes(id) && effect.kind !== "exchange");
  const ids = [...exchanges, ...rest].slice(0, tableau + active).map(({ id }) => id);
  state.deck = [...player.tableau, ...player.active, ...state.deck.filter((id) => !ids.includes(id))];
  player.active = ids.slice(0, active);
  player.tableau = ids.slice(active);
}

function change(driver: TableDriver, how: (state: State) => void): Promise<void> {
  return playOnNode(driver, ({ store: { tableState } }) => {
    tableState.history = [];
    how(tableState.match?.state as State);
  });
}

const overflow: NamedPosition = async (driver) => {
  await reach(driver, 3, ({ round, phase, queue }) => round === 8 && phase === "draft" && queue[0] === 0);
  await change(driver, (state) => deal(state, 5, 3));
  await driver.make({
    seat: 0,
    move: { move: "takeCard", card: at((await typedState<MacaoTable>(driver)).row, 0) },
  });
};

/** Replaces one card of the first player's tableau with an active card that passes `isWanted`. */
function grant(driver: TableDriver, isWanted: (card: Card) => boolean): Promise<void> {
  return change(driver, (state) => {
    const { id } = at(
      CARDS.filter((card) => state.deck.includes(card.id) && isWanted(card)),
      0,
    );
    const player = at(state.players, 0);
    state.deck = [...player.tableau.slice(0, 1), ...state.deck.filter((other) => other !== id)];
    player.tableau = player.tableau.slice(1);
    player.active = [...player.active, id];
  });
}

const adjusting: NamedPosition = async (driver) => {
  await reach(driver, 2, ({ phase }) => phase === "dice", "simultaneous");
  await grant(driver, ({ effect }) => effect.kind === "dieAdjust");
};

const declining: NamedPosition = async (driver) => {
  await reach(driver, 2, ({ phase, queue }) => phase === "draft" && queue[0] === 0);
  await grant(driver, ({ effect }) => effect.kind === "skipDraft");
};

const forgoing: NamedPosition = async (driver) => {
  await reach(driver, 2, actsIn(1));
  await grant(driver, ({ effect }) => effect.kind === "trigger" && effect.gain.wallSteps > 0);
  await press(driver, 0, (target) => target.kind === "forgo");
};

/** This is the busiest turn and the fullest table, in the middle of a payment. */
const riches: NamedPosition = async (driver) => {
  await reach(driver, 4, actsIn(ROUNDS - 1));
  await change(driver, (state) => {
    const heap = (count: number): Cubes => plus(NO_CUBES, COLOURS, count);
    deal(state, 2, 10);
    // Two dice a round give a rose 12 heaps at most. The first player's has every heap that there is room for.
    state.players.forEach((player, seat) => {
      const colours = seat === 0 ? COLOURS : COLOURS.slice(0, 2);
      player.rose = range(ROSE_SLOTS).map((slot) => plus(NO_CUBES, colours, slot === 0 ? 12 : slot));
    });
    Object.assign(at(state.players, 0), { supply: heap(6), gold: 24 });
  });
  await press(driver, 0, (target) => target.kind === "begin" && target.move.move === "sail");
};

export const positions: Record<string, NamedPosition> = {
  empty: () => Promise.resolve(),
  lobby: (driver) => seatWithBot(driver, 2, {}),
  start: (driver) => reach(driver, 4, () => true),
  "round-1": (driver) => reach(driver, 4, actsIn(1)),
  "mid-game": (driver) =>
    reach(
      driver,
      4,
      ({ round, phase, queue, players }) =>
        round >= 6 && phase === "actions" && countOf(at(players, at(queue, 0)).supply) > 5,
    ),
  dice,
  adjusting,
  overflow,
  declining,
  forgoing,
  riches,
  "round-12": (driver) => reach(driver, 4, actsIn(ROUNDS)),
  end: (driver) => reach(driver, 2, () => false),
};
