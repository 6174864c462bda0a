// The names, tooltips and labels of what lies on the table.
import type { Named } from "tablewright";
import type { Card, RuleSet } from "../rules/cards";
import { topOf } from "../rules/playable";
import type { Pending, View } from "../rules/state";
import { type GameText, longName, powerWords, shortCard } from "./things";

const RECALLED = 4;
const CARDS_IN_A_LINE = 17;

export function namedCard(say: GameText, card: Card, ruleSet: RuleSet): Named {
  return { name: longName(say, card), tooltip: powerWords(say, card, ruleSet)?.rule ?? say.card.plain };
}

export function namedTop(say: GameText, view: View): Named {
  const { centre } = say;
  const [top, { pile }] = [topOf(view), view];
  const under = pile.slice(Math.max(0, pile.length - 1 - RECALLED), pile.length - 1).reverse();
  return {
    name: centre.top({ card: longName(say, top) }),
    tooltip: say.join.sentences([
      powerWords(say, top, view.options.ruleSet)?.rule ?? "",
      centre.pileSize({ count: pile.length }),
      under.length === 0 ? "" : centre.under({ cards: under.map((card) => shortCard(say, card)).join(" ") }),
    ]),
  };
}

export interface Plate {
  title: string;
  value: string;
  note: string;
}

export function plateOf({ effect, powers, suits }: GameText, pending: Pending): Plate {
  switch (pending.kind) {
    case "attack":
      return { title: effect.attack, value: effect.draw({ count: pending.cards }), note: effect.orAnswer };
    case "wait":
      return { title: powers.wait.name, value: effect.miss({ count: pending.turns }), note: effect.orAnswer };
    case "demand":
      return {
        title: powers.demand.name,
        value: pending.rank,
        note: effect.lasts({ count: pending.turnsLeft }),
      };
    case "suit":
      return { title: powers.suit.name, value: suits[pending.suit], note: suits[pending.suit] };
  }
}

/** A hand written out at the end, in two lines or more. */
export function shownHand(say: GameText, hand: readonly Card[]): string {
  if (hand.length === 0) return say.board.out;
  const length = Math.ceil(hand.length / Math.ceil(Math.max(2, hand.length / CARDS_IN_A_LINE)));
  return hand
    .map((card, index) => `${index === 0 ? "" : index % length === 0 ? "\n" : " "}${shortCard(say, card)}`)
    .join("");
}
