// The weights of the strong bot. `tablewright tune china` rewrites the numbers.

/** Most weights are in points. */
export const WEIGHTS = {
  // Regions.
  rivals: 0.732,
  houses: 0.926,
  leaderRoom: 0.469,
  presentRoom: 0.532,
  houseLead: 2.398,
  houseCost: 0.198,
  opening: 0.112,
  // Alliances.
  alliances: 1.286,
  seatsToCome: 0.348,
  seatsFilled: 0.88,
  emissaryLead: 6.472,
  ties: 0.59,
  absent: 0.628,
  emissaryCost: 0.126,
  lastEmissaries: 0.703,
  // Roads and tiles.
  pair: 0.665,
  three: 0.798,
  chain: 2.925,
  longer: 1.986,
  branch: 0.323,
  freeRoads: 0.156,
  blocking: 0.387,
  adjacent: 0.102,
  tile: 2.162,
  likeTiles: 0.297,
  surplusTiles: 0.47,
  openingTiles: 1.835,
  fortification: 4.23,
  // Cards.
  second: 1.722,
  spentPair: 0.054,
  done: -0.061,
  useful: 0.119,
  twin: 1.836,
  triplet: 0.164,
  besidePair: 0.178,
  deck: 0.811,
  exchange: -0.236,
};

export type Weights = typeof WEIGHTS;
