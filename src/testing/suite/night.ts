// Helpers shared by the tests that run against every built table.
import { botNamed, nextBotMove } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { at } from "../../engine/lists";
import { type Match, moversOf, type Played } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import type { Finality, Options } from "../../engine/types";
import type { ChatLine, Mishap, Request } from "../../simulator/protocol";
import { isPaused } from "../../table/features/reaction-window";
import { isBot } from "../../table/state/table-state";
import type { TableTypes } from "../../table/ui/controls";
import { playOnNode, playToEndgame, startGame } from "../quick-play";
import { DOUBLE_CLICK_FRAMES, type TableDriver } from "../table-driver";
import { openTable } from "./tables";

const BOT_FRAMES = 200;
/** This is far more steps than any game takes, so a table that is stuck fails its test. */
const MOST_STEPS = 5000;

type Stop = (
  next: Played<TableTypes>,
  finality: Finality,
  count: number,
  match: Match<TableTypes>,
) => boolean;

/** Starts a game with Ann (the host), Bo, Cy and so on at the first places. */
export async function startedDriver(
  tooling: GameTooling,
  players = Math.max(3, tooling.table.rules.minPlayers),
  seed = 1,
  options: Options = {},
  open = openTable,
): Promise<TableDriver> {
  const driver = await open(tooling, seed);
  await startGame(driver, { players, options: { ...defaultOptions(tooling.table.rules), ...options } });
  return driver;
}

/** Returns the move that `greedy` would play now, or undefined if the game is over. */
export async function nextMove(driver: TableDriver): Promise<Played<TableTypes> | undefined> {
  const { match, seats } = await driver.tableState();
  if (match === undefined) throw new Error("The game has not started.");
  return nextBotMove(
    driver.tooling,
    match,
    seats.map(() => botNamed(driver.tooling, "greedy")),
  );
}

/** Plays by clicks until `stop` accepts the next move, or the game ends. Seated bots move first. */
export async function playUntil(driver: TableDriver, stop: Stop): Promise<Played<TableTypes> | undefined> {
  const { rules } = driver.tooling.table;
  for (let count = 0; count < MOST_STEPS; count++) {
    const next = await nextMove(driver);
    const { match, seats } = await driver.tableState();
    if (next === undefined || match === undefined) return undefined;
    const bots = moversOf(rules.toAct(match.state)).filter((seat) => isBot(at(seats, seat)));
    const isSure = bots.length === 0 || bots.includes(next.seat);
    if (isSure && stop(next, rules.finality(match.state, next.seat, next.move), count, match)) return next;
    if (bots.length === 0) await driver.make(next);
    else await heardAfter(driver, { do: "wait", frames: BOT_FRAMES });
  }
  throw new Error(`The game has not ended after ${MOST_STEPS} steps.`);
}

/**
 * Like `playUntil`, but runs on Node, for tests that do not check the moves on the way. No bot may be seated.
 */
export async function skipUntil(driver: TableDriver, stop: Stop): Promise<Played<TableTypes> | undefined> {
  const { tooling } = driver;
  await playOnNode(driver, ({ store: { tableState } }, make) => {
    const { match, seats } = tableState;
    if (match === undefined) throw new Error("The game has not started.");
    const bots = seats.map(() => botNamed(tooling, "greedy"));
    for (let count = 0; ; count++) {
      // The bot uses a copy of the random streams, as it does for a move that is made by clicks.
      const next = nextBotMove(tooling, { ...match, streams: { ...match.streams } }, bots);
      if (
        next === undefined ||
        stop(next, tooling.table.rules.finality(match.state, next.seat, next.move), count, match)
      )
        return;
      make(next);
    }
  });
  return nextMove(driver);
}

/** All that a colour sees, without the GUIDs, which TTS may change. */
export async function sightOf(driver: TableDriver, color: string): Promise<object> {
  const { controls = [], texts = [], picture } = await driver.send({ do: "look", color, picture: true });
  return {
    controls: controls.map(({ id, label, tooltip }) => [id.split("/")[1], label, tooltip]).sort(),
    texts: texts.sort(),
    things: picture?.things.map((thing) => JSON.stringify({ ...thing, guid: "" })).sort(),
    screen: picture?.screen,
  };
}

/** Sends the requests, waits for the table to settle, and returns the new chat lines. */
export async function heardAfter(driver: TableDriver, ...requests: Request[]): Promise<ChatLine[]> {
  const before = driver.chat.length;
  for (const request of requests) await driver.send(request);
  await driver.send({ do: "wait", frames: DOUBLE_CLICK_FRAMES });
  await driver.settle();
  return driver.chat.slice(before);
}

export function mishap(kind: Mishap["kind"], details: object = {}): Mishap {
  return { do: "mishap", kind, ...details } as Mishap;
}

/** The rules' part of the saved state. */
export async function gameText(driver: TableDriver): Promise<string> {
  return /:match=(\w*)/.exec(await driver.state())?.[1] ?? "";
}

/** Repeats `step` while `holds` is true, and fails after `limit` repeats. */
export async function repeatWhile(
  holds: () => Promise<boolean>,
  limit: number,
  step: () => Promise<unknown>,
): Promise<void> {
  for (let count = 0; await holds(); count++) {
    if (count === limit) throw new Error(`After ${limit} steps, this still holds: ${String(holds)}`);
    await step();
  }
}

/** Seats the players of a saved game at their colours. */
export async function seatOwners(driver: TableDriver): Promise<void> {
  for (const { place, owner } of (await driver.tableState()).seats) {
    const { color } = at(driver.tooling.table.places, place);
    await driver.send({ do: "sit", color, name: owner.name, steamId: owner.steamId });
  }
  await driver.settle();
}

/** Plays the opening and the last turns by clicks, and the middle of the game on Node. */
export async function playToTheEnd(driver: TableDriver): Promise<void> {
  await playUntil(driver, (_next, _finality, count) => count === 20);
  await playToEndgame(driver);
  await playUntil(driver, () => false);
}

/** Loading restarts a game's pause, so two tables can be compared only after both pauses have ended. */
export async function waitOutPause(driver: TableDriver): Promise<void> {
  const { table } = driver.tooling;
  if (isPaused(table, await driver.tableState()))
    await heardAfter(driver, { do: "wait", frames: 60 * (table.features.reactionWindow?.seconds ?? 0) });
}
