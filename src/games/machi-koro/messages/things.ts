// The tooltips of the cards. The parts that never change are cached, since every redraw asks for them.
import { perLanguage } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { plainIn } from "../../machi-koro-common/messages/text";
import { descriptionOf, percentages, prospectOf, type Span } from "../../machi-koro-common/messages/tooltips";
import { CARD, kindOf } from "../rules/cards";
import { HARBOR_BONUS, HARBOR_FROM, LANDMARK, type LandmarkCard } from "../rules/landmarks";
import type { City } from "../rules/state";
import type { GameText } from ".";
import { landmarkRuleOf, ruleOf } from "./cards";

/** @noSelf */
interface Things {
  inMarket: (card: CardId, roller: string, pays: Span | undefined, isOutOfReach: boolean) => string;
  owned: (card: CardId, city: City, pending: number) => string;
  landmark: (id: LandmarkCard, built: boolean) => string;
}

function chanceOf({ tooltips }: GameText, id: CardId): string {
  const chance = CARD[id].highest >= HARBOR_FROM + HARBOR_BONUS ? tooltips.chanceWithHarbor : tooltips.chance;
  return chance({ bonus: HARBOR_BONUS, ...percentages(CARD[id]) });
}

export const thingsIn = perLanguage((say: GameText): Things => {
  const { tooltips } = say;
  const descriptions: Partial<Record<CardId, string>> = {};
  const chances: Partial<Record<CardId, string>> = {};
  const landmarkRules: Partial<Record<LandmarkCard, string>> = {};
  const describe = (card: CardId): string =>
    (descriptions[card] ??= descriptionOf(
      say,
      CARD[card],
      ruleOf(say, card, plainIn(say)),
      say.typeCards[CARD[card].icon],
    ));
  return {
    inMarket: (card, roller, pays, isOutOfReach) => {
      const text = `${describe(card)}\n${(chances[card] ??= chanceOf(say, card))}\n${prospectOf(say, roller, pays)}`;
      return isOutOfReach ? `${text}\n${tooltips.outOfReach}` : text;
    },
    owned: (card, city, pending) => {
      let text = describe(card);
      if (city.cards[card] > 1) text += `\n${tooltips.copies({ copies: city.cards[card] })}`;
      if (city.closed[card] > 0) text += `\n${tooltips.closed({ copies: city.closed[card] })}`;
      if (kindOf(card) === "tech-startup") text += `\n${tooltips.invested({ coins: city.invested })}`;
      return pending > 0 ? `${text}\n${tooltips.pending({ choices: pending })}` : text;
    },
    landmark: (id, built) => {
      const rule = (landmarkRules[id] ??= landmarkRuleOf(say, id, plainIn(say)));
      if (id === "city-hall") return `${rule}\n${tooltips.inForce}`;
      return `${rule}\n${built ? tooltips.built : tooltips.unbuilt(LANDMARK[id])}`;
    },
  };
});
