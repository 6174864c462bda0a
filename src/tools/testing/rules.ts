// Shared by the tests that hold the compiled rules to Node's.
import { join } from "node:path";
import type { LuaVm } from "../../driver/lua-vm";
import { encode } from "../../engine/codec";
import { play, playedCodec, startCodec, startMatch } from "../../engine/match";
import { scenarioFiles } from "../cli/scenario";
import { readJson } from "../input/files";
import type { Kit } from "../kit";
import type { BotGame } from "../play/bot-games";
import { type Scenario, scenariosFrom } from "../play/scenarios";
import { ROOT } from "../project";

export function scenariosOf(kit: Kit): Scenario[] {
  return scenarioFiles(join(ROOT, "src/games", kit.table.rules.id, "scenarios")).flatMap((file) =>
    scenariosFrom(readJson(file), file),
  );
}

/** The stored state after a game's moves, on Node and in Lua. */
export async function replayOnBoth(
  { table: { rules } }: Kit,
  { start, moves }: BotGame,
  lua: LuaVm,
): Promise<[string, string]> {
  const match = startMatch(rules, start);
  for (const played of moves) play(rules, match, played);
  const stored = moves.map((played) => encode(playedCodec(rules), played)).join("");
  return [
    encode(rules.stateCodec, match.state),
    await lua.call("replay", encode(startCodec(rules), start), stored),
  ];
}
