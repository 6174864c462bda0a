// Turns the contents of cards.json into cards, or reports the first fault with its place and cause.
import { among, checked, type Fault, oneShapeOf, only, refuseFaults, z } from "tablewright/tooling";
import {
  amount,
  cardFields,
  cardId,
  factsOf,
  idFaults,
  MAX_KINDS,
} from "../../machi-koro-common/data/fields";
import { type CardId, type Colour, COLOURS } from "../../machi-koro-common/data/types";
import {
  type Card,
  type CardFile,
  type Condition,
  type Effect,
  type EffectKind,
  ICONS,
  LANDMARK_IDS,
  MAX_TOTAL,
  type Per,
  SETS,
} from "./types";

const landmarkCount = z.int().min(0).max(6);
const per = oneShapeOf<Per>(
  "kind",
  { icon: { icon: among(ICONS), everywhere: z.boolean().optional() }, card: { card: cardId } },
  only,
);
const paying = { coins: amount };

// prettier-ignore
const EFFECTS: Record<EffectKind, { keys: z.ZodRawShape; colours: readonly Colour[] }> = {
  income: { keys: { ...paying, per: per.optional(), closes: z.boolean().optional() }, colours: COLOURS },
  "all-coins": { keys: {}, colours: ["red"] },
  tuna: { keys: {}, colours: ["blue", "green"] },
  loan: { keys: { ...paying, advance: amount }, colours: ["green"] },
  demolish: { keys: paying, colours: ["green", "purple"] },
  give: { keys: paying, colours: ["green", "purple"] },
  stadium: { keys: paying, colours: ["purple"] },
  charge: { keys: paying, colours: ["purple"] },
  renovate: { keys: paying, colours: ["purple"] },
  tax: { keys: { from: amount }, colours: ["purple"] },
  publisher: { keys: {}, colours: ["purple"] },
  "tech-startup": { keys: {}, colours: ["purple"] },
  park: { keys: {}, colours: ["purple"] },
  trade: { keys: {}, colours: ["purple"] },
  activate: { keys: {}, colours: ["purple"] },
};

const entry = only({
  ...cardFields(ICONS, MAX_TOTAL),
  sets: z.array(among(SETS)).min(1).max(SETS.length).default(["base"]),
  effect: oneShapeOf<Effect>(
    "kind",
    Object.fromEntries(Object.entries(EFFECTS).map(([kind, { keys }]) => [kind, keys])),
    only,
  ),
  condition: oneShapeOf<Condition>(
    "kind",
    {
      harbor: {},
      "few-landmarks": { atMost: landmarkCount },
      "roller-landmarks": { atLeast: landmarkCount },
    },
    only,
  ).optional(),
});

const file = only({
  about: z.string().optional(),
  startingCards: z
    .array(cardId)
    .min(1)
    .max(10)
    .default(["wheat-field", "bakery"] as string[] as CardId[]),
  cards: z.array(entry).min(1).max(MAX_KINDS),
});

/** The conditions that a card's rule can be worded with. `none` stands for a card without one. */
function conditionsFor({ colour, effect }: Card): readonly string[] {
  if (effect.kind === "tuna") return ["harbor"];
  if (effect.kind === "all-coins") return ["roller-landmarks"];
  if (effect.kind !== "income" || effect.per !== undefined) return ["none"];
  return ["none", "harbor", colour === "red" ? "roller-landmarks" : "few-landmarks"];
}

function* cardFaults(card: Card, place: string, ids: readonly CardId[]): Generator<Fault> {
  const { colour, effect, condition } = card;
  const { colours } = EFFECTS[effect.kind];
  if (!colours.includes(colour))
    yield [`${place}.colour`, `a card with the effect ${effect.kind} must be ${colours.join(" or ")}`];
  const allowed = conditionsFor(card);
  if (!allowed.includes(condition?.kind ?? "none"))
    yield [`${place}.condition`, `with this effect and colour it must be ${allowed.join(" or ")}`];
  if (effect.kind !== "income") return;
  if (effect.per !== undefined && colour === "red")
    yield [`${place}.effect.per`, "a red card cannot count other cards"];
  if (effect.per?.kind === "card" && !ids.includes(effect.per.card))
    yield [`${place}.effect.per.card`, `there is no card ${effect.per.card}`];
  if (effect.closes === true && (effect.per?.kind !== "card" || colour === "purple"))
    yield [`${place}.effect.closes`, "only a blue or green card that pays for each copy of a card can close"];
}

/** Without such a card, a player could be left with no way to earn a coin. */
function earnsFromTheStart({ colour, lowest, effect, condition }: Card): boolean {
  const isPlain =
    effect.kind === "income" && effect.coins > 0 && effect.per === undefined && condition === undefined;
  return isPlain && colour !== "red" && lowest <= 6;
}

function* fileFaults({ cards, startingCards }: CardFile): Generator<Fault> {
  yield* idFaults(cards, [...LANDMARK_IDS, "city-hall", "diamine"]);
  const ids = cards.map(({ id }) => id);
  for (const [index, card] of cards.entries()) yield* cardFaults(card, `cards[${index}]`, ids);
  for (const [index, id] of startingCards.entries()) {
    const colour = cards.find((card) => card.id === id)?.colour;
    if (colour === undefined) yield [`startingCards[${index}]`, `there is no card ${id}`];
    if (colour === "purple")
      yield [`startingCards[${index}]`, `${id} is a major card, which nobody can start with`];
  }
  if (!cards.some((card) => startingCards.includes(card.id) && earnsFromTheStart(card)))
    yield [
      "startingCards",
      "one of them must be a blue or green card that pays plain coins on a roll of one die",
    ];
}

export function cardsFrom(value: unknown, source: string): CardFile {
  const { startingCards, cards } = checked(file, value, source);
  const read: CardFile = { startingCards, cards: cards.map((card) => factsOf(card)) };
  refuseFaults(source, fileFaults(read));
  return read;
}
