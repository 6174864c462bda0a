// The order of turns, where a game does not take the order in which its players joined.

import { seededChance } from "../../engine/chance";
import { at, range } from "../../engine/lists";
import type { Seat } from "../../engine/types";
import type { Table } from "../table";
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
