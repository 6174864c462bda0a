// The weights of the strong bot. `tablewright tune macao-cards` rewrites the numbers.

/** The weights are in percentage points of the chance to win. */
export const WEIGHTS = {
  // These value keeping a card of each power.
  skip: 0.955,
  reverse: 0.444,
  attack: 6.714,
  wait: 5.712,
  demand: 3.727,
  wild: 4.213,
  suit: -1.081,
  king: -0.477,
  // These are added when the card is one of the last two.
  skipLate: -0.525,
  reverseLate: 0.235,
  attackLate: 2.432,
  waitLate: -1.428,
  demandLate: -0.551,
  wildLate: 8.339,
  suitLate: -0.542,
  // These are added when it is the very last card.
  skipLast: 0,
  reverseLast: 0,
  attackLast: 2.795,
  waitLast: 0,
  demandLast: 5.269,
  wildLast: 9.815,
  suitLast: -1.21,
  // These rate the hand that is left after the play.
  suitGone: 0.438,
  namedAll: 1.898,
  demandedUnheld: -4.299,
  sameSuit: 0.386,
  sameRank: 0.164,
  suits: 1.161,
  lastFollows: 3.291,
  namedSuit: 0.674,
  demanded: 3.018,
  demandedLast: 18.381,
  noDemand: -0.317,
  // These apply only under the traditional rules.
  jackReady: 2.55,
  jackLast: 3.705,
  anAttack: 3.897,
  anAttackEarly: -2.224,
  aFour: 1.497,
  demandable: 0.491,
  kingBack: -3.066,
  kingFollowed: 4.174,
  scarceDemand: 7.025,
  // These rate the effect on the opponents.
  blocking: 3.966,
  blockingDanger: 1.136,
  strength: 0.624,
  attackLastCard: 4.616,
  attackDanger: 4.174,
  waitDanger: 0.376,
  demandDanger: 4.686,
  wildDanger: -0.03,
  attackNear: -2.222,
  waitNear: -0.181,
  unanswered: 8.204,
  leaderDanger: 4.195,
  twoPlayerTurn: 2.121,
};

export type Weights = typeof WEIGHTS;
