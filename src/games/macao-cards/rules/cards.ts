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
export type Card = `${Rank}${(typeof INITIALS)[number]}`;

export interface Face {
  rank: Rank;
  suit: Suit;
  /** Its place in a sorted pack. */
  order: number;
}

/** The pack is in sorted order. */
export const PACK: Card[] = [];
export const FACES = {} as Record<Card, Face>;
SUITS.forEach((suit, index) => {
  for (const rank of RANKS) {
    const card: Card = `${rank}${at(INITIALS, index)}`;
    FACES[card] = { rank, suit, order: PACK.length };
    PACK.push(card);
  }
});

export const MAX_CARDS = 2 * PACK.length;

export function packsFor(players: number): number {
  return players > 4 ? 2 : 1;
}

export function cardsFor(players: number): Card[] {
  return packsFor(players) === 1 ? PACK.slice() : PACK.concat(PACK);
}

/** This is a counting sort, because comparing the cards of a large hand would not fit in a frame on MoonSharp. */
export function sorted(cards: readonly Card[]): Card[] {
  const copies: Partial<Record<Card, number>> = {};
  for (const card of cards) copies[card] = (copies[card] ?? 0) + 1;
  const hand: Card[] = [];
  for (const card of PACK) for (let left = copies[card] ?? 0; left > 0; left--) hand.push(card);
  return hand;
}

export function isRed(card: Card): boolean {
  const { suit } = FACES[card];
  return suit === "hearts" || suit === "diamonds";
}

export function matches(card: Card, top: Card): boolean {
  return FACES[card].rank === FACES[top].rank || FACES[card].suit === FACES[top].suit;
}

export type Power = "plain" | "skip" | "reverse" | "attack" | "wait" | "demand" | "wild" | "suit";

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

export function powerOf(card: Card, ruleSet: RuleSet): Power {
  return POWERS[ruleSet][card] ?? POWERS[ruleSet][FACES[card].rank] ?? "plain";
}

/** Gives the number of cards that an attack card makes its target draw. */
export function strengthOf(card: Card): number {
  const { rank } = FACES[card];
  return rank === "2" ? 2 : rank === "3" ? 3 : 5;
}

export function aimsBack(card: Card, ruleSet: RuleSet): boolean {
  return card === "KS" && ruleSet === "traditional";
}

/** Lists what the player of this card must choose from. Most cards need no choice. */
export function choicesFor(card: Card, ruleSet: RuleSet): readonly Choice[] {
  const power = powerOf(card, ruleSet);
  return power === "demand" ? DEMANDS : power === "suit" ? SUITS : [];
}
