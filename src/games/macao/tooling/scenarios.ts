// Macao's scenario files: their moves and the summary. docs/scenarios.md describes them.
import { z } from "zod";
import { range } from "../../../engine/lists";
import { among, oneShapeOf, only } from "../../../input/schema";
import type { ScenarioKit } from "../../../tools/kit";
import { sparse } from "../../../tools/play/summaries";
import { COLOURS, type Cubes, ROSE_SLOTS } from "../data/types";
import { actors } from "../rules/check";
import { countOf } from "../rules/cubes";
import { dieValue } from "../rules/dice";
import { positions } from "../rules/positions";
import { ranking, totalOf } from "../rules/scoring";
import { MAX_CUBES } from "../rules/stored";
import type { Move, Player, State } from "../rules/types";
import type { MacaoTable } from "../scene/types";
import { card, position, quarter, space } from "./position";

const colour = among(COLOURS);
const colours = z.array(colour).max(MAX_CUBES).default([]);
const forgo = z.array(card).max(ROSE_SLOTS).optional();

const move = oneShapeOf<Move>("move", {
  takeCard: { card },
  decline: {},
  discardCard: { card },
  startCubes: { colours },
  chooseDice: { colours, adjust: only({ colour, by: z.int().min(-ROSE_SLOTS).max(ROSE_SLOTS) }).optional() },
  activate: { card, pay: colours, forgo },
  takeQuarter: { quarter, pay: colours, forgo },
  advanceWall: { steps: z.int().min(0).max(MAX_CUBES), pay: colours, forgo },
  sail: { to: space, pay: colours },
  deliver: { forgo },
  payTribute: { forgo },
  useJoker: { choices: z.array(among([...COLOURS, "gold"])).max(MAX_CUBES) },
  useCard: { card, pay: colours, colours, forgo },
  pass: { keep: colours },
  reveal: {},
  roll: {},
  score: {},
});

function heapOf(cubes: Cubes): Record<string, number> {
  return sparse(COLOURS, (each) => cubes[each]);
}

function roseOf({ rose }: Player): Record<string, unknown> {
  return Object.fromEntries(
    rose.flatMap((cubes, slot) => (countOf(cubes) === 0 ? [] : [[slot + 1, heapOf(cubes)]])),
  );
}

function summary(state: State): Record<string, unknown> {
  const { round, phase, wallOrder, row, discards, tribute, players } = state;
  const each = (key: keyof Player): unknown[] => players.map((player) => player[key]);
  return {
    round,
    phase,
    actors: actors(state),
    wallOrder,
    row,
    discards,
    tribute,
    dice: state.dice.length === 0 ? null : sparse(COLOURS, (die) => dieValue(state, die)),
    shipSteps: state.turn.shipSteps,
    gold: each("gold"),
    prestige: each("prestige"),
    punish: each("punish"),
    jokers: each("jokers"),
    ships: each("ship"),
    wall: each("wall"),
    cargo: each("cargo"),
    delivered: range(players.length).map((seat) =>
      state.deliveries.flatMap((tile) => (tile.seat === seat ? [tile.good] : [])),
    ),
    quarters: each("quarters"),
    tableaus: each("tableau"),
    active: each("active"),
    supplies: players.map(({ supply }) => heapOf(supply)),
    roses: players.map(roseOf),
    cardPoints: players.map(({ ending }) => ending?.cards ?? null),
    cityPoints: players.map(({ ending }) => ending?.city ?? null),
    scores: players.map(totalOf),
    ranking: ranking(state) ?? null,
  };
}

export const scenarios: ScenarioKit<MacaoTable, State> = {
  positions: { ...positions },
  position,
  move,
  summary,
};
