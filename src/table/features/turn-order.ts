// The order of turns, and who has the first.

import { seededChance } from "../../engine/chance";
import { at, range } from "../../engine/lists";
import { awaitedOf, type Match } from "../../engine/match";
import type { Seat } from "../../engine/types";
import type { Table } from "../table";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";
import { stepsBetween } from "./rematch-series";

/** Returns the seats in their new order, or undefined if the order does not change. */
export function turnOrder<T extends TableTypes>({
  game,
  store: { tableState },
  platform,
}: Table<T>): Seat[] | undefined {
  const { seats, options } = tableState;
  const wanted = game.features.turnOrder?.(options) ?? "joining";
  if (wanted === "joining") return undefined;
  const order = range(seats.length);
  const stepsTo = (seat: Seat): number => stepsBetween(game, at(seats, 0).place, at(seats, seat).place);
  if (wanted === "clockwise") return order.sort((a, b) => stepsTo(a) - stepsTo(b));
  seededChance(platform.freshSeed()).shuffle(order);
  return order;
}

/** Counts round the seats from one of them. */
export function seatsFrom(first: Seat, players: number): Seat[] {
  return range(players).map((step) => (first + step) % players);
}

/** The seats of a game that has just been dealt, beginning with the one that starts. */
export function startingOrder<T extends TableTypes>(
  { features, rules }: TableGame<T>,
  { state, start }: Match<T>,
): readonly Seat[] {
  return features.startingOrder?.(state) ?? seatsFrom(awaitedOf(rules.toAct(state))[0] ?? 0, start.players);
}
