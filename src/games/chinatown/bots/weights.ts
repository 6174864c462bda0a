// What `strong` weighs. `tablewright tune chinatown` rewrites the numbers.

/** Most are in thousands of dollars. */
export const WEIGHTS = {
  // These estimate what an unused lot or tile will earn in each later year.
  emptyLot: 1.396,
  emptyNeighbour: 1.012,
  wantedTile: 3.18,
  spareTile: 2.148,
  joinedShop: 3.258,
  patience: 0.73,
  // These score each neighbour of a lot that could be kept.
  ownNeighbour: 20.131,
  keptNeighbour: 9.07,
  freeNeighbour: 3.423,
  rivalNeighbour: 2.809,
};

export type Weights = typeof WEIGHTS;
