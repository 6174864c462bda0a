import type { Played } from "../../../engine/match";
import { checked } from "../../../input/schema";
import type { Party } from "../../../tools/play/party";
import { stageState, typedState } from "../../../tools/play/staging";
import type { MacaoTable } from "../scene/types";
import { position } from "./position";

export const stateOf = typedState<MacaoTable>;

/** The position is written as in a scenario file, and must keep the invariants. */
export function stage(party: Party, given: unknown, ...moves: Played<MacaoTable>[]): Promise<void> {
  return stageState<MacaoTable>(
    party,
    ({ start }) => checked(position(start.options), given, "the position"),
    moves,
  );
}
