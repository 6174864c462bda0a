// What `strong` weighs. `tablewright tune macao-cards` rewrites the numbers.

/** All are in one unit, about the worth of a card that can follow. */
export const WEIGHTS = {
  // For keeping a card of each power.
  skip: 0.752,
  reverse: 0.292,
  attack: 2.318,
  wait: 0.651,
  demand: 1.149,
  wild: 2.707,
  suit: 0.899,
  king: 0.245,
  // For keeping it as one of the last two.
  skipLate: 0.079,
  reverseLate: 0.096,
  attackLate: -0.348,
  waitLate: 0.528,
  demandLate: -0.085,
  wildLate: -1.002,
  suitLate: -0.075,
  // The hand that is left.
  sameSuit: 0.218,
  sameRank: 0.061,
  suits: 0.159,
  lastFollows: 1.193,
  namedSuit: 2.535,
  demanded: 1.655,
  demandedLast: 12.156,
  noDemand: 0.028,
  // Under the traditional rules.
  jackReady: 1.744,
  jackLast: -0.009,
  queenLast: 0.225,
  anAttack: 1.57,
  aFour: 0.758,
  demandable: 0.059,
  kingBack: 1.14,
  kingFollowed: 3.805,
  scarceDemand: 1.117,
  // The others.
  blocking: 2.242,
  blockingDanger: 3.689,
  attackDanger: 6.687,
  waitDanger: 0.697,
  demandDanger: 4.333,
  wildDanger: 0.597,
  attackNear: 1.021,
  waitNear: 1.325,
  unanswered: 1.571,
  leaderDanger: -0.012,
  twoPlayerTurn: 1.896,
  drawing: -5.031,
};

export type Weights = typeof WEIGHTS;
