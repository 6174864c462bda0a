import type { Chance } from "../../../engine/chance";
import type { Game, Ranking, Viewer } from "../../../engine/game";
import { range } from "../../../engine/lists";
import { apply, finality } from "./apply";
import { check } from "./check";
import { FIRST_YEAR, MAX_PLAYERS, MIN_PLAYERS, NO_TILES, STARTING_CASH } from "./data";
import { fault } from "./faults";
import { actors, awaited, legalMoves } from "./moves";
import { stateAt } from "./positions";
import { rankingOf } from "./round";
import { moveCodec, stateCodec } from "./stored";
import {
  type Chinatown,
  OPTIONS,
  type Options,
  type State,
  type Town,
  type Trader,
  type View,
} from "./types";

function setup(count: number, options: Options, chance: Chance): State {
  const players = range(count).map(() => ({ cash: STARTING_CASH, tiles: NO_TILES, dealt: [] }));
  const board = { owners: {}, shops: {} };
  return stateAt(
    { options, year: FIRST_YEAR, phase: "keep", startPlayer: chance.pick(count), board, players },
    chance,
  );
}

function view(state: State, viewer: Viewer): View {
  const { options, year, phase, startPlayer, builder, board, offers, nextOffer, placed } = state;
  const players = state.players.map(({ tiles, ready, approached, cash, dealt, kept }, seat) => {
    const own = seat === viewer;
    return {
      tiles,
      ready,
      approached,
      hasChosen: kept !== undefined,
      cash: own || options.openCash || phase === "over" ? cash : undefined,
      dealt: own ? dealt : undefined,
      kept: own ? kept : undefined,
    };
  });
  return { options, year, phase, startPlayer, builder, board, players, offers, nextOffer, placed };
}

export function ranking({
  phase,
  board,
  players,
}: Town<Trader & { cash: number | undefined }>): Ranking | undefined {
  if (phase !== "over") return undefined;
  const cash = players.map((player) => player.cash ?? 0);
  return rankingOf(board, cash);
}

export const chinatown: Game<Chinatown> = {
  id: "chinatown",
  rulesVersion: 1,
  minPlayers: MIN_PLAYERS,
  maxPlayers: MAX_PLAYERS,
  options: OPTIONS,
  stateCodec,
  moveCodec,
  setup,
  players: (state) => state.players.length,
  actors,
  awaited,
  phase: ({ year, phase, builder }) => `${year} ${phase} ${builder}`,
  moves: legalMoves,
  check,
  apply,
  finality,
  view,
  result: ranking,
  fault,
};
