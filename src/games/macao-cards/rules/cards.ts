// The pack, and what each card does in each rule set.
import { at } from "tablewright";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
export type Rank = (typeof RANKS)[number];

/** Black and red alternate, so that the suits of a sorted hand are easy to tell apart. */
export const SUITS = ["spades", "hearts", "clubs", "diamonds"] as const;
export type Suit = (typeof SUITS)[number];

export const RULE_SETS = ["basic", "traditional"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** What a jack can demand. */
export const DEMANDED_RANKS: readonly Rank[] = ["5", "6", "7", "8", "9", "10"];
export type Choice = Rank | "none" | Suit;
export const DEMANDS = (DEMANDED_RANKS as readonly Choice[]).concat(["none"]);

const INITIALS = ["S", "H", "C", "D"] as const;
/** Any card but a joker. */
export type SuitCard = `${Rank}${(typeof INITIALS)[number]}`;
export const JOKER = "JOKER";
export type Card = SuitCard | typeof JOKER;
const JOKERS_IN_A_PACK = 2;

export interface Face {
  rank: Rank;
  suit: Suit;
  /** Its place in a sorted pack. */
  order: number;
}

/** The pack is in sorted order. */
export const PACK: SuitCard[] = [];
export const FACES = {} as Record<SuitCard, Face>;
SUITS.forEach((suit, index) => {
  for (const rank of RANKS) {
    const card: SuitCard = `${rank}${at(INITIALS, index)}`;
    FACES[card] = { rank, suit, order: PACK.length };
    PACK.push(card);
  }
});

/** Each different card once, in sorted order. */
export const EVERY_CARD = (PACK as Card[]).concat([JOKER]);
export const MAX_CARDS = 2 * (PACK.length + JOKERS_IN_A_PACK);

export function orderOf(card: Card): number {
  return card === JOKER ? PACK.length : FACES[card].order;
}

export function withoutJokers(cards: readonly Card[]): SuitCard[] {
  return cards.filter((card) => card !== JOKER);
}

export function packsFor(players: number): number {
  return players > 4 ? 2 : 1;
}

export function copiesOf(card: Card, players: number, hasJokers: boolean): number {
  return packsFor(players) * (card !== JOKER ? 1 : hasJokers ? JOKERS_IN_A_PACK : 0);
}

export function cardsFor(players: number, hasJokers: boolean): Card[] {
  const cards: Card[] = packsFor(players) === 1 ? PACK.slice() : PACK.concat(PACK);
  for (let left = copiesOf(JOKER, players, hasJokers); left > 0; left--) cards.push(JOKER);
  return cards;
}

/** This is a counting sort, because comparing the cards of a large hand would not fit in a frame on MoonSharp. */
export function sorted(cards: readonly Card[]): Card[] {
  const copies: Partial<Record<Card, number>> = {};
  for (const card of cards) copies[card] = (copies[card] ?? 0) + 1;
  const hand: Card[] = [];
  for (const card of EVERY_CARD) for (let left = copies[card] ?? 0; left > 0; left--) hand.push(card);
  return hand;
}

export function isRed(card: Card): boolean {
  const suit = card === JOKER ? undefined : FACES[card].suit;
  return suit === "hearts" || suit === "diamonds";
}

export function matches(card: SuitCard, top: SuitCard): boolean {
  return FACES[card].rank === FACES[top].rank || FACES[card].suit === FACES[top].suit;
}

export type Power =
  "plain" | "skip" | "reverse" | "attack" | "wait" | "demand" | "wild" | "suit" | "cancel" | "joker";

/** The options that decide what a card does. */
export interface CardRules {
  ruleSet: RuleSet;
  kingsCancel: boolean;
}

const POWERS: Record<RuleSet, Partial<Record<Rank | Card, Power>>> = {
  basic: { "4": "skip", "10": "reverse" },
  traditional: {
    "2": "attack",
    "3": "attack",
    "4": "wait",
    J: "demand",
    Q: "wild",
    KH: "attack",
    KS: "attack",
    A: "suit",
  },
};

export function powerOf(card: Card, { ruleSet, kingsCancel }: CardRules): Power {
  if (card === JOKER) return "joker";
  if (kingsCancel && ruleSet === "traditional" && (card === "KC" || card === "KD")) return "cancel";
  return POWERS[ruleSet][card] ?? POWERS[ruleSet][FACES[card].rank] ?? "plain";
}

/** Gives the number of cards that an attack card makes its target draw. */
export function strengthOf(card: SuitCard): number {
  const { rank } = FACES[card];
  return rank === "2" ? 2 : rank === "3" ? 3 : 5;
}

export function aimsBack(card: Card, { ruleSet }: CardRules): boolean {
  return card === "KS" && ruleSet === "traditional";
}

/** Lists what the player of this card must choose from. Most cards need no choice. */
export function choicesFor(card: Card, rules: CardRules): readonly Choice[] {
  const power = powerOf(card, rules);
  return power === "demand" ? DEMANDS : power === "suit" ? SUITS : [];
}
