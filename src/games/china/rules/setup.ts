// Setting a game up.

import { asDealt, at, type Chance, type Deal, fields, range, recordOf } from "tablewright";
import { BOARD } from "../data/board";
import { COLOURS, HAND_SIZE, type SideName, SIDES, TILE_COLOURS, TILES_PER_REGION } from "../data/types";
import { pileOf, refillDisplay, sorted } from "./cards";
import { emptyLand } from "./land";
import { cardsInPlay, REGION_IDS, sideFor } from "./map";
import type { Options, Player, State } from "./state";

function newPlayer({ fortifications }: Options): Player {
  const { supply } = BOARD;
  return {
    hand: [],
    supply: {
      house: supply.houses,
      emissary: supply.emissaries,
      fortification: fortifications ? supply.fortifications : 0,
    },
    tiles: recordOf(TILE_COLOURS, () => 0),
    points: { houses: 0, alliances: 0, roads: 0, tiles: 0 },
  };
}

/** Gives a state in which no card is dealt and no tile is laid yet. */
export function bareState(count: number, options: Options): State {
  const land = emptyLand(sideFor(count, options.side), count);
  const players = range(count).map(() => newPlayer(options));
  // prettier-ignore
  return {
    options, land, players, phase: "first", startPlayer: 0, current: 0, region: undefined, step: 0,
    exhaustions: 0, display: {}, discards: [], deck: [], hidden: {},
  };
}

/** Where a region's bonus tiles can start, each as "side-space". */
function bonusNames(side: SideName, region: string): string[] {
  return (BOARD.sides[side].bonusSpaces[region] ?? []).map((space) => `${side}-${space}`);
}

function layTiles({ land, hidden }: State, chance: Chance, deal: Deal | undefined): void {
  const tiles = pileOf(TILE_COLOURS, BOARD.bonusTiles);
  chance.shuffle(tiles);
  for (const region of asDealt(REGION_IDS, deal)) {
    const spaces = asDealt(bonusNames(land.side, region), deal).map((name) => at(fields(name, "-"), 1));
    chance.shuffle(spaces);
    for (let laid = 0; laid < TILES_PER_REGION; laid++) {
      const space = at(spaces, laid);
      land.tiles[space] = "hidden";
      hidden[space] = tiles.pop();
    }
  }
}

export function setup(count: number, options: Options, chance: Chance, deal?: Deal): State {
  const state = bareState(count, options);
  state.deck = pileOf(COLOURS, cardsInPlay(count));
  chance.shuffle(state.deck);
  for (const player of state.players)
    player.hand = sorted(state.deck.splice(state.deck.length - HAND_SIZE, HAND_SIZE));
  refillDisplay({ state, chance, log: () => undefined });
  state.startPlayer = chance.pick(count);
  state.current = state.startPlayer;
  if (options.bonusTiles) layTiles(state, chance, deal);
  return state;
}

export const DEAL_ORDER = REGION_IDS.concat(
  SIDES.flatMap((side) => REGION_IDS.flatMap((region) => bonusNames(side, region))),
);
