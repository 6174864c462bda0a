// The names of cards and their powers, which the other texts put into sentences.
import { perLanguage, type PrintedTextOf, type TextOf } from "tablewright";
import {
  aimsBack,
  type Card,
  FACES,
  powerOf,
  type Rank,
  type RuleSet,
  strengthOf,
  type Suit,
} from "../rules/cards";
import type { Pending } from "../rules/state";
import type { messages } from "./en";

export type GameText = TextOf<typeof messages>;
/** This adds the texts for the images and the notebook, which exist only on Node. */
export type PrintedText = PrintedTextOf<typeof messages>;

export const SIGNS: Record<Suit, string> = { spades: "♠", hearts: "♥", clubs: "♣", diamonds: "♦" };

/** What a card's corner shows: a number, or the language's letter. */
export function indexOf(say: GameText, rank: Rank): string {
  const letters: Partial<Record<Rank, string>> = say.letters;
  return letters[rank] ?? rank;
}

/** The short names are cached, because a panel may show the whole pack. */
const shortNames = perLanguage<GameText, Partial<Record<Card, string>>>(() => ({}));

/** Gives a name such as "7♥". */
export function shortCard(say: GameText, card: Card): string {
  const { rank, suit } = FACES[card];
  return (shortNames(say)[card] ??= say.card.short({ index: indexOf(say, rank), sign: SIGNS[suit] }));
}

export function longName(say: GameText, card: Card): string {
  const { rank, suit } = FACES[card];
  return say.card.long({ value: say.ranks[rank], suit });
}

/** Gives the short name and the rule of a card's power, or `undefined` for a plain card. */
export function powerWords(
  { powers }: GameText,
  card: Card,
  ruleSet: RuleSet,
): { name: string; rule: string } | undefined {
  const power = powerOf(card, ruleSet);
  if (power === "plain") return undefined;
  if (power !== "attack") return powers[power];
  const attack = aimsBack(card, ruleSet) ? powers.attackBack : powers.attack;
  const strength = { count: strengthOf(card) };
  return { name: attack.name(strength), rule: attack.rule(strength) };
}

/** What can be played. */
export function wantedOn(say: GameText, top: Card, pending: Pending | undefined, ruleSet: RuleSet): string {
  const { wanted } = say;
  if (pending === undefined)
    return powerOf(top, ruleSet) === "wild" ? wanted.any : wanted[ruleSet](FACES[top]);
  switch (pending.kind) {
    case "attack":
      return wanted.attack({ card: shortCard(say, top) });
    case "wait":
      return wanted.wait;
    case "demand":
      return wanted.demand(pending);
    case "suit":
      return wanted.suit(pending);
  }
}
