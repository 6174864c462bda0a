import { SeatChance } from "../../../engine/chance";
import type { Played } from "../../../engine/match";
import { checked } from "../../../input/schema";
import type { Party } from "../../../tools/play/party";
import { stageState, typedSitting } from "../../../tools/play/staging";
import { stateAt } from "../rules/positions";
import type { ChinatownTable } from "../scene/types";
import { scenarios } from "./scenarios";

export const sittingOf = typedSitting<ChinatownTable>;

/** The position is written as in a scenario file. The game goes on from there with these moves. */
export function stage(party: Party, position: unknown, ...moves: Played<ChinatownTable>[]): Promise<void> {
  return stageState<ChinatownTable>(
    party,
    ({ start, streams }) =>
      stateAt(
        checked(scenarios.position(start.options), position, "the position"),
        new SeatChance(streams, 0),
      ),
    moves,
  );
}
