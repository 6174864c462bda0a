// Reads scenario files, and compares the rules' results with what they expect.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { GameTooling } from "../builder/game-tooling";
import { findGame, unknownGame } from "../builder/games";
import { chanceFor } from "../engine/chance";
import { decode, encode } from "../engine/codec";
import type { Played } from "../engine/match";
import {
  runTrial,
  scenarioLuck,
  type Trial,
  type TrialResult,
  trialResultSchema,
  trialSchema,
} from "../engine/rules-runner";
import { BadInput } from "../files/bad-input";
import { optionsReader } from "../files/read/options";
import { checked, having, isObject, spelled } from "../files/schema";
import type { LuaVm } from "../simulator/client/lua-vm";
import type { TableTypes } from "../table/ui/controls";
import { moveReader } from "./moves";

const MAX_MOVES = 100_000;

export interface Scenario {
  name: string;
  tooling: GameTooling;
  trial: Trial<TableTypes>;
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
  /** The reasons why the scenario failed. */
  faults: string[];
}

const outline = having({
  name: z.string(),
  game: z.string(),
  options: z.unknown().optional(),
  position: z.unknown().optional(),
  dice: z.array(z.int().min(1).max(6)).max(MAX_MOVES).default([]),
  moves: z.array(z.unknown()).max(MAX_MOVES).default([]),
  expect: z.record(z.string(), z.unknown()).nullish(),
});

const markedRefused = having({ refused: z.literal(true) });

/** Returns undefined for a malformed move, which counts as a refused move and not as an error in the file. */
export function playedFrom(tooling: GameTooling, value: unknown): Played<TableTypes> | undefined {
  const seat = having({
    seat: z
      .int()
      .min(0)
      .max(tooling.table.rules.maxPlayers - 1),
  }).safeParse(value);
  const move = moveReader(tooling).safeParse(value);
  return seat.success && move.success ? { seat: seat.data.seat, move: move.data } : undefined;
}

function scenarioFrom(value: unknown, source: string, place: string, folders?: readonly string[]): Scenario {
  const { name, game, dice, moves, expect, ...rest } = checked(outline, value, source, place);
  const tooling = findGame(game, folders);
  if (tooling === undefined)
    throw new BadInput(`${source}: ${place === "" ? "" : `${place}.`}game: ${unknownGame(game)}`);
  const where = `${source}: scenario ${JSON.stringify(name)}`;
  const options = checked(optionsReader(tooling.table.rules), rest.options ?? undefined, where, "options");
  const luck = scenarioLuck();
  const state = checked(
    tooling.scenarios.position(options, chanceFor(luck, 0)),
    rest.position,
    where,
    "position",
  );
  const steps = moves.map((move) => ({ played: playedFrom(tooling, move) }));
  const refused = moves.map((move) => markedRefused.safeParse(move).success);
  return {
    name,
    tooling,
    trial: { state, shuffles: luck.streams.shuffles, dice, steps },
    refused,
    expect: expect ?? {},
  };
}

/** A file holds an array of scenarios, or one alone. */
export function scenariosFrom(value: unknown, source: string, folders?: readonly string[]): Scenario[] {
  if (!Array.isArray(value)) return [scenarioFrom(value, source, "", folders)];
  if (value.length === 0) throw new BadInput(`${source}: it holds no scenario`);
  return value.map((item, index) => scenarioFrom(item, source, `[${index}]`, folders));
}

/** Changes the letter case of the expected keys and words to match the actual summary. */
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

function judge({ name, tooling, refused, expect }: Scenario, result: TrialResult<TableTypes>): Verdict {
  const { accepted, diceLeft } = result;
  const summary = tooling.scenarios.summary(result.state);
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
  const { table } = scenario.tooling;
  // The trial is copied because the rules mutate its state.
  const trial = JSON.parse(JSON.stringify(scenario.trial)) as Scenario["trial"];
  return judge(scenario, runTrial(table.rules, trial));
}

/** `vm` must have the game's compiled rules loaded. */
export async function runInLua(scenario: Scenario, vm: LuaVm): Promise<Verdict> {
  const { table } = scenario.tooling;
  const answer = await vm.call("trial", encode(trialSchema(table.rules), scenario.trial));
  const result = decode(trialResultSchema(table.rules), answer);
  if (result === undefined)
    throw new BadInput(
      `scenario ${JSON.stringify(scenario.name)}: its numbers grow past what a game can store`,
    );
  return judge(scenario, result);
}
