// The workload that `bench` runs on a table. It is deterministic.
import { type AnyBot, botNamed, nextBotMove, stirred } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { storeOf } from "../../builder/save/build-info";
import { decode, encode } from "../../engine/codec";
import { at, range } from "../../engine/lists";
import { awaitedOf, botMove, matchSchema, play } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import { savedGameIn } from "../../formats/saved-game";
import type { StartVm } from "../../simulator/client/lua-vm";
import { MAX_NAME_LENGTH } from "../../table/ui/player-text";
import { publicViewOf } from "../../table/ui/public-view";
import { type NamedPosition, testsOf } from "../../testing/game-tests";
import { playOnNode, seatPlayers } from "../../testing/quick-play";
import { selfTestReport } from "../../testing/self-test";
import { TableDriver } from "../../testing/table-driver";
import type { Save } from "../../tts/save";
import type { Tally } from "./tally";

export const WHOLE_GAME = "a whole game";
export const LONGEST_GAME = "the longest game";

const SEED = 7;
const IDLE_FRAMES = 600;
const MAX_DEAL_FRAMES = 600;
/** Ten times a usual game of the most players. */
const LONGEST_MOVES = 5000;
const BOT_FRAMES = 300;

export interface Run {
  tooling: GameTooling;
  save: Save;
  lua: StartVm;
  tally: Tally;
}

export interface Sizes {
  dealFrames: number;
  stateBytes: number;
  /** The most objects in any named position. */
  objects: number;
}

async function open({ tooling, save, lua, tally }: Run, during: string): Promise<TableDriver> {
  tally.during = during;
  return TableDriver.open(tooling, save, SEED, lua);
}

/** Starts the game, and returns the number of frames until nothing moves any more. */
async function deal(driver: TableDriver): Promise<number> {
  const { color } = at(driver.people, 0);
  const control = driver.controlFor(await driver.tableState(), ({ kind }) => kind === "start");
  if (control === undefined) throw new Error("The table has no control that starts the game.");
  const clicked = await driver.send({ do: "click", color, id: (await driver.buttonFor(color, control)).id });
  const dealt = await driver.send({ do: "settle", horizon: 1, limit: MAX_DEAL_FRAMES });
  return dealt.frame - clicked.frame;
}

/** Every second move is saved immediately, before the table has prepared its saved text. */
export async function playByClicks(
  { tooling, tally }: Pick<Run, "tooling" | "tally">,
  driver: TableDriver,
  bots: readonly AnyBot[],
  limit: number,
): Promise<void> {
  const name = tally.during;
  for (let count = 0; count < limit; count++) {
    const { match } = await driver.tableState();
    const played = match === undefined ? undefined : nextBotMove(tooling, stirred(match), bots);
    if (played === undefined) break;
    tally.during = `${name}, ${JSON.stringify(played.move)}`;
    driver.savesAtOnce = count % 2 === 0;
    await driver.make(played);
  }
  driver.savesAtOnce = false;
  tally.during = name;
}

async function rest({ tally }: Run, driver: TableDriver): Promise<void> {
  await driver.fallQuiet();
  await driver.state();
  await driver.state();
  tally.resting = true;
  await driver.send({ do: "wait", frames: IDLE_FRAMES });
  tally.resting = false;
}

async function wholeGame(run: Run): Promise<number> {
  const { rules } = run.tooling.table;
  const driver = await open(run, WHOLE_GAME);
  await seatPlayers(driver, rules.maxPlayers, defaultOptions(rules));
  await rest(run, driver);
  run.tally.during = "the self-test";
  await selfTestReport(driver);
  run.tally.during = WHOLE_GAME;
  const dealFrames = await deal(driver);
  const bots = range(rules.maxPlayers).map((seat) =>
    botNamed(run.tooling, seat % 2 === 0 ? "greedy" : "random"),
  );
  await playByClicks(run, driver, bots, Infinity);
  await rest(run, driver);
  await driver.press(at(driver.people, 0).color, ({ kind }) => kind === "rematch");
  driver.close();
  return dealFrames;
}

/** Each bot in turn plays every seat, starting from the same save. */
async function letBotsPlay(
  { tooling, tally }: Run,
  driver: TableDriver,
  save: Save,
  frames: number,
): Promise<void> {
  const name = tally.during;
  for (const bot of range(tooling.table.bots.length)) {
    const { tableState } = savedGameIn(save, name);
    for (const assignment of tableState.seats) assignment.standIn = { steamId: "", name: "", bot };
    tableState.vote = undefined;
    tally.during = `${name}, bot ${bot}`;
    await driver.load({ ...save, LuaScriptState: storeOf(tooling, tableState).text() });
    await driver.settle();
    await driver.send({ do: "wait", frames });
  }
}

