import { allMoves, defineRules, type MoveIn, type TypesOf } from "tablewright";
import { MAX_PLAYERS, MIN_PLAYERS } from "../data/types";
import { ACTION_MOVES } from "./action-moves";
import { TERMS } from "./action-terms";
import { CARD_IDS, QUARTER_IDS } from "./components";
import { fault } from "./faults";
import { actors } from "./play";
import { ROUND_MOVES } from "./round-moves";
import { ranking } from "./scoring";
import { setup } from "./setup";
import { OPTIONS, State, type View } from "./state";

function view(state: State): View {
  // prettier-ignore
  return {
    options: state.options, round: state.round, phase: state.phase, queue: state.queue, wallOrder: state.wallOrder,
    players: state.players, tiles: state.tiles, deliveries: state.deliveries, offices: state.offices, row: state.row,
    discards: state.discards, tribute: state.tribute, dice: state.dice, turn: state.turn,
  };
}

export function automatic({ phase }: View): { move: "reveal" | "roll" | "score" } | undefined {
  if (phase === "reveal" || phase === "roll") return { move: phase };
  return phase === "scoring" ? { move: "score" } : undefined;
}

export const macao = defineRules({
  id: "macao",
  players: [MIN_PLAYERS, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: allMoves(ROUND_MOVES, ACTION_MOVES),
  dealOrder: CARD_IDS.concat(QUARTER_IDS),
  setup,
  toAct: (state) => ({
    seats: actors(state),
    // A discard counts as part of the draft, so that its player is not told twice that it is their turn.
    phase: `${state.round} ${state.phase === "overflow" ? "draft" : state.phase}`,
    automatic: automatic(state),
  }),
  view,
  result: ranking,
  playerCount: ({ players }) => players.length,
  fault,
});

export type Macao = TypesOf<typeof macao>;
export type Move = Macao["move"];
export type Action = MoveIn<typeof ACTION_MOVES>;

export const PASS: Action = { move: "pass", keep: [] };
export const DELIVER: Action = { move: "deliver" };

export function isAction(move: Move): move is Action {
  return TERMS[move.move] !== undefined;
}
