// A card's data chooses the wording of its rule, which appears on its face and in its tooltip.
import type { CardId } from "../../machi-koro-common/data/types";
import type { Markup } from "../../machi-koro-common/messages/text";
import type { Card, Effect, Icon } from "../data/types";
import { CARD } from "../rules/cards";
import {
  AIRPORT_COINS,
  CITY_HALL_COINS,
  HARBOR_BONUS,
  HARBOR_FROM,
  type LandmarkCard,
} from "../rules/landmarks";
import type { GameText } from ".";

function incomeRule(
  { rules, data }: GameText,
  { colour, condition }: Card,
  { coins, per, closes }: Extract<Effect, { kind: "income" }>,
  { on, off, type }: Markup<Icon>,
): string {
  if (per?.kind === "card")
    return (closes === true ? rules.perCardOnce : rules.perCard)({
      on,
      off,
      coins,
      card: data(CARD[per.card].name),
    });
  if (per !== undefined)
    return (per.everywhere === true ? rules.perTypeEverywhere : rules.perType)({
      on,
      off,
      coins,
      type: type(per.icon),
    });
  if (condition === undefined) return (colour === "red" ? rules.roller : rules.bank)({ on, off, coins });
  switch (condition.kind) {
    case "harbor":
      return (colour === "red" ? rules.rollerWithHarbor : rules.bankWithHarbor)({ on, off, coins });
    case "few-landmarks":
      return rules.fewLandmarks({ on, off, coins, landmarks: condition.atMost });
    case "roller-landmarks":
      return rules.rollerLandmarks({ on, off, coins, landmarks: condition.atLeast });
  }
}

export function ruleOf(say: GameText, id: CardId, mark: Markup<Icon>): string {
  const card = CARD[id];
  const { effect, condition } = card;
  const { rules } = say;
  const { on, off } = mark;
  switch (effect.kind) {
    case "income":
      return incomeRule(say, card, effect, mark);
    case "all-coins":
      return rules.allCoins({
        on,
        off,
        landmarks: condition?.kind === "roller-landmarks" ? condition.atLeast : 0,
      });
    case "loan":
      return rules.loan({ on, off, coins: effect.coins, advance: effect.advance });
    case "publisher":
      return rules.publisher({ on, off, cup: mark.type("cup"), shop: mark.type("shop") });
    case "tax":
      return rules.tax({ on, off, coins: effect.from });
    case "demolish":
    case "give":
    case "stadium":
    case "charge":
    case "renovate":
      return rules[effect.kind]({ on, off, coins: effect.coins });
    case "tuna":
    case "trade":
    case "tech-startup":
    case "activate":
    case "park":
      return rules[effect.kind](mark);
  }
}

export function landmarkRuleOf(
  { landmarkRules }: GameText,
  id: LandmarkCard,
  { on, off, type }: Markup<Icon>,
): string {
  if (id === "harbor") return landmarkRules[id]({ on, off, bonus: HARBOR_BONUS, least: HARBOR_FROM });
  if (id === "shopping-mall") return landmarkRules[id]({ on, off, cup: type("cup"), shop: type("shop") });
  if (id === "city-hall") return landmarkRules[id]({ on, off, coins: CITY_HALL_COINS });
  if (id === "airport") return landmarkRules[id]({ on, off, coins: AIRPORT_COINS });
  return landmarkRules[id]({ on, off });
}
