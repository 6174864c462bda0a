// The names, tooltips and labels of what lies on the table.
import type { Named } from "tablewright";
import type { Card, CardRules } from "../rules/cards";
import { drawable, topOf } from "../rules/playable";
import type { Pending, View } from "../rules/state";
import { type GameText, longName, powerWords, shortCard } from "./things";

const RECALLED = 4;

export function namedCard(say: GameText, card: Card, rules: CardRules): Named {
  return { name: longName(say, card), tooltip: powerWords(say, card, rules)?.rule ?? say.card.plain };
}

export function namedTop(say: GameText, view: View): Named {
  const { centre } = say;
  const [top, { pile }] = [topOf(view), view];
  const under = pile.slice(Math.max(0, pile.length - 1 - RECALLED), pile.length - 1).reverse();
  return {
    name: centre.top({ card: longName(say, top) }),
    tooltip: say.join.sentences([
      powerWords(say, top, view.options)?.rule ?? "",
      centre.pileSize({ count: pile.length }),
      under.length === 0 ? "" : centre.under({ cards: cardList(say, under) }),
    ]),
  };
}

export interface Plate {
  title: string;
  value: string;
  note: string;
}

export function plateOf({ effect, powers, suits }: GameText, view: View, pending: Pending): Plate {
  switch (pending.kind) {
    case "attack":
      return {
        title: effect.attack,
        value: effect.draw({ count: drawable(view, pending.cards) }),
        note: effect.orAnswer,
      };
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

export function cardList(say: GameText, cards: readonly Card[]): string {
  return cards.map((card) => shortCard(say, card)).join(" ");
}
