// What a card is likely to do, for the tooltips and the bots.
import { at, least, most, sum } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { odds } from "../../machi-koro-common/rules/odds";
import { equalShare, opponents } from "../../machi-koro-common/rules/towns";
import type { Card } from "../data/types";
import { coinsOn } from "./cards";
import { canRollSeveral, copies } from "./city";
import type { City, Towns } from "./state";
import { holds, incomeOf, levyOf } from "./yields";

/** Gives the least and the most that one more copy would pay a city now, or undefined if a choice decides that. */
export function wouldPay(towns: Towns, card: Card, city: City): [fewest: number, most: number] | undefined {
  const rivals = towns.cities.filter((other) => other !== city);
  const span = (amounts: number[]): [number, number] => [least(amounts), most(amounts)];
  const { effect } = card;
  if (card.colour === "red")
    return span(rivals.map((rival) => Math.min(rival.coins, incomeOf(towns, card, city, rival))));
  switch (effect.kind) {
    case "income":
      return span([incomeOf(towns, card, city, city)]);
    case "tuna":
      return holds(card.condition, city, city) ? [2, 12] : [0, 0];
    case "loan":
      return span([-effect.coins]);
    case "demolish":
      return span([city.landmarks.length > 0 ? effect.coins : 0]);
    case "give":
      return span([effect.coins]);
    case "charge":
      return span([Math.min(effect.coins, most(rivals.map(({ coins }) => coins)))]);
    case "park":
      return span([equalShare(towns) - city.coins]);
    case "trade":
    case "activate":
    case "renovate":
      return undefined;
    default:
      return span([sum(rivals.map((rival) => Math.min(rival.coins, levyOf(card, city, rival))))]);
  }
}

/** Whether a card needs two dice, and nobody on whose roll it would act can roll two. */
export function isOutOfReach({ cities }: Towns, card: Card, owner: City): boolean {
  if (odds(card.lowest, 1) > 0) return false;
  const actsFor = (roller: City): boolean =>
    card.colour === "blue" || (card.colour === "red") !== (roller === owner);
  return !cities.some((roller) => actsFor(roller) && canRollSeveral(roller));
}

/** What the rivals would pay the roller for closing their copies of a card. */
export function renovationFees(towns: Towns, using: CardId, card: CardId): number {
  const rivals = opponents(towns).map((seat) => at(towns.cities, seat));
  return sum(rivals.map((rival) => Math.min(rival.coins, copies(rival, card, false) * coinsOn(using))));
}
