// Turns the contents of cards.json into cards, or reports the first fault with its place and cause.
import { isDeepStrictEqual } from "node:util";
import { checked, type Fault, refuseFaults, repeats } from "tablewright/tooling";
import { type CardsFile, cardsFile } from "./cards-schema";
import { CARD_TYPES, type CardSet, COLOURS } from "./types";

type Entries = CardsFile["cards"];

const TYPE_COUNTS = { office: 24, building: 44, person: 52 };
/** How many cards show each tribute, written as "gold-prestige". */
const TRIBUTE_COUNTS: Record<string, number> = { "0-0": 20, "1-1": 20, "2-2": 20, "0-1": 30, "1-2": 30 };

function* typeFaults(cards: Entries): Generator<Fault> {
  for (const type of CARD_TYPES) {
    const count = cards.filter((card) => card.type === type).length;
    if (count !== TYPE_COUNTS[type])
      yield ["cards", `there must be ${TYPE_COUNTS[type]} of the type ${type}, not ${count}`];
  }
}

function* officeFaults(cards: Entries): Generator<Fault> {
  const costs = new Map<string, string>();
  for (const [index, { id, type, cost: priced }] of cards.entries()) {
    if (type !== "office") continue;
    const colour = COLOURS.find((each) => priced.cost[each] === priced.size);
    const cost = `${priced.size} ${colour ?? ""}`;
    const other = costs.get(cost);
    if (colour === undefined)
      yield [`cards[${index}].cost`, `${id} is an office, so it costs a single colour`];
    if (other !== undefined)
      yield [`cards[${index}].cost`, `the offices ${other} and ${id} both cost ${cost}`];
    costs.set(cost, id);
  }
}

function* tributeFaults(cards: Entries): Generator<Fault> {
  const pairs = cards.map(({ tribute }) => `${tribute.gold}-${tribute.prestige}`);
  const known = Object.keys(TRIBUTE_COUNTS);
  for (const [index, pair] of pairs.entries())
    if (!known.includes(pair)) yield [`cards[${index}].tribute`, `${pair} is not one of ${known.join(", ")}`];
  for (const [pair, wanted] of Object.entries(TRIBUTE_COUNTS)) {
    const count = pairs.filter((each) => each === pair).length;
    if (count !== wanted)
      yield ["cards", `the tribute pair ${pair} must be on ${wanted} cards, not ${count}`];
  }
}

function* effectFaults(cards: Entries): Generator<Fault> {
  const sets = cards.flatMap(({ id, effect }) => (effect.kind === "endSet" ? [{ id, ...effect }] : []));
  for (const [index, { effect }] of cards.entries()) {
    const place = `cards[${index}].effect`;
    if (
      effect.kind === "trigger" &&
      effect.cardType !== undefined &&
      !["activate", "useCard"].includes(effect.on)
    )
      yield [`${place}.cardType`, `${effect.on} has no card, so it has no type`];
    if (effect.kind !== "endSet") continue;
    const [first, ...others] = sets.filter(({ set }) => set === effect.set);
    if (others.length === 0) yield [`${place}.set`, `no other card is of the set ${effect.set}`];
    if (first !== undefined && !isDeepStrictEqual(first.points, effect.points))
      yield [`${place}.points`, `they differ from those of ${first.id}, of the same set`];
    if (effect.points.length < Math.min(others.length + 1, 13))
      yield [`${place}.points`, `the set has ${others.length + 1} cards, and each count needs an entry`];
  }
}

export function cardsFrom(value: unknown, source: string): CardSet {
  const { cards } = checked(cardsFile, value, source);
  const ids = cards.map(({ id }) => id);
  refuseFaults(
    source,
    repeats(ids, (index) => `cards[${index}].id`),
    typeFaults(cards),
    officeFaults(cards),
    tributeFaults(cards),
    effectFaults(cards),
  );
  return {
    cards: cards.map(({ id, name, type, cost, tribute, phase, effect, text }, index) => {
      return { id, index, name, type, ...cost, tribute, phase, effect, text };
    }),
    ourOwn: cards.filter(({ provenance }) => provenance).length,
  };
}
