// What `greedy` takes things to be worth. weights.ts has the same figures for `strong`, and says what they are.
import type { Weights } from "./weights";

export type Tastes = Omit<Weights, "quarterNow" | "quarterLater">;

// prettier-ignore
export const PLAIN_TASTES: Tastes = {
  cube: 0.8, shipStep: 0.6, wallStep: 0.35, gold: 1.15, lastGold: 0.7,
  marker: 3,
  skipDraft: 0.3, dieBonus: 0.3, dieValueGain: 0.55, dieAdjust: 0.7, activationDiscount: 0.45,
  quarterDiscount: 0.8, quarterAnyColour: 0.7, extraAction: 0.4, jokerMultiplier: 0.25, wallStepCost: 0.1,
  shipRange: 0.8, tributeDiscount: 0.5, keepCubes: 0.7, waivePunish: 0.2,
  trigger: 1, exchange: 1, ending: 1,
  draftedCube: 0.4, unplanned: 1, missingCube: 0.1, missingLater: 0.13, waiting: 0.25,
  urgency: 0.25, emptyNow: 1, emptyNext: 0.3, emptyLater: 0.1, heap: 0.8,
  heapLater: 0.04, plenty: 8,
  activating: 1, quarter: 1, cityHope: 0.3, cargoWay: 0.5, reachEachRound: 3,
  voyage: 1, partWay: 0.7, leadRounds: 6, earlyTribute: 1.45, lateTribute: 1.05,
};
