// What `strong` weighs. `tablewright tune macao-cards` rewrites the numbers.

/** All are in one unit, about the worth of a card that can follow. */
export const WEIGHTS = {
  // For keeping a card of each power.
  skip: 0.955,
  reverse: 0.444,
  attack: 3.951,
  wait: 0.499,
  demand: 2.361,
  wild: 4.3,
  suit: 0.498,
  king: -0.416,
  // For keeping it as one of the last two.
  skipLate: -0.525,
  reverseLate: 0.235,
  attackLate: -0.4,
  waitLate: 0.579,
  demandLate: 0.545,
  wildLate: 0.212,
  suitLate: -0.044,
  // The hand that is left.
  sameSuit: 0.538,
  sameRank: 0.11,
  suits: 0.118,
  lastFollows: 0.387,
  namedSuit: 1.738,
  demanded: 1.891,
  demandedLast: 18.528,
  noDemand: -0.123,
  // Under the traditional rules.
  jackReady: 1.571,
  jackLast: 0.208,
  queenLast: 0.06,
  anAttack: 2.457,
  aFour: 1.399,
  demandable: 0.382,
  kingBack: 0.286,
  kingFollowed: 6.75,
  scarceDemand: 1.427,
  // The others.
  blocking: 3.601,
  blockingDanger: 2.352,
  attackDanger: 6.714,
  waitDanger: 0.606,
  demandDanger: 5.491,
  wildDanger: -0.176,
  attackNear: 2.628,
  waitNear: 0.082,
  unanswered: 1.045,
  leaderDanger: 0.301,
  twoPlayerTurn: 2.121,
  drawing: -7.878,
};

export type Weights = typeof WEIGHTS;
