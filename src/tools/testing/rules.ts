// Shared by the tests that hold the compiled rules to Node's.
import { join } from "node:path";
import type { LuaVm } from "../../driver/lua-vm";
import { encode } from "../../engine/codec";
import { at, range } from "../../engine/lists";
import { play, playedCodec, startCodec, startMatch } from "../../engine/match";
import { scenarioFiles } from "../cli/scenario";
import { readJson } from "../input/files";
import type { Kit } from "../kit";
import { type BotGame, botNamed, everyStart, playBotGame } from "../play/bot-games";
import { type Scenario, scenariosFrom } from "../play/scenarios";
import { ROOT } from "../project";

export function scenariosOf(kit: Kit): Scenario[] {
  return scenarioFiles(join(ROOT, "src/games", kit.table.rules.id, "scenarios")).flatMap((file) =>
    scenariosFrom(readJson(file), file),
  );
}

const starts = new WeakMap<Kit, ReturnType<typeof everyStart>>();

/** The seed also picks the players, the options, the bots and the generator. */
export function variedGame(kit: Kit, seed: number): BotGame {
  const all = starts.get(kit) ?? everyStart(kit);
  starts.set(kit, all);
  // Words with their top bit set are where the runtimes could differ.
  const key = range(8).map((word) => 2 ** 32 - 1 - seed * 7919 * word);
  const start = { ...at(all, seed % all.length), seed, key, isFormat1: seed % 4 === 3 };
  return playBotGame(
    kit,
    start,
    range(start.players).map((seat) => botNamed(kit, (seed + seat) % 3 === 0 ? "greedy" : "random")),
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
