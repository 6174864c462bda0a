// The lines of a card's tooltip.
import { least, most } from "tablewright";
import type { CardFacts } from "../data/types";
import { triggerOdds } from "../rules/odds";
import { type CommonText, numbersOn } from "./text";

/** The least and the most that a card would pay. */
export type Span = readonly [least: number, most: number];

export function spanOf(amounts: readonly number[]): Span {
  return [least(amounts), most(amounts)];
}

export function descriptionOf(say: CommonText, card: CardFacts, rule: string, type: string): string {
  const { tooltips } = say;
  const when = tooltips.rule({ colour: card.colour, numbers: numbersOn(say, card), rule });
  return `${when}\n${tooltips.typeAndCost({ type, cost: card.cost })}`;
}

/** A card's chances with one die and with two. */
export function percentages(card: CardFacts): { one: number; two: number } {
  const percent = (dice: number): number => Math.floor(100 * triggerOdds(card, dice) + 0.5);
  return { one: percent(1), two: percent(2) };
}

/** `pays` is undefined if a choice decides it. */
export function prospectOf({ tooltips }: CommonText, name: string, pays: Span | undefined): string {
  if (pays === undefined) return tooltips.depends({ name });
  const [fewest, coins] = pays;
  if (coins < 0) return tooltips.wouldCost({ name, coins: -coins });
  return fewest === coins
    ? tooltips.wouldPay({ name, coins })
    : tooltips.wouldPayBetween({ name, least: fewest, coins });
}
