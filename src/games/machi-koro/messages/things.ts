// The tooltips of the cards. The parts that never change are cached, since every redraw asks for them.
import { perLanguage } from "tablewright";
import { CARD, type CardId } from "../rules/cards";
import { HARBOR_BONUS, HARBOR_FROM, LANDMARK, type LandmarkCard } from "../rules/landmarks";
import { triggerOdds } from "../rules/odds";
import type { City } from "../rules/state";
import type { GameText } from ".";
import { landmarkRuleOf, numbersOf, plainIn, ruleOf } from "./cards";

type Span = readonly [least: number, most: number];

/** @noSelf */
interface Things {
  inMarket: (card: CardId, roller: string, pays: Span | undefined, isOutOfReach: boolean) => string;
  owned: (card: CardId, city: City, pending: number) => string;
  landmark: (id: LandmarkCard, built: boolean) => string;
}

function descriptionOf(say: GameText, id: CardId): string {
  const card = CARD[id];
  const rule = say.tooltips.rule({
    colour: card.colour,
    numbers: numbersOf(say, card),
    rule: ruleOf(say, id, plainIn(say)),
  });
  return `${rule}\n${say.tooltips.typeAndCost({ type: say.typeCards[card.icon], cost: card.cost })}`;
}

function chanceOf({ tooltips }: GameText, id: CardId): string {
  const percent = (dice: number): number => Math.floor(100 * triggerOdds(CARD[id], dice) + 0.5);
  const chance = CARD[id].highest >= HARBOR_FROM + HARBOR_BONUS ? tooltips.chanceWithHarbor : tooltips.chance;
  return chance({ one: percent(1), two: percent(2), bonus: HARBOR_BONUS });
}

function prospectOf({ tooltips }: GameText, name: string, pays: Span | undefined): string {
  if (pays === undefined) return tooltips.depends({ name });
  const [least, coins] = pays;
  if (coins < 0) return tooltips.wouldCost({ name, coins: -coins });
  return least === coins
    ? tooltips.wouldPay({ name, coins })
    : tooltips.wouldPayBetween({ name, least, coins });
}

export const thingsIn = perLanguage((say: GameText): Things => {
  const { tooltips } = say;
  const descriptions: Partial<Record<CardId, string>> = {};
  const chances: Partial<Record<CardId, string>> = {};
  const landmarkRules: Partial<Record<LandmarkCard, string>> = {};
  const describe = (card: CardId): string => (descriptions[card] ??= descriptionOf(say, card));
  return {
    inMarket: (card, roller, pays, isOutOfReach) => {
      const text = `${describe(card)}\n${(chances[card] ??= chanceOf(say, card))}\n${prospectOf(say, roller, pays)}`;
      return isOutOfReach ? `${text}\n${tooltips.outOfReach}` : text;
    },
    owned: (card, city, pending) => {
      let text = describe(card);
      if (city.cards[card] > 1) text += `\n${tooltips.copies({ copies: city.cards[card] })}`;
      if (city.closed[card] > 0) text += `\n${tooltips.closed({ copies: city.closed[card] })}`;
      if (card === "tech-startup") text += `\n${tooltips.invested({ coins: city.invested })}`;
      return pending > 0 ? `${text}\n${tooltips.pending({ choices: pending })}` : text;
    },
    landmark: (id, built) => {
      const rule = (landmarkRules[id] ??= landmarkRuleOf(say, id, plainIn(say)));
      if (id === "city-hall") return `${rule}\n${tooltips.inForce}`;
      return `${rule}\n${built ? tooltips.built : tooltips.unbuilt(LANDMARK[id])}`;
    },
  };
});
