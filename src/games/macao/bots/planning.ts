// Cards and dice: how well a wind rose will pay for a tableau.
import { at, type Seat, spend } from "tablewright";
import { type CardId, COLOURS, type Cubes, ROSE_SLOTS, ROUNDS } from "../data/types";
import { cardOf } from "../rules/components";
import { countOf, NO_CUBES } from "../rules/cubes";
import type { Die } from "../rules/dice";
import { perksOf } from "../rules/perks";
import { PUNISH_POINTS, type View } from "../rules/state";
import type { Tastes } from "./tastes";
import { cardWorth, type Worth, worthFrom } from "./worth";

const WORTH_COST = 2500;
const SLOT_COST = 350;

/** The chance to pay for a card some day without planning for it, by how many colours it costs. */
const UNPLANNED = [0, 0.75, 0.5, 0.3, 0.17];

export interface Hope {
  tastes: Tastes;
  cost: Cubes;
  discount: number;
  worth: Worth;
  unplanned: number;
}

export function hopeFor(tastes: Tastes, view: View, seat: Seat, id: CardId): Hope {
  spend(WORTH_COST);
  const card = cardOf(id);
  const worth = cardWorth(tastes, view, seat, card);
  const discount = perksOf(at(view.players, seat)).activationDiscount[card.type];
  const colours = COLOURS.filter((colour) => card.cost[colour] > 0).length;
  const left = ROUNDS - view.round;
  const chance =
    at(UNPLANNED, Math.max(1, colours - discount)) * (1 - 0.07 * card.size) * Math.min(1, (left + 1) / 6);
  return {
    tastes,
    cost: card.cost,
    discount,
    worth,
    unplanned: tastes.unplanned * chance * worthFrom(worth, view.round + Math.min(left, 3)),
  };
}

/** Gives a card's expected worth if one slot pays for it. Each roll until then may supply a missing colour. */
function promiseOf(
  { tastes, cost, discount, worth }: Hope,
  cubes: Cubes,
  slot: number,
  round: number,
): number {
  let chance = 1;
  let spare = discount;
  for (const colour of COLOURS) {
    const missing = cost[colour] - cubes[colour];
    if (missing > spare)
      chance *= Math.max(0, tastes.missingCube + tastes.missingLater * slot) / (missing > slot + 1 ? 4 : 1);
    else if (missing > 0) spare -= missing;
  }
  // A card that waits takes up a space of the tableau.
  return chance * (worthFrom(worth, round + slot) - tastes.waiting * slot);
}

/** Gives a card's expected worth from the best slot of a rose whose slot 1 is spent in `round`. */
export function prospectOf(hope: Hope, rose: readonly Cubes[], round: number): number {
  spend(ROSE_SLOTS * SLOT_COST);
  let prospect = hope.unplanned;
  for (let slot = 0; slot < ROSE_SLOTS && round + slot <= ROUNDS; slot++)
    prospect = Math.max(prospect, promiseOf(hope, rose[slot] ?? NO_CUBES, slot, round));
  return prospect;
}

/** Cubes beyond a turn's usual needs count for less. An empty slot risks a punish marker. */
function heapWorth(tastes: Tastes, count: number, slot: number): number {
  const { cube, plenty, heap, heapLater } = tastes;
  if (count === 0)
    return -PUNISH_POINTS * ([tastes.emptyNow, tastes.emptyNext, tastes.emptyLater][slot] ?? 0);
  return cube * (count <= plenty ? count : plenty + (count - plenty) / 2) * (heap - heapLater * slot);
}

/** Gives what adding some dice to the player's rose is worth. */
export function planner(
  tastes: Tastes,
  view: View,
  seat: Seat,
): (dice: readonly Die[], after: readonly Cubes[]) => number {
  const { tableau, rose } = at(view.players, seat);
  const round = Math.max(1, view.round);
  const plans = tableau.map((id) => {
    const hope = hopeFor(tastes, view, seat, id);
    return { hope, before: prospectOf(hope, rose, round) };
  });
  // With a crowded tableau, activating a card soon also avoids the marker for an overflow.
  const urgency = Math.max(0, tableau.length - 2) * tastes.urgency;
  return (dice, after) => {
    spend(SLOT_COST * (3 + dice.length * plans.length));
    const slots = dice
      .map(({ value }) => value - 1)
      .filter((slot, index, all) => all.indexOf(slot) === index);
    let worth = 0;
    for (const slot of slots)
      worth +=
        heapWorth(tastes, countOf(at(after, slot)), slot) - heapWorth(tastes, countOf(at(rose, slot)), slot);
    for (const { hope, before } of plans) {
      let gain = 0;
      for (const slot of slots) {
        const promise = promiseOf(hope, at(after, slot), slot, round);
        gain = Math.max(gain, (promise - before) * (slot < 2 ? 1 + urgency : 1));
      }
      worth += gain;
    }
    return worth;
  };
}
