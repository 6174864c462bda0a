// What cards, cubes and gold are worth to a player, all in prestige.
import { at, type Seat } from "tablewright";
import { type Bundle, type Card, type Counted, type Effect, type Occasion, ROUNDS } from "../data/types";
import { cardOf } from "../rules/components";
import { tally } from "../rules/scoring";
import { PUNISH_POINTS, type View } from "../rules/state";
import type { Tastes } from "./tastes";

/** Gold buys tribute, so it loses its worth as the rounds run out. */
export function goldWorth(tastes: Tastes, round: number): number {
  return round >= ROUNDS ? tastes.lastGold : tastes.gold;
}

export function bundleWorth(
  tastes: Tastes,
  { cubes, anyCubes, gold, prestige, shipSteps, wallSteps }: Bundle,
  goldRate: number,
): number {
  const ofCubes = tastes.cube * (cubes.length + 1.25 * anyCubes);
  return ofCubes + gold * goldRate + prestige + tastes.shipStep * shipSteps + tastes.wallStep * wallSteps;
}

/** How often a typical player makes each move in a round. */
const RATES: Record<Occasion, number> = {
  activate: 0.9,
  takeQuarter: 0.6,
  advanceWall: 0.45,
  deliver: 0.5,
  payTribute: 0.4,
  useCard: 0.9,
};

/** How much each count usually grows in a round. */
const GROWTH: Record<Counted, number> = {
  quarters: 0.55,
  largestGroup: 0.4,
  offices: 0.3,
  buildings: 0.3,
  persons: 0.3,
  gold: 0,
  delivered: 0.4,
  deliveredKinds: 0.3,
};

function roundWorth(
  tastes: Tastes,
  effect: Exclude<Effect, { kind: `end${string}` | "deliveryMultiplier" }>,
): number {
  const gold = goldWorth(tastes, 1);
  if (effect.kind === "trigger")
    return (
      tastes.trigger *
      bundleWorth(tastes, effect.gain, gold) *
      RATES[effect.on] *
      (effect.cardType === undefined ? 1 : 0.4)
    );
  if (effect.kind !== "exchange") return tastes[effect.kind];
  const { pay, gain, uses } = effect;
  // A player has cubes of a given colour only in some rounds, and they would often go unspent anyway.
  const chance =
    (pay.cubes.length === 0 ? 1 : 0.5 - 0.08 * pay.cubes.length) * (effect.if === undefined ? 1 : 0.4);
  const profit = bundleWorth(tastes, gain, gold) - bundleWorth(tastes, pay, gold) * (pay.gold > 0 ? 1 : 0.5);
  return tastes.exchange * Math.max(0, profit) * chance * (1 + 0.6 * (uses - 1));
}

/**
 * A card is worth `once`, plus `each` for every round in which it is active. `once` includes the punish
 * marker that the card would cost if it stayed on the tableau.
 */
export interface Worth {
  once: number;
  each: number;
}

function effectWorth(tastes: Tastes, view: View, seat: Seat, effect: Effect): Worth {
  const { active, cargo } = at(view.players, seat);
  const left = ROUNDS - view.round;
  if (effect.kind === "endFixed")
    return { once: effect.points * (effect.if === undefined ? 1 : 0.5), each: 0 };
  if (effect.kind === "endPer") {
    const points =
      ((tally(view, seat, effect.count) + GROWTH[effect.count] * left) / effect.per) * effect.points;
    return { once: Math.min(points, effect.max ?? points), each: 0 };
  }
  if (effect.kind === "endSet") {
    const held = active.filter((id) => {
      const other = cardOf(id).effect;
      return other.kind === "endSet" && other.set === effect.set;
    }).length;
    return { once: (effect.points[held] ?? 0) - (effect.points[held - 1] ?? 0) + 0.1 * left, each: 0 };
  }
  if (effect.kind === "deliveryMultiplier")
    return {
      once: 3 * (effect.factor - 1) * cargo.filter((good) => good === effect.good).length,
      each: 0.25,
    };
  if (effect.kind === "waivePunish" && effect.cause === "endTableau")
    return { once: 1.5 * PUNISH_POINTS, each: 0 };
  return { once: 0, each: roundWorth(tastes, effect) };
}

export function cardWorth(tastes: Tastes, view: View, seat: Seat, { effect }: Card): Worth {
  const { once, each } = effectWorth(tastes, view, seat, effect);
  return { once: tastes.marker + tastes.ending * once, each };
}

export function worthFrom({ once, each }: Worth, round: number): number {
  return once + each * (ROUNDS + 1 - round);
}
