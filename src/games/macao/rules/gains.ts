// What a player can gain: cubes, gold, prestige, ship steps and steps on the wall.

import { at, type Seat, without } from "tablewright";
import type { Bundle } from "../data/types";
import { WALL_END } from "./components";
import { plus } from "./cubes";
import type { State } from "./state";

/** A disc that joins a stack goes on top, except on the last space, where it goes underneath. */
export function advance(state: State, seat: Seat, steps: number): void {
  const player = at(state.players, seat);
  if (steps === 0 || player.wall === WALL_END) return;
  player.wall = Math.min(WALL_END, player.wall + steps);
  const others = without(state.wallOrder, seat);
  const ahead = others.filter((other) => {
    const { wall } = at(state.players, other);
    return wall > player.wall || wall === WALL_END;
  });
  state.wallOrder = ahead.concat([seat], others.slice(ahead.length));
}

export function gain(state: State, seat: Seat, bundle: Bundle): void {
  const player = at(state.players, seat);
  player.supply = plus(player.supply, bundle.cubes);
  player.gold += bundle.gold;
  player.prestige += bundle.prestige;
  state.turn.shipSteps += bundle.shipSteps;
  advance(state, seat, bundle.wallSteps);
}
