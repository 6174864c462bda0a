// The names of cards and their powers, which the other texts put into sentences.
import { perLanguage, type PrintedTextOf, type TextOf } from "tablewright";
import {
  aimsBack,
  type Card,
  type CardRules,
  FACES,
  JOKER,
  powerOf,
  type Rank,
  strengthOf,
  type Suit,
  type SuitCard,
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
  if (card === JOKER) return say.powers.joker.name;
  const { rank, suit } = FACES[card];
  return (shortNames(say)[card] ??= say.card.short({ index: indexOf(say, rank), sign: SIGNS[suit] }));
}

export function longName(say: GameText, card: Card): string {
  if (card === JOKER) return say.powers.joker.name;
  const { rank, suit } = FACES[card];
  return say.card.long({ value: say.ranks[rank], suit });
}

/** Gives the short name and the rule of a card's power, or `undefined` for a plain card. */
export function powerWords(
  { powers }: GameText,
  card: Card,
  rules: CardRules,
): { name: string; rule: string } | undefined {
  if (card === JOKER) return powers.joker;
  const power = powerOf(card, rules);
  if (power === "plain") return undefined;
  if (power !== "attack") return powers[power];
  const attack = aimsBack(card, rules) ? powers.attackBack : powers.attack;
  const strength = { count: strengthOf(card) };
  return { name: attack.name(strength), rule: attack.rule(strength) };
}

/** What decides which cards fit. */
export interface Wanted {
  top: SuitCard;
  pending?: Pending;
  inSet: number;
}

/** What can be played. A joker always can, so it goes without saying. */
export function wantedOn(say: GameText, { top, pending, inSet }: Wanted, rules: CardRules): string {
  const { wanted } = say;
  const power = powerOf(top, rules);
  const isAttackKing = power === "attack" && FACES[top].rank === "K";
  const either = (card: Card, other: Card): string =>
    wanted.either({ card: shortCard(say, card), other: shortCard(say, other) });
  if (inSet > 0) return isAttackKing && !rules.kingsCancel ? either("KH", "KS") : wanted.rank(FACES[top]);
  if (pending === undefined) return power === "wild" ? wanted.any : wanted[rules.ruleSet](FACES[top]);
  switch (pending.kind) {
    case "attack": {
      const card = shortCard(say, top);
      return isAttackKing && rules.kingsCancel ? wanted.attackOrKing({ card }) : wanted.attack({ card });
    }
    case "wait":
      return wanted.wait;
    case "demand":
      return wanted.demand(pending);
    case "suit":
      return wanted.suit(pending);
  }
}
