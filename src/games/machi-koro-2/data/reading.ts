// Turns the contents of cards.json into cards, or reports the first fault with its place and cause.
import { among, checked, type Fault, oneShapeOf, only, refuseFaults, z } from "tablewright/tooling";
import { amount, cardFields, factsOf, idFaults, MAX_KINDS } from "../../machi-koro-common/data/fields";
import { type Card, type CardFile, type Effect, EMPTY_PURSE, ICONS, LANDMARK_IDS, MAX_TOTAL } from "./types";

const MAX_COPIES = 10;

const per = only({ kind: among(["icon"]), icon: among(ICONS) });
const effect = oneShapeOf<Effect>(
  "kind",
  {
    income: { coins: amount, per: per.optional() },
    stadium: { coins: amount },
    tax: { from: amount },
    trade: {},
  },
  only,
);
const entry = only({
  ...cardFields(ICONS, MAX_TOTAL),
  copies: z.int().min(1).max(MAX_COPIES).default(5),
  effect,
});
const file = only({ about: z.string().optional(), cards: z.array(entry).min(1).max(MAX_KINDS) });

function* cardFaults(cards: readonly Card[]): Generator<Fault> {
  for (const [index, { colour, effect }] of cards.entries()) {
    if (effect.kind !== "income" && colour !== "purple")
      yield [`cards[${index}].colour`, `a card with the effect ${effect.kind} must be purple`];
    if (effect.kind === "income" && effect.per !== undefined && colour === "red")
      yield [`cards[${index}].effect.per`, "a red card cannot count other cards"];
  }
  // The bank is the only source of coins that every game has.
  const isFromBank = ({ colour, cost, effect }: Card): boolean =>
    colour !== "red" && cost <= 1 && effect.kind === "income" && effect.per === undefined && effect.coins > 0;
  if (!cards.some(isFromBank))
    yield ["cards", "one must cost at most 1 and get plain coins from the bank, or a game might never end"];
}

export function cardsFrom(value: unknown, source: string): CardFile {
  const cards = checked(file, value, source).cards.map((card) => factsOf(card));
  refuseFaults(source, idFaults(cards, [...LANDMARK_IDS, EMPTY_PURSE]), cardFaults(cards));
  return { cards };
}
