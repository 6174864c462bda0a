import type { Chance } from "../../../engine/chance";
import type { Deal, Finality, Game, Ranking, Seat, Viewer } from "../../../engine/game";
import { at, placesByFewest, range } from "../../../engine/lists";
import type { Positions } from "../../../engine/rules-runner";
import { apply, seatAfter } from "./apply";
import { aimsBack, type Card, cardsFor, powerOf, sorted } from "./cards";
import { checkIn, isMisannounced } from "./check";
import { fault } from "./faults";
import { legalMoves } from "./moves";
import { turnStartingCard } from "./stock";
import { moveCodec, stateCodec } from "./stored";
import {
  HAND_SIZE,
  type MacaoCards,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Move,
  OPTIONS,
  type Options,
  type State,
  type View,
} from "./types";

function setup(players: number, options: Options, chance: Chance, deal?: Deal): State {
  const dealer = deal?.dealer ?? chance.pick(players);
  const stock = cardsFor(players);
  chance.shuffle(stock);
  const dealt = range(players).map((): Card[] => []);
  for (let count = 1; count <= HAND_SIZE * players; count++) {
    at(dealt, (dealer + count) % players).push(at(stock, stock.length - 1));
    stock.pop();
  }
  // prettier-ignore
  const state: State = {
    options, phase: "turn", dealer, current: (dealer + 1) % players, clockwise: true,
    hands: dealt.map((hand) => sorted(hand)), stock, pile: [], waits: dealt.map(() => 0), reshuffles: 0,
    pending: undefined, exposed: undefined, drawn: undefined,
  };
  turnStartingCard(state);
  return state;
}

export function view(state: State, viewer: Viewer): View {
  const { options, phase, dealer, current, clockwise, pile, pending, waits, exposed, reshuffles } = state;
  const hands: View["hands"] = {};
  const counts = state.hands.map((hand, seat) => {
    if (seat === viewer || phase === "over") hands[seat] = hand;
    return hand.length;
  });
  const drawn = viewer === current ? state.drawn : undefined;
  const stockSize = state.stock.length;
  // prettier-ignore
  return { options, phase, dealer, current, clockwise, pile, pending, waits, exposed, reshuffles, counts, stockSize, hands, drawn };
}

export function ranking({ phase, counts }: View): Ranking | undefined {
  return phase === "over" ? placesByFewest(counts) : undefined;
}

function awaited({ phase, current }: State): Seat[] {
  return phase === "over" ? [] : [current];
}

/** A move reveals if it has anyone draw, or ends the game and so shows the hands. */
function finality(state: State, seat: Seat, move: Move): Finality {
  const { ruleSet } = state.options;
  if (move.move === "call") return "undoable";
  if (move.move === "pass") return "final";
  if (move.move === "accept") return state.pending?.kind === "wait" ? "final" : "revealing";
  if (move.move !== "play") return "revealing";
  const target = seatAfter(state, seat, aimsBack(move.card, ruleSet) ? -1 : 1);
  const hitsAtOnce = powerOf(move.card, ruleSet) === "attack" && at(state.waits, target) > 0;
  return hitsAtOnce || isMisannounced(state, move) || at(state.hands, seat).length === 1
    ? "revealing"
    : "final";
}

export const macaoCards: Game<MacaoCards> = {
  id: "macao-cards",
  rulesVersion: 1,
  minPlayers: MIN_PLAYERS,
  maxPlayers: MAX_PLAYERS,
  options: OPTIONS,
  stateCodec,
  moveCodec,
  setup,
  dealer: (state) => state.dealer,
  players: (state) => state.hands.length,
  actors: (state) => (state.exposed === undefined ? awaited(state) : range(state.hands.length)),
  awaited,
  isRace: (state) => state.exposed !== undefined,
  moves: (state, seat) => legalMoves(view(state, seat), seat),
  check: (state, seat, move) => checkIn(view(state, seat), seat, move),
  apply,
  finality,
  view,
  result: (state) => (state.phase === "over" ? ranking(view(state, "spectator")) : undefined),
  fault,
};

/** A scenario's position is a whole state. With no pile, its starting card is still to be turned. */
export const positions: Positions<MacaoCards, State> = {
  codec: stateCodec,
  load: (state) => {
    if (state.pile.length === 0) turnStartingCard(state);
    return state;
  },
};
