import {
  at,
  type Chance,
  type Deal,
  defineRules,
  placesByFewest,
  range,
  type Ranking,
  type TypesOf,
  type Viewer,
} from "tablewright";
import { type Card, cardsFor, sorted } from "./cards";
import { fault } from "./faults";
import { MOVES } from "./moves";
import { HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, type Options, OPTIONS, State, type View } from "./state";
import { turnStartingCard } from "./stock";

function setup(players: number, options: Options, chance: Chance, deal?: Deal): State {
  const dealer = deal?.dealer ?? chance.pick(players);
  const stock = cardsFor(players, options.jokers);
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
    pending: undefined, exposed: undefined, drawn: undefined, standsFor: undefined, inSet: 0,
  };
  turnStartingCard(state);
  return state;
}

export function view(state: State, viewer: Viewer): View {
  const {
    options,
    phase,
    dealer,
    current,
    clockwise,
    pile,
    pending,
    waits,
    exposed,
    reshuffles,
    standsFor,
    inSet,
  } = state;
  const hands: View["hands"] = {};
  const counts = state.hands.map((hand, seat) => {
    if (seat === viewer || phase === "over") hands[seat] = hand;
    return hand.length;
  });
  const drawn = viewer === current ? state.drawn : undefined;
  const stockSize = state.stock.length;
  // prettier-ignore
  return { options, phase, dealer, current, clockwise, pile, pending, waits, exposed, reshuffles, standsFor, inSet, counts, stockSize, hands, drawn };
}

export function ranking({ phase, counts }: View): Ranking | undefined {
  return phase === "over" ? placesByFewest(counts) : undefined;
}

export const macaoCards = defineRules({
  id: "macao-cards",
  players: [MIN_PLAYERS, MAX_PLAYERS],
  options: OPTIONS,
  state: State,
  moves: MOVES,
  setup,
  toAct: ({ phase, current, exposed, hands }) => {
    if (phase === "over") return undefined;
    // While a player can be caught everyone may act, though play waits for only one.
    return exposed === undefined
      ? current
      : { seats: range(hands.length), waitingFor: [current], isRace: true };
  },
  view,
  result: ({ phase, hands }) =>
    phase === "over" ? placesByFewest(hands.map((hand) => hand.length)) : undefined,
  playerCount: ({ hands }) => hands.length,
  fault,
});

export type MacaoCards = TypesOf<typeof macaoCards>;
export type Move = MacaoCards["move"];

export const PASS: Move = { move: "pass" };
export const ACCEPT: Move = { move: "accept" };
export const CALL: Move = { move: "call" };
export const CATCH: Move = { move: "catch" };
