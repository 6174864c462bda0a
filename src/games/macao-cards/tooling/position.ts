// A scenario's position, made into a whole state. docs/scenarios.md describes it.
import { at, sum } from "tablewright";
import { among, jsonReader, only, z } from "tablewright/tooling";
import { type Card, cardsFor, JOKER, MAX_CARDS, powerOf, sorted } from "../rules/cards";
import { fault } from "../rules/faults";
import {
  Cards,
  HAND_SIZE,
  MAX_PLAYERS,
  MAX_RESHUFFLES,
  MIN_PLAYERS,
  type Options,
  Pending,
  SeatNumber,
  SuitCardName,
  type State,
} from "../rules/state";
import { turnStartingCard } from "../rules/stock";

const SIGNS: Partial<Record<string, string>> = { "♠": "S", "♥": "H", "♣": "C", "♦": "D" };
const MAX_COUNT = 100;

/** A card may be written "10H" or "10♥". Editors add a variation selector to the sign. */
export function respell(word: string): string {
  return word.replace(/([♠♥♣♦])[\uFE0E\uFE0F]?$/u, (_all, sign: string) => SIGNS[sign] ?? "");
}

const cards = jsonReader(Cards, { respell });
const seat = jsonReader(SeatNumber);

const player = only({
  hand: cards.optional(),
  more: z.int().min(0).max(MAX_CARDS).optional(),
  waits: z.int().min(0).max(MAX_COUNT).default(0),
});

const outline = only({
  players: z.array(player).min(MIN_PLAYERS).max(MAX_PLAYERS),
  current: seat.default(0),
  clockwise: z.boolean().default(true),
  pile: cards.default([]),
  stock: cards.default([]),
  rest: z.union([seat, among(["stock", "pile"])], { error: "it is stock, pile or a seat" }).default("stock"),
  pending: jsonReader(Pending, { strict: true }).nullish(),
  standsFor: jsonReader(SuitCardName, { respell }).nullish(),
  exposed: seat.nullish(),
  reshuffles: z.int().min(0).max(MAX_RESHUFFLES).default(0),
});

type Given = z.output<typeof outline>;

/** Gives the cards that the position does not name, or else the first card that it names too often. */
function unnamed({ players, pile, stock }: Given, { jokers }: Options): Card[] | Card {
  const left = cardsFor(players.length, jokers);
  for (const named of [...players.flatMap(({ hand = [] }) => hand), ...pile, ...stock]) {
    if (!left.includes(named)) return named;
    left.splice(left.indexOf(named), 1);
  }
  return left;
}

function stateFrom(given: Given, options: Options): State | string {
  const { players, current, clockwise, rest, reshuffles } = given;
  const left = unnamed(given, options);
  if (left === JOKER && !options.jokers) return "a joker needs the option jokers";
  if (typeof left === "string") return `${players.length} players have not so many of the card ${left}`;
  const wanted = players.map(({ hand, more }) => more ?? (hand === undefined ? HAND_SIZE : 0));
  if (sum(wanted) > left.length) return "there are not enough cards for the hands";
  const hands = players.map(({ hand = [] }, index) => [...hand, ...left.splice(0, at(wanted, index))]);
  if (typeof rest === "number" && hands[rest]?.push(...left) === undefined)
    return `there is no seat ${rest} for the rest`;
  const pile = rest === "pile" ? [...left, ...given.pile] : given.pile;
  const stock = [...given.stock, ...(rest === "stock" ? left : [])].reverse();
  if (pile.length === 0 && stock.every((each) => powerOf(each, options) !== "plain"))
    return "with no pile, the stock needs a plain card to start one";
  // prettier-ignore
  const state: State = {
    options, phase: "turn", dealer: players.length - 1, current, clockwise, pile, stock, reshuffles,
    hands: hands.map(sorted), waits: players.map(({ waits }) => waits),
    pending: given.pending ?? undefined, exposed: given.exposed ?? undefined, drawn: undefined,
    standsFor: given.standsFor ?? undefined, inSet: 0,
  };
  if (pile.length === 0) turnStartingCard(state);
  return fault(state) ?? state;
}

export function position(options: Options): z.ZodType<State> {
  return outline.transform((given, context) => {
    const state = stateFrom(given, options);
    if (typeof state !== "string") return state;
    context.addIssue({ code: "custom", message: state });
    return z.NEVER;
  });
}
