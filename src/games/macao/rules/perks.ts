// The combined effects of a player's active cards. Discounts add up, and the better of two rates applies.
import { recent } from "tablewright";
import type { Card, CardId, CardType, Cause, Colour, Effect, Good, LimitedAction } from "../data/types";
import { cardOf } from "./components";
import type { Player } from "./state";

export type CardOfKind<Kind extends Effect["kind"]> = Card & { effect: Extract<Effect, { kind: Kind }> };

export interface Perks {
  exchanges: CardOfKind<"exchange">[];
  triggers: CardOfKind<"trigger">[];
  dieGains: CardOfKind<"dieValueGain">[];
  skipsDraft: boolean;
  dieBonus: Partial<Record<Colour, number>>;
  dieAdjust: number;
  activationDiscount: Record<CardType, number>;
  quarterDiscount: number;
  quarterAnyColour: boolean;
  limits: Record<LimitedAction, number>;
  jokerChoices: number;
  furtherWallStep: number;
  shipRange: number;
  deliveryFactor: Partial<Record<Good, number>>;
  tributeDiscount: number;
  keeps: number;
  waived: Partial<Record<Cause, boolean>>;
}

function add(perks: Perks, card: Card): void {
  const { effect } = card;
  if (effect.kind === "exchange") perks.exchanges.push(card as CardOfKind<"exchange">);
  else if (effect.kind === "trigger") perks.triggers.push(card as CardOfKind<"trigger">);
  else if (effect.kind === "dieValueGain") perks.dieGains.push(card as CardOfKind<"dieValueGain">);
  else if (effect.kind === "skipDraft") perks.skipsDraft = true;
  else if (effect.kind === "dieBonus")
    perks.dieBonus[effect.colour] = (perks.dieBonus[effect.colour] ?? 0) + effect.cubes;
  else if (effect.kind === "dieAdjust") perks.dieAdjust = Math.max(perks.dieAdjust, effect.by);
  else if (effect.kind === "activationDiscount") perks.activationDiscount[effect.cardType] += effect.cubes;
  else if (effect.kind === "quarterDiscount") perks.quarterDiscount += effect.cubes;
  else if (effect.kind === "quarterAnyColour") perks.quarterAnyColour = true;
  else if (effect.kind === "extraAction") perks.limits[effect.action] += effect.times;
  else if (effect.kind === "jokerMultiplier")
    perks.jokerChoices = Math.max(perks.jokerChoices, effect.factor);
  else if (effect.kind === "wallStepCost")
    perks.furtherWallStep = Math.min(perks.furtherWallStep, effect.further);
  else if (effect.kind === "shipRange") perks.shipRange = Math.max(perks.shipRange, effect.steps);
  else if (effect.kind === "deliveryMultiplier")
    perks.deliveryFactor[effect.good] = Math.max(perks.deliveryFactor[effect.good] ?? 1, effect.factor);
  else if (effect.kind === "tributeDiscount") perks.tributeDiscount += effect.gold;
  else if (effect.kind === "keepCubes") perks.keeps += effect.cubes;
  else if (effect.kind === "waivePunish") perks.waived[effect.cause] = true;
}

function perksFrom(active: readonly CardId[]): Perks {
  const perks: Perks = {
    exchanges: [],
    triggers: [],
    dieGains: [],
    skipsDraft: false,
    dieBonus: {},
    dieAdjust: 0,
    activationDiscount: { office: 0, building: 0, person: 0 },
    quarterDiscount: 0,
    quarterAnyColour: false,
    limits: { takeQuarter: 1, advanceWall: 1, payTribute: 1 },
    jokerChoices: 1,
    furtherWallStep: 2,
    shipRange: 1,
    deliveryFactor: {},
    tributeDiscount: 0,
    keeps: 0,
    waived: {},
  };
  for (const id of active) add(perks, cardOf(id));
  return perks;
}

/** A bot tries out many lists of cards, beside those of the players. */
const LISTS_REMEMBERED = 40;
const rememberedPerks = recent(LISTS_REMEMBERED, perksFrom);

export function perksOf({ active }: Player): Perks {
  return rememberedPerks(active);
}
