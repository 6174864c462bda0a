// Puts a game at the table into a chosen position, for tests and pictures.
import { SeatChance } from "../../../engine/chance";
import type { Played } from "../../../engine/match";
import { checked } from "../../../input/schema";
import { newDecisionForAll, type Sitting } from "../../../table/sitting";
import { playOnNode } from "../../../tools/play/bot-party";
import type { Party } from "../../../tools/play/party";
import { stateAt } from "../rules/positions";
import { newRecap } from "../scene/recap";
import type { ChinatownTable } from "../scene/types";
import { scenarios } from "./scenarios";

export async function sittingOf(party: Party): Promise<Sitting<ChinatownTable>> {
  return (await party.sitting()) as unknown as Sitting<ChinatownTable>;
}

/** The position is written as in a scenario file. The game goes on from there with these moves. */
export function stage(party: Party, position: unknown, ...moves: Played<ChinatownTable>[]): Promise<void> {
  return playOnNode(party, ({ store }, make) => {
    const sitting = store.sitting as unknown as Sitting<ChinatownTable>;
    const { match } = sitting;
    if (match === undefined) throw new Error("The game has not started.");
    const read = checked(scenarios.position(sitting.options), position, "the position");
    match.state = stateAt(read, new SeatChance(match.streams, 0));
    Object.assign(sitting, { history: [], recap: newRecap() });
    newDecisionForAll(sitting);
    moves.forEach(make);
  });
}
