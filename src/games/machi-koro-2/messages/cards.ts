// The wording of each rule, which appears on a card's face and in its tooltip.
import { perLanguage } from "tablewright";
import { type Markup, plainIn } from "../../machi-koro-common/messages/text";
import { descriptionOf } from "../../machi-koro-common/messages/tooltips";
import type { Card, Icon, LandmarkId } from "../data/types";
import { LANDMARK, RENOVATION_TOTAL, STARTUP_TOTAL } from "../rules/landmarks";
import type { GameText } from ".";

export function ruleOf(
  { rules }: GameText,
  { colour, effect }: Card,
  { on, off, type }: Markup<Icon>,
): string {
  if (effect.kind === "trade") return rules.trade({ on, off });
  if (effect.kind === "tax") return rules.tax({ on, off, coins: effect.from });
  const { coins } = effect;
  if (effect.kind === "stadium") return rules.stadium({ on, off, coins });
  if (effect.per !== undefined) return rules.perType({ on, off, coins, type: type(effect.per.icon) });
  return (colour === "red" ? rules.roller : rules.bank)({ on, off, coins });
}

export function landmarkRuleOf(
  { rules, landmarkRules }: GameText,
  id: LandmarkId,
  { on, off, type }: Markup<Icon>,
): string {
  const { coins, icon } = LANDMARK[id];
  const total = id === "tech-startup" ? STARTUP_TOTAL : RENOVATION_TOTAL;
  const values = { on, off, coins, total, type: icon === undefined ? "" : type(icon) };
  switch (id) {
    case "french-restaurant":
      return rules.stadium(values);
    case "exhibit-hall":
      return rules.tax(values);
    case "park":
      return rules.park(values);
    case "publisher":
    case "tv-station":
      return landmarkRules.perType(values);
    case "farmers-market":
    case "shopping-mall":
    case "forge":
    case "soda-bottling-plant":
      return landmarkRules.boost(values);
    default:
      return landmarkRules[id](values);
  }
}

/** The parts of the tooltips that never change are cached, since every redraw asks for them. */
const descriptionsIn = perLanguage((): Partial<Record<string, string>> => ({}));

export function describeCard(say: GameText, card: Card): string {
  return (descriptionsIn(say)[card.id] ??= descriptionOf(
    say,
    card,
    ruleOf(say, card, plainIn(say)),
    say.typeCards[card.icon],
  ));
}

export function describeLandmark(say: GameText, id: LandmarkId): string {
  return (descriptionsIn(say)[id] ??= say.tooltips.landmark({
    acts: say.acts[LANDMARK[id].acts],
    rule: landmarkRuleOf(say, id, plainIn(say)),
  }));
}
