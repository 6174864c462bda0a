// The checks that `tablewright test` runs on any game. Each is seeded, so every run tries the same cases.

import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type AnyBot, type BotGame, everyStart, playBotGame } from "../builder/bot-games";
import type { GameTooling } from "../builder/game-tooling";
import { rulesBundle } from "../builder/lua/bundles";
import { scratchSave } from "../builder/save/write";
import { blamed } from "../builder/sources";
import { decode, encode } from "../engine/codec";
import { at, range } from "../engine/lists";
import { type Match, play, type Start, startMatch } from "../engine/match";
import { defaultOptions } from "../engine/options";
import type { Schema } from "../engine/schema";
import type { Seat } from "../engine/types";
import { readJson } from "../files/read/files";
import { scenarioFiles, scenarioFolder } from "../formats/scenario-files";
import { runInLua, scenariosFrom } from "../formats/scenarios";
import type { TableTypes } from "../table/ui/controls";
import type { Save } from "../tts/save";
import { disagreements, pictureOf } from "./agreement";
import { playChaosGame } from "./chaos";
import { type NamedPosition, testsOf } from "./game-tests";
import { drawingsAt } from "./gestures";
import { countFaults, layoutFaults } from "./layout";
import { legibilityFaults } from "./legibility";
import { standardLua } from "./load";
import { tableOnNode } from "./node-table";
import { TableDriver } from "./table-driver";
import { playTableGame } from "./table-games";

export interface Check {
  name: string;
  /** Returns the problems found, so an empty list means a pass. It never throws. */
  run: () => Promise<string[]>;
}

type Finding = () => Promise<string[]> | string[];

const BOT_GAMES = 60;
const INSPECTED_GAMES = 6;
const INSPECTED_MOVES = 400;
const PICTURED_MOVES = 40;
const MOST_PROBLEMS = 5;

function mixedBots(tooling: GameTooling, players: number): AnyBot[] {
  return range(players).map((seat) => at(tooling.table.bots, (seat + 1) % tooling.table.bots.length).play);
}

function botGames(tooling: GameTooling, count: number): BotGame[] {
  const starts = everyStart(tooling);
  return range(count).map((index) => {
    const start = { ...at(starts, index % starts.length), seed: index + 1 };
    return playBotGame(tooling, start, mixedBots(tooling, start.players));
  });
}

function errorOf({ start, error }: BotGame): string[] {
  return error === undefined ? [] : [`${start.players} players, seed ${start.seed}: ${error}`];
}

/** Checks a state, the moves that the rules list for it, and its views. */
function stateProblems(tooling: GameTooling, match: Match<TableTypes>, seat: Seat): string[] {
  const { rules } = tooling.table;
  const { state } = match;
  const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  const isKept = <Value>(schema: Schema<Value>, value: Value): boolean =>
    isDeepStrictEqual(asJson(decode(schema, encode(schema, value))), asJson(value));
  const problems = isKept(rules.stateSchema, state)
    ? []
    : [`this state does not fit its schema, so it could not be saved: ${JSON.stringify(state)}`];
  for (const move of rules.moves(state, seat)) {
    if (rules.check(state, seat, move) !== undefined)
      problems.push(`${JSON.stringify(move)} is listed as legal, but is refused`);
    if (decode(rules.moveSchema, encode(rules.moveSchema, move)) === undefined)
      problems.push(`${JSON.stringify(move)} does not fit the schemas of its fields`);
  }
  const changed = structuredClone(state);
  testsOf(tooling).changeUnseen?.(changed);
  if (!isDeepStrictEqual(rules.view(changed, seat), rules.view(state, seat)))
    problems.push("a view shows what nobody may know");
  return problems;
}

function inspect(tooling: GameTooling, { start, moves }: BotGame): string[] {
  const match = startMatch(tooling.table.rules, start);
  for (const played of moves.slice(0, INSPECTED_MOVES)) {
    const problems = stateProblems(tooling, match, played.seat);
    if (problems.length > 0) return problems;
    play(tooling.table.rules, match, played);
  }
  return [];
}

