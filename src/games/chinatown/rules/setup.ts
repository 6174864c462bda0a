// Setting a game up, at its start or at the start of any phase.

import { ascending, type Chance, range, sum } from "tablewright";
import { BUSINESSES, FIRST_YEAR, NO_TILES, STARTING_CASH, TILES_IN_BOX } from "./data";
import { LOTS } from "./map";
import { deal, nextBuilder } from "./round";
import type { Options, Player, State } from "./state";

/** Whatever tiles nobody has are in the bag. */
type Position = Pick<State, "options" | "year" | "phase" | "startPlayer" | "board"> & {
  players: Pick<Player, "cash" | "tiles" | "dealt">[];
};

export function stateAt(position: Position, chance: Chance): State {
  const { options, year, phase, startPlayer, board } = position;
  const bag = { ...TILES_IN_BOX };
  for (const lot of LOTS) {
    const business = board.shops[lot];
    if (business !== undefined) bag[business] -= 1;
  }
  const players = position.players.map(({ cash, tiles, dealt }): Player => {
    for (const business of BUSINESSES) bag[business] -= tiles[business];
    return { cash, tiles, dealt: ascending(dealt), kept: undefined, ready: false, approached: [] };
  });
  const issued = sum(players.map(({ cash }) => cash));
  // prettier-ignore
  const state: State = {
    options, year, phase, startPlayer, board, players, bag, issued, builder: 0, offers: [], nextOffer: 1, placed: [],
  };
  if (phase === "keep") deal(state, chance);
  if (phase === "build") nextBuilder({ state, chance, log: () => undefined }, 0);
  return state;
}

export function setup(count: number, options: Options, chance: Chance): State {
  const players = range(count).map(() => ({ cash: STARTING_CASH, tiles: NO_TILES, dealt: [] }));
  const board = { owners: {}, shops: {} };
  return stateAt(
    { options, year: FIRST_YEAR, phase: "keep", startPlayer: chance.pick(count), board, players },
    chance,
  );
}
