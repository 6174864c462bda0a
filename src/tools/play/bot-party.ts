// Quick ways to bring a table to some point of a game.
import type { Options } from "../../engine/game";
import { at, range } from "../../engine/lists";
import { type Match, play, type Played } from "../../engine/match";
import { makeMove } from "../../table/play";
import type { TableTypes } from "../../table/scene";
import type { Table } from "../../table/table";
import { buildOf, storeOf } from "../save/build-info";
import { botNamed, nextBotMove } from "./bot-games";
import type { Party } from "./party";
import { emptyRoom } from "./rooms";

const NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const HOTSEAT_ID = "1";

export async function seatPlayers(party: Party, players: number, options: Partial<Options>): Promise<void> {
  const steamId = party.isHotseat ? HOTSEAT_ID : undefined;
  for (const place of range(players)) await party.join(place, at(NAMES, place), steamId);
  await party.choose(at(party.people, 0).color, options as Options);
}

/** The lobby, with a bot after the people. */
export async function seatWithBot(party: Party, people: number, options: Partial<Options>): Promise<void> {
  await seatPlayers(party, people, {});
  await party.press(
    at(party.people, 0).color,
    (intent) => intent.kind === "addBot" && intent.place === people,
  );
  await party.choose(at(party.people, 0).color, options as Options);
}

/** Runs the table's own code on Node, which is far quicker than clicks, and loads the table where it stopped. */
export async function playOnNode(
  party: Party,
  action: (table: Table<TableTypes>, make: (played: Played<TableTypes>) => void) => void,
): Promise<void> {
  const { kit } = party;
  const store = storeOf(kit, await party.sitting());
  const room = emptyRoom((text, tint) => party.chat.push({ to: undefined, text, tint, broadcast: false }));
  const table = { game: kit.table, build: buildOf(kit), room, store };
  action(table, (played) => {
    const refused = makeMove(table, played);
    if (refused !== undefined) throw new Error(refused);
  });
  await party.load({ ...(await party.save()), LuaScriptState: store.text() });
  await party.settle();
}

/** Greedy bots play on until `stop` says so, or the game ends. */
export function playBots(party: Party, stop: (match: Match<TableTypes>) => boolean): Promise<void> {
  return playOnNode(party, ({ store }, make) => {
    const { match, seats } = store.sitting;
    if (match === undefined) throw new Error("The game has not started.");
    const bots = seats.map(() => botNamed(party.kit, "greedy"));
    while (!stop(match)) {
      const played = nextBotMove(party.kit, match, bots);
      if (played === undefined) break;
      make(played);
    }
  });
}

const ENDGAME_MOVES = 30;

/** Greedy bots play on, and leave the last few turns. */
export async function playToEndgame(party: Party): Promise<void> {
  const { kit } = party;
  await playOnNode(party, ({ store: { sitting } }, make) => {
    const { match, seats } = sitting;
    if (match === undefined) throw new Error("The game has not started.");
    const [copy, bots] = [structuredClone(match), seats.map(() => botNamed(kit, "greedy"))];
    const moves: Played<TableTypes>[] = [];
    const chosenAt: number[] = [];
    for (let next = nextBotMove(kit, copy, bots); next !== undefined; next = nextBotMove(kit, copy, bots)) {
      if (kit.table.rules.automatic?.(copy.state) === undefined) chosenAt.push(moves.length);
      moves.push(next);
      play(kit.table.rules, copy, next);
    }
    moves.slice(0, chosenAt.at(-ENDGAME_MOVES) ?? 0).forEach(make);
  });
}

/** Seats the players, sets the options and starts. The table draws its own seed from the simulator's. */
export async function startGame(
  party: Party,
  { players, options }: { players: number; options: Partial<Options> },
): Promise<void> {
  await seatPlayers(party, players, options);
  await party.press(at(party.people, 0).color, ({ kind }) => kind === "start");
}

/** For a game's moments: starts a game, and has greedy bots play on until `stop` says so. */
export async function reachState<T extends TableTypes>(
  party: Party,
  players: number,
  options: Partial<T["options"]>,
  stop: (state: T["state"]) => boolean,
): Promise<void> {
  await startGame(party, { players, options });
  await playBots(party, ({ state }) => stop(state));
}
