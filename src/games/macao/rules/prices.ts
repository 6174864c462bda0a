// What things cost a player, and what they bring.
import { at, copiesIn, type Seat } from "tablewright";
import type {
  Card,
  CardId,
  Colour,
  Condition,
  Exchange,
  Good,
  Priced,
  Quarter,
  SpaceId,
} from "../data/types";
import { cardOf, distance, spaceOf } from "./components";
import { anyCubes, NO_CUBES, plus, type Price } from "./cubes";
import { perksOf } from "./perks";
import { type Choice, JOKER_GOLD, type Player, type View } from "./state";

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

export function exchangePrice(id: CardId): Price {
  const pay = exchangeOf(id)?.pay;
  if (pay === undefined) return anyCubes(0);
  const least = plus(NO_CUBES, pay.cubes);
  return { count: pay.cubes.length + pay.anyCubes, least, most: pay.anyCubes === 0 ? least : undefined };
}

export function jokerGain(choices: readonly Choice[]): { gold: number; cubes: Colour[] } {
  const cubes = choices.filter((choice) => choice !== "gold");
  return { gold: JOKER_GOLD * (choices.length - cubes.length), cubes };
}

export function tributePrice({ tribute }: View, player: Player): number {
  return Math.max(0, tribute.gold - perksOf(player).tributeDiscount);
}

/** Gives the prestige for the next tile that is delivered to this port. */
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

export function hasUseLeft(view: View, card: CardId, uses: number | "each"): boolean {
  return uses === "each" || copiesIn(view.turn.used, card) < uses;
}
