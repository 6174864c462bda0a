import type { Played } from "../../../engine/match";
import { checked } from "../../../input/schema";
import type { Party } from "../../../tools/play/party";
import { stageState, typedState } from "../../../tools/play/staging";
import type { ChinaTable } from "../scene/types";
import { position } from "./position";

export const stateOf = typedState<ChinaTable>;

/** The position is written as in a scenario file, and must account for every card and tile. */
export function stage(party: Party, given: unknown, ...moves: Played<ChinaTable>[]): Promise<void> {
  return stageState<ChinaTable>(
    party,
    ({ start }) => checked(position(start.options), given, "the position"),
    moves,
  );
}
