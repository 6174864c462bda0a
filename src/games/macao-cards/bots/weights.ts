// What `strong` weighs. `tablewright tune macao-cards` rewrites the numbers.

/** All are in one unit, about the worth of a card that can follow. */
export const WEIGHTS = {
  // For keeping a card of each power.
  skip: 1,
  reverse: 0.5,
  attack: 2,
  wait: 1.5,
  demand: 2,
  wild: 4,
  suit: 2.5,
  king: 0.5,
  // For keeping it as one of the last two.
  skipLate: 0,
  reverseLate: 0,
  attackLate: 0,
  waitLate: 0,
  demandLate: 0,
  wildLate: 0,
  suitLate: 0,
  // The hand that is left.
  sameSuit: 1,
  sameRank: 0.5,
  suits: 0.5,
  lastFollows: 0.5,
  namedSuit: 1,
  demanded: 1.5,
  demandedLast: 3,
  noDemand: 0,
  // The others.
  blocking: 1,
  blockingDanger: 3,
  attackDanger: 6,
  waitDanger: 6,
  demandDanger: 3,
  wildDanger: 2,
  attackNear: 1,
  waitNear: 1,
  unanswered: 1,
  leaderDanger: 1,
  twoPlayerTurn: 3,
  drawing: -6,
};

export type Weights = typeof WEIGHTS;
