// Puts a game at the table into a chosen position, for tests and pictures.
import { chanceFor } from "../../engine/chance";
import type { Played } from "../../engine/match";
import { checked } from "../../input/schema";
import type { TableTypes } from "../../table/scene";
import { newDecisionForAll, type Sitting } from "../../table/sitting";
import { playOnNode } from "./bot-party";
import type { Party } from "./party";

/** For a caller who knows which game the party plays. */
export async function typedSitting<T extends TableTypes>(party: Party): Promise<Sitting<T>> {
  return (await party.sitting()) as unknown as Sitting<T>;
}

export async function typedState<T extends TableTypes>(party: Party): Promise<T["state"]> {
  const { match } = await typedSitting<T>(party);
  if (match === undefined) throw new Error("The game has not started.");
  return match.state;
}

/** The position is written as in a scenario file, and must keep the invariants. The game goes on with these moves. */
export function stagePosition<T extends TableTypes>(
  party: Party,
  given: unknown,
  ...moves: Played<T>[]
): Promise<void> {
  const { position, positions } = party.kit.scenarios;
  return playOnNode(party, ({ game, store: { sitting } }, make) => {
    const { match } = sitting;
    if (match === undefined) throw new Error("The game has not started.");
    const read = checked(position(match.start.options), given, "the position");
    match.state = positions.load(read, chanceFor(match, 0));
    Object.assign(sitting, { history: [], recap: game.newRecap() });
    newDecisionForAll(sitting);
    moves.forEach(make);
  });
}
