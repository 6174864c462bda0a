import type { Chance } from "../../../engine/chance";
import { list, oneOf, struct, whole } from "../../../engine/codec";
import type { Seat } from "../../../engine/game";
import { ascending, sum } from "../../../engine/lists";
import type { Positions } from "../../../engine/rules-runner";
import { BUSINESSES, MAX_PLAYERS, TILES_IN_BOX } from "./data";
import { LOTS } from "./map";
import { deal, nextBuilder } from "./round";
import { boardCodec, chinatownOptionsCodec, lotsCodec, seatCodec, tilesCodec, yearCodec } from "./stored";
import {
  type Board,
  type Chinatown,
  type Options,
  type Phase,
  PHASES,
  type Player,
  type State,
} from "./types";

export type Holdings = Pick<Player, "cash" | "tiles" | "dealt">;

/** The start of a phase. Whatever tiles nobody has are in the bag. */
export interface Position {
  options: Options;
  year: number;
  phase: Phase;
  startPlayer: Seat;
  board: Board;
  players: Holdings[];
}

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
  if (phase === "build") nextBuilder(state, 0, chance, []);
  return state;
}

const holdingsCodec = struct<Holdings>()([
  ["cash", whole],
  ["tiles", tilesCodec],
  ["dealt", lotsCodec],
]);

export const positions: Positions<Chinatown, Position> = {
  codec: struct<Position>()([
    ["options", chinatownOptionsCodec],
    ["year", yearCodec],
    ["phase", oneOf(PHASES)],
    ["startPlayer", seatCodec],
    ["board", boardCodec],
    ["players", list(holdingsCodec, MAX_PLAYERS)],
  ]),
  load: stateAt,
};
