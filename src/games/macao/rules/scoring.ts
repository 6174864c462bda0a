// The final scoring.
import { at, placesByMost, type Ranking, type Seat } from "tablewright";
import { type CardId, type CardType, type Counted, GOODS, type QuarterId } from "../data/types";
import { cardOf, quarterOf } from "./components";
import { holds } from "./prices";
import { type Player, PUNISH_POINTS, type View } from "./state";

export function largestGroup(quarters: readonly QuarterId[]): number {
  const unvisited: Partial<Record<QuarterId, boolean>> = {};
  for (const id of quarters) unvisited[id] = true;
  const visit = (id: QuarterId): number => {
    unvisited[id] = false;
    let size = 1;
    for (const next of quarterOf(id).adjacent) if (unvisited[next] === true) size += visit(next);
    return size;
  };
  let largest = 0;
  for (const id of quarters) if (unvisited[id] === true) largest = Math.max(largest, visit(id));
  return largest;
}

const TYPE_OF: Partial<Record<Counted, CardType>> = {
  offices: "office",
  buildings: "building",
  persons: "person",
};

export function tally(view: View, seat: Seat, counted: Counted): number {
  const { quarters, active, gold } = at(view.players, seat);
  const type = TYPE_OF[counted];
  if (type !== undefined) return active.filter((id) => cardOf(id).type === type).length;
  if (counted === "gold") return gold;
  if (counted === "quarters") return quarters.length;
  if (counted === "largestGroup") return largestGroup(quarters);
  const goods = view.deliveries.filter((delivery) => delivery.seat === seat).map(({ good }) => good);
  return (counted === "delivered" ? goods : GOODS.filter((good) => goods.includes(good))).length;
}

export interface CardScore {
  card: CardId;
  points: number;
}

/** A set scores once, with its first card. */
export function cardScores(view: View, seat: Seat): CardScore[] {
  const cards = at(view.players, seat).active.map((id) => cardOf(id));
  const scores: CardScore[] = [];
  for (const { id: card, effect } of cards) {
    if (effect.kind === "endFixed")
      scores.push({ card, points: holds(view, seat, effect.if) ? effect.points : 0 });
    if (effect.kind === "endPer") {
      const points = Math.floor(tally(view, seat, effect.count) / effect.per) * effect.points;
      scores.push({ card, points: Math.min(points, effect.max ?? points) });
    }
    if (effect.kind === "endSet") {
      const set = cards.filter((other) => other.effect.kind === "endSet" && other.effect.set === effect.set);
      if (set[0]?.id === card) scores.push({ card, points: at(effect.points, set.length - 1) });
    }
  }
  return scores;
}

/** Punish markers are subtracted only once the player's final scoring is done. */
export function totalOf({ prestige, punish, ending }: Player): number {
  return ending === undefined ? prestige : prestige - PUNISH_POINTS * punish + ending.cards + ending.city;
}

/** A tie goes to the player who is earlier in wall order. */
export function ranking({ phase, players, wallOrder }: View): Ranking | undefined {
  if (phase !== "over") return undefined;
  return placesByMost(
    players.map((player, seat) => totalOf(player) * players.length - wallOrder.indexOf(seat)),
  );
}
