// What `strong` weighs. `tablewright tune chinatown` rewrites the numbers.

/** Most are in thousands of dollars. */
export const WEIGHTS = {
  // What waits for its use is guessed to bring so much in each later year.
  emptyLot: 5,
  emptyNeighbour: 1,
  wantedTile: 5,
  spareTile: 1.5,
  joinedShop: 4,
  growth: 0.2,
  patience: 1,
  // For each neighbour of a lot that could be kept.
  ownNeighbour: 10,
  keptNeighbour: 6,
  freeNeighbour: 2,
  rivalNeighbour: 3,
  keptWorth: 0.3,
};

export type Weights = typeof WEIGHTS;