/** Runs a hint, an undo, a repair, a deletion and a guest's arrival, and then lets the bots take over. */
async function disturb(run: Run, driver: TableDriver, botFrames: number): Promise<void> {
  const { tally, tooling } = run;
  const name = tally.during;
  const { color } = at(driver.people, 0);
  const save = await driver.save();
  const { pieces = [] } = await driver.send({ do: "look", color });
  const loose = pieces.find(({ locked }) => !locked);
  const requests = [
    ...driver.people.map(
      (guest) =>
        ({ do: "hotkey", color: guest.color, label: tooling.table.words.table.buttons.undo.label }) as const,
    ),
    { do: "menu", color, label: tooling.table.words.table.buttons.repair.label } as const,
    ...(loose === undefined
      ? []
      : [
          { do: "drop", color, guid: loose.guid, position: loose.position } as const,
          { do: "delete", color, guid: loose.guid } as const,
        ]),
    { do: "sit", color: "Black", name: "本".repeat(32) } as const,
    { do: "leave", color: "Black" } as const,
  ];
  tally.during = `${name}, in a hint`;
  await driver.attempt({ do: "hotkey", color, label: tooling.table.words.table.buttons.hint.label });
  await driver.send({ do: "wait", frames: BOT_FRAMES / 2 });
  for (const request of requests) {
    tally.during = `${name}, after ${request.do}`;
    await driver.attempt(request);
    await driver.send({ do: "wait", frames: 20 });
    await driver.settle();
  }
  tally.during = name;
  await letBotsPlay(run, driver, save, botFrames);
}

async function position(run: Run, name: string, namedPosition: NamedPosition, sizes: Sizes): Promise<void> {
  const driver = await open(run, name);
  await namedPosition(driver);
  const { length } = (await driver.save()).ObjectStates;
  sizes.objects = Math.max(sizes.objects, length);
  if ((await driver.tableState()).match !== undefined) await disturb(run, driver, BOT_FRAMES);
  driver.close();
}

/** Plays random moves without ending the game, by trying each move on a copy first. */
async function dragOut(driver: TableDriver, moves: number): Promise<void> {
  const { rules } = driver.tooling.table;
  const [codec, random] = [matchSchema(rules), botNamed(driver.tooling, "random")];
  await playOnNode(driver, (table, make) => {
    const { match } = table.store.tableState;
    for (let tries = 0; match !== undefined && match.movesMade < moves && tries < 10 * moves; tries++) {
      const seat = at(awaitedOf(rules.toAct(match.state)), 0);
      const played = { seat, move: botMove(rules, match, seat, random) };
      const copy = decode(codec, encode(codec, match)) ?? match;
      play(rules, copy, played);
      if (rules.result(copy.state) === undefined) make(played);
    }
  });
}

/** Measures the saved state with every piece arranged by its owner and a stand-in at every seat. */
async function largestState(driver: TableDriver): Promise<number> {
  const { table } = driver.tooling;
  const tableState = await driver.tableState();
  const publicView = publicViewOf(table, tableState, []);
  for (const { key, x, z } of driver.drawings(tableState).flatMap(({ pieces }) => pieces)) {
    const result = table.drop(publicView, key, { x, z }, []);
    if (typeof result !== "string" && "kind" in result && result.kind === "arrange")
      tableState.arrangements[result.seat] = result.arrangement;
  }
  await playOnNode(driver, ({ store }) => {
    store.tableState.arrangements = tableState.arrangements;
    for (const assignment of store.tableState.seats) assignment.standIn = { ...assignment.owner };
  });
  return (await driver.state()).length;
}

/**
 * Plays a game with the longest names that can be stored and a full record. Returns the largest state's size.
 */
async function longestGame(run: Run): Promise<number> {
  const { maxPlayers } = run.tooling.table.rules;
  const driver = await open(run, LONGEST_GAME);
  for (const place of range(maxPlayers))
    await driver.join(place, String.fromCodePoint(0x1f600 + place).repeat(MAX_NAME_LENGTH));
  await deal(driver);
  await dragOut(driver, LONGEST_MOVES);
  const stateBytes = await largestState(driver);
  await playByClicks(
    run,
    driver,
    range(maxPlayers).map(() => botNamed(run.tooling, "random")),
    12,
  );
  await disturb(run, driver, 5 * BOT_FRAMES);
  driver.close();
  return stateBytes;
}

/** The parts do not depend on each other, and the longest come first. They fill in `sizes`. */
export function workloadOf(tooling: GameTooling, sizes: Sizes): ((run: Run) => Promise<unknown>)[] {
  return [
    async (run): Promise<number> => (sizes.dealFrames = await wholeGame(run)),
    async (run): Promise<number> => (sizes.stateBytes = await longestGame(run)),
    ...Object.entries(testsOf(tooling).positions).map(
      ([name, namedPosition]) =>
        (run: Run): Promise<void> =>
          position(run, name, namedPosition, sizes),
    ),
  ];
}
