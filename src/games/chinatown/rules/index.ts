import {
  allMoves,
  at,
  defineRules,
  range,
  type Ranking,
  type Seat,
  type ToAct,
  type TypesOf,
  type Viewer,
  recent,
  spend,
} from "tablewright";
import { BUILD_MOVES } from "./build-moves";
import { MAX_PLAYERS, MIN_PLAYERS } from "./data";
import { fault } from "./faults";
import { KEEP_MOVES } from "./keep-moves";
import { partiesTo } from "./offers";
import { rankingOf } from "./round";
import { setup } from "./setup";
import { MAX_OFFERS, OPTIONS, State, type Town, type Trader, type View } from "./state";
import { TRADE_MOVES } from "./trade-moves";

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

export function ranking({ phase, board, players }: Town<Trader & { cash?: number }>): Ranking | undefined {
  if (phase !== "over") return undefined;
  const cash = players.map((player) => player.cash ?? 0);
  return rankingOf(board, cash);
}

const OFFER_COST = 300;
/** Every move asks several times who is awaited, and an offer never changes. */
const partiesOf = recent(2 * MAX_OFFERS, partiesTo);

/** While trading, the players who owe an answer to an offer come first. */
function awaitedInTrade({ players, offers }: State): Seat[] {
  spend(OFFER_COST * offers.length);
  const seats: Seat[] = [];
  const listed: Partial<Record<Seat, boolean>> = {};
  const add = (seat: Seat): void => {
    if (listed[seat] === undefined) seats.push(seat);
    listed[seat] = true;
  };
  for (const { transfers, accepted } of offers)
    for (const seat of partiesOf(transfers))
      if (listed[seat] === undefined && !accepted.includes(seat)) add(seat);
  players.forEach(({ ready }, seat) => {
    if (!ready) add(seat);
  });
  return seats;
}

function toAct(state: State): ToAct<never> {
  const { year, phase, builder, players } = state;
  const seats = phase === "over" ? [] : phase === "build" ? [builder] : range(players.length);
  const due: ToAct<never> = { seats, phase: `${year} ${phase} ${builder}` };
  if (phase === "keep") due.waitingFor = seats.filter((seat) => at(players, seat).kept === undefined);
  if (phase === "trade") due.waitingFor = awaitedInTrade(state);
  return due;
}

export const chinatown = defineRules({
  id: "chinatown",
  players: [MIN_PLAYERS, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: allMoves(KEEP_MOVES, TRADE_MOVES, BUILD_MOVES),
  setup,
  toAct,
  view,
  result: ranking,
  playerCount: ({ players }) => players.length,
  fault,
});

export type Chinatown = TypesOf<typeof chinatown>;
export type Move = Chinatown["move"];
