// Puts a game at the table into a chosen position, for tests and pictures.
import type { Match, Played } from "../../engine/match";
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

/** The game goes on from the new state with these moves. */
export function stageState<T extends TableTypes>(
  party: Party,
  stateFor: (match: Match<T>) => T["state"],
  moves: readonly Played<T>[],
): Promise<void> {
  return playOnNode(party, ({ game, store: { sitting } }, make) => {
    const { match } = sitting;
    if (match === undefined) throw new Error("The game has not started.");
    match.state = stateFor(match as unknown as Match<T>);
    Object.assign(sitting, { history: [], recap: game.newRecap() });
    newDecisionForAll(sitting);
    moves.forEach(make);
  });
}
