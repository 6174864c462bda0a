// Shared moves of the tests that run against every built table.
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
/** Far more than any game has, so that a table which stands still fails its test. */
const MOST_STEPS = 5000;

type Stop = (
  next: Played<TableTypes>,
  finality: Finality,
  count: number,
  match: Match<TableTypes>,
) => boolean;

/** Ann, who is the host, and then Bo, Cy and so on, at the first places. */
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

/** What `greedy` would play now. Nothing at the end. */
export async function nextMove(driver: TableDriver): Promise<Played<TableTypes> | undefined> {
  const { match, seats } = await driver.tableState();
  if (match === undefined) throw new Error("The game has not started.");
  return nextBotMove(
    driver.tooling,
    match,
    seats.map(() => botNamed(driver.tooling, "greedy")),
  );
}

/** Plays by clicks until the next move is one that `stop` wants, or the game ends. Bots at the table go first. */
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

/** As `playUntil`, but on Node, for a test that is not about the moves on the way. No bot may be at the table. */
export async function skipUntil(driver: TableDriver, stop: Stop): Promise<Played<TableTypes> | undefined> {
  const { tooling } = driver;
  await playOnNode(driver, ({ store: { tableState } }, make) => {
    const { match, seats } = tableState;
    if (match === undefined) throw new Error("The game has not started.");
    const bots = seats.map(() => botNamed(tooling, "greedy"));
    for (let count = 0; ; count++) {
      // On a copy of the streams, as for a move that is made by clicks.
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

/** Does something, lets the table come to rest, and gives what was said. */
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

/** Repeats a step for as long as something holds, and fails if that is more often than `limit`. */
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

/** The people of a saved game come back to their colours. */
export async function seatOwners(driver: TableDriver): Promise<void> {
  for (const { place, owner } of (await driver.tableState()).seats) {
    const { color } = at(driver.tooling.table.places, place);
    await driver.send({ do: "sit", color, name: owner.name, steamId: owner.steamId });
  }
  await driver.settle();
}

/** The opening and the last turns by clicks, and the middle on Node. */
export async function playToTheEnd(driver: TableDriver): Promise<void> {
  await playUntil(driver, (_next, _finality, count) => count === 20);
  await playToEndgame(driver);
  await playUntil(driver, () => false);
}

/** A load starts a game's pause again, so two tables are compared only once it has run out at both. */
export async function waitOutPause(driver: TableDriver): Promise<void> {
  const { table } = driver.tooling;
  if (isPaused(table, await driver.tableState()))
    await heardAfter(driver, { do: "wait", frames: 60 * (table.features.reactionWindow?.seconds ?? 0) });
}