/** On Node, an error in a drawing comes with its file and line. At the table it does not. */
function drawEveryMove(tooling: GameTooling): string[] {
  const { minPlayers, maxPlayers } = tooling.table.rules;
  for (const players of new Set([minPlayers, maxPlayers]))
    tableOnNode(tooling, {
      players,
      moves: INSPECTED_MOVES,
      onChange: ({ store, platform }) =>
        drawingsAt(tooling, { tableState: store.tableState, people: platform.people() }),
    });
  return [];
}

async function scenarioChecks(tooling: GameTooling): Promise<[string, Finding][]> {
  const folder = scenarioFolder(tooling.folder);
  if (!existsSync(folder)) return [];
  const scenarios = scenarioFiles(folder).flatMap((file) =>
    scenariosFrom(readJson(file), file, [tooling.folder]),
  );
  const vm = await standardLua(await rulesBundle(tooling));
  return scenarios.map((scenario) => [
    `scenario: ${scenario.name}`,
    async () => (await runInLua(scenario, vm)).faults,
  ]);
}

async function layoutAt(tooling: GameTooling, save: Save, reach: NamedPosition): Promise<string[]> {
  const driver = await TableDriver.open(tooling, save, 1);
  try {
    await reach(driver);
    const picture = await pictureOf(driver);
    const illegible = testsOf(tooling).isLegible === true ? legibilityFaults(picture) : [];
    return [
      ...layoutFaults(picture),
      ...countFaults(picture),
      ...illegible,
      ...(await disagreements(driver)),
    ];
  } finally {
    driver.close();
  }
}

/** Many buttons show only now and then, so the named positions alone could miss them. */
async function checkLayout(driver: TableDriver, movesMade: number): Promise<void> {
  const [fault] = movesMade > PICTURED_MOVES ? [] : layoutFaults(await pictureOf(driver));
  if (fault !== undefined) throw new Error(`after move ${movesMade}: ${fault}`);
}

/** This builds the table, so it throws if the game does not compile. */
export async function checksOf(tooling: GameTooling): Promise<Check[]> {
  const save = await scratchSave(tooling);
  const { minPlayers, maxPlayers } = tooling.table.rules;
  const startFor = (players: number): Start<TableTypes> => ({
    players,
    options: defaultOptions(tooling.table.rules),
    seed: 1,
  });
  const findings: [string, Finding][] = [
    ...(await scenarioChecks(tooling)),
    [
      "bots finish games with every number of players and option",
      () => botGames(tooling, BOT_GAMES).flatMap(errorOf),
    ],
    [
      "listed moves are legal, and states and moves can be saved",
      () => botGames(tooling, INSPECTED_GAMES).flatMap((game) => inspect(tooling, game)),
    ],
    ["the table can be drawn after every move", () => drawEveryMove(tooling)],
    ...Object.entries(testsOf(tooling).positions).map(([name, reach]): [string, Finding] => [
      `the layout is sound at ${name}`,
      () => layoutAt(tooling, save, reach),
    ]),
    [
      "a game at the table, by clicks alone, agrees with the rules",
      async () =>
        errorOf(
          await playTableGame(tooling, save, startFor(maxPlayers), mixedBots(tooling, maxPlayers), {
            atRest: checkLayout,
          }),
        ),
    ],
    [
      "a game survives double clicks, undos, reloads and players leaving",
      async () =>
        errorOf(await playChaosGame(tooling, save, startFor(minPlayers), mixedBots(tooling, minPlayers))),
    ],
  ];
  return findings.map(([name, find]) => ({
    name,
    run: async () => {
      try {
        return [...new Set(await find())].slice(0, MOST_PROBLEMS);
      } catch (error) {
        return [blamed(tooling.folder, error).message];
      }
    },
  }));
}
