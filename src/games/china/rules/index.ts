import { allMoves, defineRules, type Ranking, type TypesOf, type Viewer } from "tablewright";
import { MAX_PLAYERS, MIN_PLAYERS } from "../data/types";
import { CARD_MOVES } from "./card-moves";
import { fault } from "./faults";
import { SCORING_MOVES } from "./final";
import { PLACING_MOVES } from "./placing-moves";
import { rankingOf } from "./scoring";
import { DEAL_ORDER, setup } from "./setup";
import { type Open, OPTIONS, type SeenPlayer, type Standing, State, type View } from "./state";

function view(state: State, viewer: Viewer): View {
  const { options, phase, startPlayer, current, region, step, exhaustions, display, discards, land } = state;
  // Tiles stay secret until the first scoring step, because the last move can be undone until then.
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

export const china = defineRules({
  id: "china",
  players: [MIN_PLAYERS, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: allMoves(PLACING_MOVES, CARD_MOVES, SCORING_MOVES),
  dealOrder: DEAL_ORDER,
  setup,
  toAct: ({ phase, current }) => {
    if (phase === "final") return { seats: [current], automatic: { move: "score" as const } };
    return phase === "over" ? undefined : current;
  },
  view,
  result: ranking,
  playerCount: ({ players }) => players.length,
  fault,
});

export type China = TypesOf<typeof china>;
export type Move = China["move"];
export type Placement = Extract<Move, { move: "place" }>;
