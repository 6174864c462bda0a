// A take-back must not give anyone a new roll, so the rolls that it undoes are owed and must be repeated.

import { encode } from "../../engine/codec";
import type { Played } from "../../engine/match";
import type { Seat } from "../../engine/types";
import type { PastMove, TableState } from "../state/table-state";
import type { Table } from "../table";
import type { TableTypes } from "../ui/controls";

/** The rolls that are owed after these moves have been taken back. */
export function rollsToReplay<T extends TableTypes>(
  undone: readonly PastMove<T>[],
  owed: readonly Played<T>[],
): Played<T>[] {
  return undone
    .filter(({ finality }) => finality === "random")
    .map(({ seat, move }) => ({ seat, move }))
    .concat(owed);
}

/** The roll that a seat must make in place of this one, if it owes another that is still legal. */
export function owedInstead<T extends TableTypes>(
  { game, store }: Table<T>,
  { seat, move }: Played<T>,
): T["move"] | undefined {
  const { owed, match } = store.tableState;
  const { rules } = game;
  const due = owed.find((played) => played.seat === seat)?.move;
  if (due === undefined || match === undefined || rules.finality(match.state, seat, move) !== "random")
    return undefined;
  const differs = encode(rules.moveSchema, due) !== encode(rules.moveSchema, move);
  return differs && rules.check(match.state, seat, due) === undefined ? due : undefined;
}

/** Notes that a seat has rolled, which settles one of the rolls that it owes. */
export function noteRoll<T extends TableTypes>({ owed }: TableState<T>, seat: Seat): void {
  const index = owed.findIndex((played) => played.seat === seat);
  if (index >= 0) owed.splice(index, 1);
}
