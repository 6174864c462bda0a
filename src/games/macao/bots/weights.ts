// What `strong` weighs. `tablewright tune macao` rewrites the numbers.

export const WEIGHTS = {
  // These values are in prestige.
  cube: 1.167,
  shipStep: 0.165,
  wallStep: 0.862,
  gold: 1.35,
  lastGold: 0.301,
  marker: 0.757,
  // These are what a card is worth in each round, by the kind of its effect.
  skipDraft: 0.308,
  dieBonus: 0.222,
  dieValueGain: 0.312,
  dieAdjust: 0.298,
  activationDiscount: 0.436,
  quarterDiscount: 0.787,
  quarterAnyColour: 0.265,
  extraAction: 0.275,
  jokerMultiplier: 0.354,
  wallStepCost: 0.463,
  shipRange: 0.379,
  tributeDiscount: 0.712,
  keepCubes: 0.483,
  waivePunish: 0.053,
  // These multiply the calculated worth of the other kinds of effect.
  trigger: 1.059,
  exchange: 0.531,
  ending: 1.261,
  // Cards and dice.
  draftedCube: 0.626,
  unplanned: 0.378,
  missingCube: -0.147,
  missingLater: 0.102,
  waiting: 0.278,
  urgency: 0.307,
  emptyNow: 0.49,
  emptyNext: 0.685,
  emptyLater: 0.243,
  heap: 1.019,
  heapLater: -0.136,
  plenty: 4.373,
  // An action turn.
  activating: 1.286,
  quarter: 1.413,
  cityHope: 0.841,
  cargoWay: 0.763,
  reachEachRound: 4.376,
  voyage: 0.428,
  partWay: 0.108,
  leadRounds: 5.379,
  earlyTribute: 0.476,
  lateTribute: 0.976,
  // Quarters that the dice could pay for, now and in later rounds.
  quarterNow: 0.351,
  quarterLater: 0.498,
};

export type Weights = typeof WEIGHTS;
