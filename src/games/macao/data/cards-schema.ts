// The form of cards.json, and its limits.
import { sum } from "tablewright";
import { among, having, oneShapeOf, only, z, fileId as id, fileWords as words } from "tablewright/tooling";
import { cost, cubes, ownDesign } from "./fields";
import { type Bundle, CARD_TYPES, COLOURS, type Effect, GOODS, ROSE_SLOTS } from "./types";

const MAX_CARDS = 500;
const LIMITED = ["takeQuarter", "advanceWall", "payTribute"];

const upTo = (max: number): z.ZodInt => z.int().min(1).max(max);
const amount = (max: number): z.ZodType<number | undefined> => z.int().min(0).max(max).optional();
const points = z.int().min(0).max(99);

const PARTS = {
  cubes: cubes.optional(),
  anyCubes: amount(6),
  gold: amount(20),
  prestige: amount(20),
  shipSteps: amount(9),
  wallSteps: amount(9),
};

/** Reads a bundle that may have only these parts. */
function bundle(...parts: (keyof Bundle)[]): z.ZodType<Bundle> {
  const shape = Object.fromEntries(parts.map((part) => [part, PARTS[part]])) as typeof PARTS;
  return only(shape).transform((given) => ({
    cubes: COLOURS.flatMap((colour) => Array.from({ length: given.cubes?.[colour] ?? 0 }, () => colour)),
    anyCubes: given.anyCubes ?? 0,
    gold: given.gold ?? 0,
    prestige: given.prestige ?? 0,
    shipSteps: given.shipSteps ?? 0,
    wallSteps: given.wallSteps ?? 0,
  }));
}

function gain(...parts: (keyof Bundle)[]): z.ZodType<Bundle> {
  return bundle(...parts).refine(
    ({ cubes: fixed, ...amounts }) => fixed.length + sum(Object.values(amounts)) > 0,
    "it gives nothing",
  );
}

const condition = among(["firstOnWall", "lastOnWall", "shipInPort"]).optional();
const cardType = among(CARD_TYPES);
const usesOrEach = z.union([upTo(6), among(["each"])], { error: 'it must be 1 to 6, or "each"' });

const EFFECTS: Record<Effect["kind"], z.ZodRawShape> = {
  exchange: {
    pay: bundle("cubes", "anyCubes", "gold"),
    gain: gain("cubes", "anyCubes", "gold", "prestige", "shipSteps", "wallSteps"),
    uses: upTo(6),
    if: condition,
  },
  trigger: {
    on: among([...LIMITED, "activate", "deliver", "useCard"]),
    cardType: cardType.optional(),
    gain: gain("cubes", "gold", "prestige", "shipSteps", "wallSteps"),
    uses: usesOrEach,
  },
  skipDraft: {},
  dieBonus: { colour: among(COLOURS), cubes: upTo(6) },
  dieValueGain: { value: upTo(ROSE_SLOTS), gain: gain("gold", "prestige"), uses: usesOrEach },
  dieAdjust: { by: upTo(ROSE_SLOTS - 1) },
  activationDiscount: { cardType, cubes: upTo(4) },
  quarterDiscount: { cubes: upTo(4) },
  quarterAnyColour: {},
  extraAction: { action: among(LIMITED), times: upTo(6) },
  jokerMultiplier: { factor: upTo(6) },
  wallStepCost: { further: z.int().min(0).max(1) },
  shipRange: { steps: upTo(9) },
  deliveryMultiplier: { good: among(GOODS), factor: upTo(6) },
  tributeDiscount: { gold: upTo(12) },
  keepCubes: { cubes: upTo(9) },
  waivePunish: { cause: among(["overflow", "emptySupply", "endTableau"]) },
  endFixed: { points, if: condition },
  endPer: {
    // prettier-ignore
    count: among(["quarters", "largestGroup", "offices", "buildings", "persons", "gold", "delivered", "deliveredKinds"]),
    per: upTo(20),
    points,
    max: points.optional(),
  },
  endSet: { set: id, points: z.array(points).min(1).max(13) },
};

export const EFFECT_KINDS = Object.keys(EFFECTS);

const card = only({
  id,
  name: words(28),
  type: cardType,
  cost: cost(4),
  tribute: only({ gold: z.int(), prestige: z.int() }),
  phase: among(["cards", "dice", "actions", "end"]),
  effect: oneShapeOf<Effect>("kind", EFFECTS, only),
  text: words(160),
  provenance: ownDesign("name", "effect", "cost"),
  note: z.string().optional(),
});

export const cardsFile = having({
  colours: z.array(among(COLOURS)).optional(),
  goods: z.array(among(GOODS)).optional(),
  cards: z.array(card).max(MAX_CARDS),
});

export type CardsFile = z.output<typeof cardsFile>;
