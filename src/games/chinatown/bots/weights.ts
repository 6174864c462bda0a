// What `strong` weighs. `tablewright tune chinatown` rewrites the numbers.

/** Most are in thousands of dollars. */
export const WEIGHTS = {
  // What waits for its use is guessed to bring so much in each later year.
  emptyLot: 1.006,
  emptyNeighbour: 0.947,
  wantedTile: 2.953,
  spareTile: 2.016,
  joinedShop: 2.042,
  patience: 1.328,
  // For each neighbour of a lot that could be kept.
  ownNeighbour: 17.217,
  keptNeighbour: 7.019,
  freeNeighbour: 2.44,
  rivalNeighbour: 3.055,
};

export type Weights = typeof WEIGHTS;
