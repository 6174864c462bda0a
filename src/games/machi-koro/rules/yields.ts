// What a card is worth in a position. The rules pay these amounts, and bots plan with them.
import { sum } from "tablewright";
import { halfOf, hasBuilt } from "../../machi-koro-common/rules/towns";
import type { Card, Condition, Per } from "../data/types";
import { countIcon } from "./city";
import type { City, Towns } from "./state";

export function holds(condition: Condition | undefined, owner: City, roller: City): boolean {
  if (condition === undefined) return true;
  switch (condition.kind) {
    case "harbor":
      return hasBuilt(owner, "harbor");
    case "few-landmarks":
      return owner.landmarks.length <= condition.atMost;
    case "roller-landmarks":
      return roller.landmarks.length >= condition.atLeast;
  }
}

function countPer(towns: Towns, owner: City, per: Per | undefined): number {
  if (per === undefined) return 1;
  if (per.kind === "card") return owner.cards[per.card];
  const icon = per.icon;
  return per.everywhere === true
    ? sum(towns.cities.map((city) => countIcon(city, icon)))
    : countIcon(owner, icon);
}

/** Gives what one open copy pays its owner, or 0 for a card with no printed income. */
export function incomeOf(towns: Towns, card: Card, owner: City, roller: City): number {
  const effect = card.effect;
  if (!holds(card.condition, owner, roller)) return 0;
  if (effect.kind === "all-coins") return roller.coins;
  if (effect.kind !== "income") return 0;

  const count = countPer(towns, owner, effect.per);
  const boosted = (card.icon === "cup" || card.icon === "shop") && hasBuilt(owner, "shopping-mall");
  if (!boosted) return effect.coins * count;
  // Flower Shop is the only boosted card that counts other cards, so this option affects no other (R13).
  return towns.options.mallFlowerShop === "per-orchard"
    ? (effect.coins + 1) * count
    : effect.coins * count + 1;
}

/** Gives what one opponent owes for a major card that charges all opponents, or 0 for any other card. */
export function levyOf(card: Card, owner: City, opponent: City): number {
  const effect = card.effect;
  switch (effect.kind) {
    case "stadium":
      return effect.coins;
    case "publisher":
      return countIcon(opponent, "cup") + countIcon(opponent, "shop");
    case "tax":
      return halfOf(opponent, effect.from);
    case "tech-startup":
      return owner.invested;
    default:
      return 0;
  }
}
