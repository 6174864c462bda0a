import type { Chance } from "../../../engine/chance";
import { fields } from "../../../engine/characters";
import { asDealt } from "../../../engine/deal";
import type { Deal, Game, Ranking, Viewer } from "../../../engine/game";
import { at, range, recordOf } from "../../../engine/lists";
import { BOARD } from "../data/board";
import {
  COLOURS,
  HAND_SIZE,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type SideName,
  SIDES,
  TILE_COLOURS,
  TILES_PER_REGION,
} from "../data/types";
import { apply } from "./apply";
import { pileOf, refillDisplay, sorted } from "./cards";
import { check } from "./check";
import { fault } from "./faults";
import { finality } from "./finality";
import { emptyLand } from "./land";
import { cardsInPlay, REGION_IDS, sideFor } from "./map";
import { actors, automatic, legalMoves } from "./moves";
import { rankingOf } from "./scoring";
import { moveCodec, stateCodec } from "./stored";
import {
  type China,
  type Open,
  OPTIONS,
  type Options,
  type Player,
  type SeenPlayer,
  type Standing,
  type State,
  type View,
} from "./types";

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

/** With no card dealt and no tile laid. */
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

function setup(count: number, options: Options, chance: Chance, deal?: Deal): State {
  const state = bareState(count, options);
  state.deck = pileOf(COLOURS, cardsInPlay(count));
  chance.shuffle(state.deck);
  for (const player of state.players)
    player.hand = sorted(state.deck.splice(state.deck.length - HAND_SIZE, HAND_SIZE));
  refillDisplay(state, chance, []);
  state.startPlayer = chance.pick(count);
  state.current = state.startPlayer;
  if (options.bonusTiles) layTiles(state, chance, deal);
  return state;
}

function view(state: State, viewer: Viewer): View {
  const { options, phase, startPlayer, current, region, step, exhaustions, display, discards, land } = state;
  // Not before the first step of the scoring, since until then the last move can be taken back.
  const showsTiles = step > 0;
  const players = state.players.map(({ hand, tiles, supply, points }, seat): SeenPlayer => ({
    supply,
    points,
    cardCount: hand.length,
    tileCount: tiles.yellow + tiles.orange + tiles.green,
    hand: seat === viewer ? hand : undefined,
    tiles: seat === viewer || showsTiles ? tiles : undefined,
  }));
  const deckSize = state.deck.length;
  // prettier-ignore
  return { options, phase, startPlayer, current, region, step, exhaustions, display, discards, land, players, deckSize };
}

export function ranking({ phase, players }: Open & { players: readonly Standing[] }): Ranking | undefined {
  return phase === "over" ? rankingOf(players) : undefined;
}

export const china: Game<China> = {
  id: "china",
  rulesVersion: 1,
  minPlayers: MIN_PLAYERS,
  maxPlayers: MAX_PLAYERS,
  options: OPTIONS,
  stateCodec,
  moveCodec,
  dealOrder: REGION_IDS.concat(
    SIDES.flatMap((side) => REGION_IDS.flatMap((region) => bonusNames(side, region))),
  ),
  setup,
  players: (state) => state.players.length,
  actors,
  moves: legalMoves,
  automatic,
  check,
  apply,
  finality,
  view,
  result: ranking,
  fault,
};
