// Quick ways to bring a table to some point of a game.
import { botNamed, nextBotMove } from "../builder/bot-games";
import { emptyPlatform } from "../builder/empty-platform";
import { buildOf, storeOf } from "../builder/save/build-info";
import { at, range } from "../engine/lists";
import { type Match, play, type Played } from "../engine/match";
import type { Options } from "../engine/types";
import { makeMove } from "../table/commands/moves";
import type { Table } from "../table/table";
import type { TableTypes } from "../table/ui/controls";
import type { TableDriver } from "./table-driver";

const NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const HOTSEAT_ID = "1";

export async function seatPlayers(
  driver: TableDriver,
  players: number,
  options: Partial<Options>,
): Promise<void> {
  const steamId = driver.isHotseat ? HOTSEAT_ID : undefined;
  for (const place of range(players)) await driver.join(place, at(NAMES, place), steamId);
  await driver.choose(at(driver.people, 0).color, options as Options);
}

/** Sets up the lobby with the people first and then one bot. */
export async function seatWithBot(
  driver: TableDriver,
  people: number,
  options: Partial<Options>,
): Promise<void> {
  await seatPlayers(driver, people, {});
  await driver.press(
    at(driver.people, 0).color,
    (intent) => intent.kind === "addBot" && intent.place === people,
  );
  await driver.choose(at(driver.people, 0).color, options as Options);
}

/** Runs the table's logic on Node, which is far faster than clicking, and then loads the resulting state. */
export async function playOnNode(
  driver: TableDriver,
  action: (table: Table<TableTypes>, make: (played: Played<TableTypes>) => void) => void,
): Promise<void> {
  const { tooling } = driver;
  const store = storeOf(tooling, await driver.tableState());
  const platform = emptyPlatform((text, tint) =>
    driver.chat.push({ to: undefined, text, tint, broadcast: false }),
  );
  const table = { game: tooling.table, build: buildOf(tooling), platform, store };
  action(table, (played) => {
    const refused = makeMove(table, played);
    if (refused !== undefined) throw new Error(refused);
  });
  await driver.load({ ...(await driver.save()), LuaScriptState: store.text() });
  await driver.settle();
}

/** Greedy bots play on until `stop` says so, or the game ends. */
export function playBots(driver: TableDriver, stop: (match: Match<TableTypes>) => boolean): Promise<void> {
  return playOnNode(driver, ({ store }, make) => {
    const { match, seats } = store.tableState;
    if (match === undefined) throw new Error("The game has not started.");
    const bots = seats.map(() => botNamed(driver.tooling, "greedy"));
    while (!stop(match)) {
      const played = nextBotMove(driver.tooling, match, bots);
      if (played === undefined) break;
      make(played);
    }
  });
}

const ENDGAME_MOVES = 30;

/** Greedy bots play until only the last few turns remain. */
export async function playToEndgame(driver: TableDriver): Promise<void> {
  const { tooling } = driver;
  await playOnNode(driver, ({ store: { tableState } }, make) => {
    const { match, seats } = tableState;
    if (match === undefined) throw new Error("The game has not started.");
    const [copy, bots] = [structuredClone(match), seats.map(() => botNamed(tooling, "greedy"))];
    const moves: Played<TableTypes>[] = [];
    const chosenAt: number[] = [];
    for (
      let next = nextBotMove(tooling, copy, bots);
      next !== undefined;
      next = nextBotMove(tooling, copy, bots)
    ) {
      if (tooling.table.rules.toAct(copy.state).automatic === undefined) chosenAt.push(moves.length);
      moves.push(next);
      play(tooling.table.rules, copy, next);
    }
    moves.slice(0, chosenAt.at(-ENDGAME_MOVES) ?? 0).forEach(make);
  });
}

/** Seats the players, sets the options and starts. The table draws its own seed from the simulator's. */
export async function startGame(
  driver: TableDriver,
  { players, options }: { players: number; options: Partial<Options> },
): Promise<void> {
  await seatPlayers(driver, players, options);
  await driver.press(at(driver.people, 0).color, ({ kind }) => kind === "start");
}

/**
 * Starts a game and has greedy bots play until `stop` returns true. Games use it to define their positions.
 */
export async function reachState<T extends TableTypes>(
  driver: TableDriver,
  players: number,
  options: Partial<T["options"]>,
  stop: (state: T["state"]) => boolean,
): Promise<void> {
  await startGame(driver, { players, options });
  await playBots(driver, ({ state }) => stop(state));
}
