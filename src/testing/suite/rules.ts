// Shared by the tests that compare the rules in Lua with the rules on Node.
import type { BotGame } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { encode } from "../../engine/codec";
import { type Match, play, type Played, playedSchema, startMatch, startSchema } from "../../engine/match";
import type { Game, GameTypes } from "../../engine/types";
import { readJson } from "../../files/read/files";
import { scenarioFiles } from "../../formats/scenario-files";
import { type Scenario, scenariosFrom } from "../../formats/scenarios";
import type { LuaVm } from "../../simulator/client/lua-vm";

export function scenariosOf(tooling: GameTooling): Scenario[] {
  return scenarioFiles(tooling.folder).flatMap((file) =>
    scenariosFrom(readJson(file), file, [tooling.folder]),
  );
}

/** The stored state after a game's moves, on Node and in Lua. */
export async function replayOnBoth(
  { table: { rules } }: GameTooling,
  { start, moves }: BotGame,
  lua: LuaVm,
): Promise<[string, string]> {
  const match = startMatch(rules, start);
  for (const played of moves) play(rules, match, played);
  const stored = moves.map((played) => encode(playedSchema(rules), played)).join("");
  return [
    encode(rules.stateSchema, match.state),
    await lua.call("replay", encode(startSchema(rules), start), stored),
  ];
}

/** The state that a legal move leads to. The match stays as it is. */
export function stateAfter<T extends GameTypes>(
  rules: Game<T>,
  match: Match<T>,
  played: Played<T>,
): T["state"] {
  const copy = structuredClone(match);
  if (play(rules, copy, played).events === undefined) throw new Error(`${JSON.stringify(played)} is refused`);
  return copy.state;
}
