import { join } from "node:path";
import type { GameTooling } from "../../builder/game-tooling";
import { RELEASED } from "../../table/state/format-1/released";

/** A game that came after the first release was never stored in format 1. */
export function hasFormat1({ table }: GameTooling): boolean {
  return RELEASED[table.rules.id] !== undefined;
}

export function oldestFixture(tooling: GameTooling, kind: "save" | "record"): string {
  return join(tooling.folder, "test", "fixtures", `${kind}-${hasFormat1(tooling) ? 1 : 2}.json`);
}
