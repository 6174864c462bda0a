// The clicks that led to a seat's unfinished choice, so that Undo can take back the last of them alone.
import type { Seat } from "../../engine/types";
import type { DraftTrail, Table } from "../table";
import type { TableTypes } from "../ui/controls";

/** Earlier clicks are forgotten, and the Undo that reaches them cancels what is left of the choice. */
const MOST_STEPS = 40;

/** A trail is out of date once something else has ended the draft that it leads to. */
export function trailOf<T extends TableTypes>(table: Table<T>, seat: Seat): DraftTrail<T>["steps"] {
  const { drafts, decisions } = table.store.tableState;
  const trail = table.trails?.[seat];
  if (trail === undefined || trail.draft !== drafts[seat]) return [];
  return trail.draft !== undefined || trail.decision === decisions[seat] ? trail.steps : [];
}

/** Notes that these steps lead to the draft that the seat has now. */
export function setTrail<T extends TableTypes>(
  table: Table<T>,
  seat: Seat,
  steps: DraftTrail<T>["steps"],
): void {
  const { drafts, decisions } = table.store.tableState;
  table.trails ??= {};
  table.trails[seat] = { draft: drafts[seat], decision: decisions[seat], steps: steps.slice(-MOST_STEPS) };
}
