// Puts a game at the table into a chosen position, for tests and pictures.
import { chanceFor } from "../engine/chance";
import type { Played } from "../engine/match";
import { checked } from "../files/schema";
import { newDecisionForAll, type TableState } from "../table/state/table-state";
import type { TableTypes } from "../table/ui/controls";
import { playOnNode } from "./quick-play";
import type { TableDriver } from "./table-driver";

/**
 * Returns the table state with a game's own types, for a caller that knows which game the driver is playing.
 */
export async function typedTableState<T extends TableTypes>(driver: TableDriver): Promise<TableState<T>> {
  return (await driver.tableState()) as unknown as TableState<T>;
}

export async function typedState<T extends TableTypes>(driver: TableDriver): Promise<T["state"]> {
  const { match } = await typedTableState<T>(driver);
  if (match === undefined) throw new Error("The game has not started.");
  return match.state;
}

/** Sets up a position given in scenario format, which must satisfy the invariants, and then plays `moves`. */
export function stagePosition<T extends TableTypes>(
  driver: TableDriver,
  given: unknown,
  ...moves: Played<T>[]
): Promise<void> {
  const { position } = driver.tooling.scenarios;
  return playOnNode(driver, ({ game, store: { tableState } }, make) => {
    const { match } = tableState;
    if (match === undefined) throw new Error("The game has not started.");
    match.state = checked(position(match.start.options, chanceFor(match, 0)), given, "the position");
    Object.assign(tableState, { history: [], recap: game.newRecap() });
    newDecisionForAll(tableState);
    moves.forEach(make);
  });
}
