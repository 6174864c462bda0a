// The weights of the strong bot. `tablewright tune china` rewrites the numbers.

/** Most weights are in points. */
export const WEIGHTS = {
  // Regions.
  rivals: 0.712,
  houses: 0.413,
  leaderRoom: 1.959,
  presentRoom: -0.304,
  houseLead: 14.757,
  houseCost: 0.171,
  opening: 1.337,
  // Alliances.
  alliances: 2.022,
  seatsToCome: -0.446,
  seatsFilled: 0.864,
  emissaryLead: 15.573,
  ties: 0.662,
  absent: 1.343,
  emissaryCost: -0.596,
  lastEmissaries: -0.537,
  // Roads and tiles.
  pair: 0.576,
  three: 0.869,
  chain: 6.808,
  longer: 2.038,
  branch: 0.622,
  freeRoads: 0.56,
  blocking: 0.01,
  adjacent: 0.258,
  tile: 4.92,
  likeTiles: 0.663,
  surplusTiles: 3.164,
  openingTiles: 1.91,
  // Fortifications.
  fortification: 8.621,
  doubling: 2.454,
  ownDoubled: 0.785,
  rivalDoubled: 0.772,
  doubledChain: -0.487,
  doubledGroup: 3.575,
  doubledRoads: 0.288,
  doubledGrowth: 0.617,
  // Cards.
  second: 1.983,
  spentPair: 0.959,
  done: 0.525,
  useful: 0.035,
  twin: 6.842,
  triplet: 0.012,
  besidePair: 1.972,
  deck: 0.733,
  exchange: -0.012,
};

export type Weights = typeof WEIGHTS;
