// Reading scenario files, and judging what the rules make of them.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { LuaVm } from "../../driver/lua-vm";
import { decode, encode } from "../../engine/codec";
import type { Played } from "../../engine/match";
import {
  runTrial,
  type Trial,
  trialCodec,
  type TrialResult,
  trialResultCodec,
} from "../../engine/rules-runner";
import { BadInput } from "../../input/bad-input";
import { among, checked, having, isObject, spelled } from "../../input/schema";
import type { TableTypes } from "../../table/scene";
import { GAME_IDS, gameNamed } from "../games";
import { optionsSchema } from "../input/options";
import type { Kit } from "../kit";

const MAX_MOVES = 100_000;

export interface Scenario {
  name: string;
  kit: Kit;
  trial: Trial<TableTypes, unknown>;
  /** For each move, whether the rules must refuse it. */
  refused: boolean[];
  expect: Record<string, unknown>;
}

export interface Verdict {
  name: string;
  passed: boolean;
  accepted: boolean[];
  diceLeft: number;
  summary: Record<string, unknown>;
  /** Why it did not pass. */
  faults: string[];
}

const outline = having({
  name: z.string(),
  game: among(GAME_IDS),
  options: z.unknown().optional(),
  position: z.unknown().optional(),
  dice: z.array(z.int().min(1).max(6)).max(MAX_MOVES).default([]),
  moves: z.array(z.unknown()).max(MAX_MOVES).default([]),
  expect: z.record(z.string(), z.unknown()).nullish(),
});

const markedRefused = having({ refused: z.literal(true) });

/** Nothing, if the move is malformed. That is a refused move, not a fault of the file. */
export function playedFrom({ table, scenarios }: Kit, value: unknown): Played<TableTypes> | undefined {
  const seat = having({
    seat: z
      .int()
      .min(0)
      .max(table.rules.maxPlayers - 1),
  }).safeParse(value);
  const move = scenarios.move.safeParse(value);
  return seat.success && move.success ? { seat: seat.data.seat, move: move.data } : undefined;
}

function scenarioFrom(value: unknown, source: string, place: string): Scenario {
  const { name, game, dice, moves, expect, ...rest } = checked(outline, value, source, place);
  const kit = gameNamed(game);
  const where = `${source}: scenario ${JSON.stringify(name)}`;
  const options = checked(optionsSchema(kit.table.rules), rest.options ?? undefined, where, "options");
  const position = checked(kit.scenarios.position(options), rest.position, where, "position");
  const steps = moves.map((move) => ({ played: playedFrom(kit, move) }));
  const refused = moves.map((move) => markedRefused.safeParse(move).success);
  return { name, kit, trial: { position, dice, steps }, refused, expect: expect ?? {} };
}

/** A file holds an array of scenarios, or one alone. */
export function scenariosFrom(value: unknown, source: string): Scenario[] {
  if (!Array.isArray(value)) return [scenarioFrom(value, source, "")];
  if (value.length === 0) throw new BadInput(`${source}: it holds no scenario`);
  return value.map((item, index) => scenarioFrom(item, source, `[${index}]`));
}

/** Expected keys and words in the letter case of the summary's own. */
function spelledLike(expected: unknown, actual: unknown): unknown {
  if (Array.isArray(expected))
    return expected.map((item, index) =>
      spelledLike(item, Array.isArray(actual) ? actual[index] : undefined),
    );
  if (!isObject(expected) || !isObject(actual)) return spelled(expected, [actual]);
  const keys = Object.keys(actual);
  return Object.fromEntries(
    Object.entries(expected).map(([key, item]) => [
      spelled(key, keys),
      spelledLike(item, actual[spelled(key, keys)]),
    ]),
  );
}

function judge({ name, kit, refused, expect }: Scenario, result: TrialResult<TableTypes>): Verdict {
  const { accepted, diceLeft } = result;
  const summary = kit.scenarios.summary(result.state);
  const faults = accepted.flatMap((taken, index) =>
    taken === refused[index] ? [`move ${index + 1} was ${taken ? "accepted" : "refused"}`] : [],
  );
  if (result.refusalChangedState) faults.push("a refused move changed the game");
  if (result.ranOutOfDice) faults.push("the dice ran out");
  if (diceLeft > 0) faults.push(`${diceLeft} of the dice were not rolled`);
  for (const [key, expected] of Object.entries(spelledLike(expect, summary) as object)) {
    if (!Object.hasOwn(summary, key)) faults.push(`the summary has no ${key}`);
    else if (!isDeepStrictEqual(summary[key], expected))
      faults.push(`${key} is ${JSON.stringify(summary[key])}, not ${JSON.stringify(expected)}`);
  }
  return { name, passed: faults.length === 0, accepted, diceLeft, summary, faults };
}

export function runOnNode(scenario: Scenario): Verdict {
  const { table, scenarios } = scenario.kit;
  // The rules change a position in place.
  const trial = JSON.parse(JSON.stringify(scenario.trial)) as Scenario["trial"];
  return judge(scenario, runTrial(table.rules, scenarios.positions, trial));
}

/** The VM holds the game's compiled rules. */
export async function runInLua(scenario: Scenario, vm: LuaVm): Promise<Verdict> {
  const { table, scenarios } = scenario.kit;
  const answer = await vm.call("trial", encode(trialCodec(table.rules, scenarios.positions), scenario.trial));
  const result = decode(trialResultCodec(table.rules), answer);
  if (result === undefined)
    throw new BadInput(
      `scenario ${JSON.stringify(scenario.name)}: its numbers grow past what a game can store`,
    );
  return judge(scenario, result);
}
