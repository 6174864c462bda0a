// What things cost a player, and what they bring.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Card, CardId, Condition, Exchange, Good, Priced, Quarter, SpaceId } from "../data/types";
import { cardOf, distance, quarterOf, spaceOf } from "./components";
import { anyCubes, NO_CUBES, plus } from "./cubes";
import { perksOf } from "./perks";
import type { Player, Price, Purchase, View } from "./types";

function discounted({ cost, size }: Priced, discount: number): Price {
  return { count: Math.max(0, size - discount), least: NO_CUBES, most: cost };
}

export function cardPrice(player: Player, card: Card): Price {
  return discounted(card, perksOf(player).activationDiscount[card.type]);
}

export function quarterPrice(player: Player, quarter: Quarter): Price {
  const { quarterDiscount, quarterAnyColour } = perksOf(player);
  const price = discounted(quarter, quarterDiscount);
  return quarterAnyColour ? anyCubes(price.count) : price;
}

export function wallCubes(player: Player, steps: number): number {
  return 1 + (steps - 1) * perksOf(player).furtherWallStep;
}

/** Ship steps are spent first. */
export function sailingCubes({ turn }: View, player: Player, to: SpaceId): number {
  const unpaid = distance(player.ship, to) - turn.shipSteps;
  return unpaid <= 0 ? 0 : Math.ceil(unpaid / perksOf(player).shipRange);
}

export function exchangeOf(id: CardId): Exchange | undefined {
  const { effect } = cardOf(id);
  return effect.kind === "exchange" ? effect : undefined;
}

function exchangePrice(id: CardId): Price {
  const pay = exchangeOf(id)?.pay;
  if (pay === undefined) return anyCubes(0);
  const least = plus(NO_CUBES, pay.cubes);
  return { count: pay.cubes.length + pay.anyCubes, least, most: pay.anyCubes === 0 ? least : undefined };
}

export function priceOf(view: View, player: Player, move: Purchase): Price {
  if (move.move === "activate") return cardPrice(player, cardOf(move.card));
  if (move.move === "takeQuarter") return quarterPrice(player, quarterOf(move.quarter));
  if (move.move === "advanceWall") return anyCubes(wallCubes(player, move.steps));
  return move.move === "sail" ? anyCubes(sailingCubes(view, player, move.to)) : exchangePrice(move.card);
}

export function tributePrice({ tribute }: View, player: Player): number {
  return Math.max(0, tribute.gold - perksOf(player).tributeDiscount);
}

/** Of the next tile that is delivered there. */
export function deliveryPoints({ deliveries }: View, player: Player, port: SpaceId, good: Good): number {
  const filled = deliveries.filter((delivery) => delivery.good === good).length;
  return (spaceOf(port).port?.slots[filled] ?? 0) * (perksOf(player).deliveryFactor[good] ?? 1);
}

export function holds({ wallOrder, players }: View, seat: Seat, condition: Condition | undefined): boolean {
  if (condition === "shipInPort") return spaceOf(at(players, seat).ship).port !== undefined;
  return (
    condition === undefined || wallOrder[condition === "firstOnWall" ? 0 : wallOrder.length - 1] === seat
  );
}

export function timesUsed({ turn }: View, card: CardId): number {
  let times = 0;
  for (const used of turn.used) if (used === card) times += 1;
  return times;
}

export function hasUseLeft(view: View, card: CardId, uses: number | "each"): boolean {
  return uses === "each" || timesUsed(view, card) < uses;
}
