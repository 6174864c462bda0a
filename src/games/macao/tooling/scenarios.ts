// Macao's scenario files: the summary. docs/scenarios.md describes them.
import { range } from "tablewright";
import { sparse } from "tablewright/tooling";
import { COLOURS, type Cubes } from "../data/types";
import { countOf } from "../rules/cubes";
import { dieValue } from "../rules/dice";
import { actors } from "../rules/play";
import { ranking, totalOf } from "../rules/scoring";
import type { Player, State } from "../rules/state";

function heapOf(cubes: Cubes): Record<string, number> {
  return sparse(COLOURS, (each) => cubes[each]);
}

function roseOf({ rose }: Player): Record<string, unknown> {
  return Object.fromEntries(
    rose.flatMap((cubes, slot) => (countOf(cubes) === 0 ? [] : [[slot + 1, heapOf(cubes)]])),
  );
}

export function summary(state: State): Record<string, unknown> {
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
