// A table's own code on Node, with no Lua and no simulator.
import type { Options } from "../../engine/game";
import { at, range } from "../../engine/lists";
import type { Match } from "../../engine/match";
import { perform } from "../../table/intents";
import { makeMove } from "../../table/play";
import type { TableTypes } from "../../table/scene";
import { newSitting } from "../../table/sitting";
import type { Person, Table } from "../../table/table";
import type { Kit } from "../kit";
import { botNamed, nextBotMove } from "../play/bot-games";
import { emptyRoom } from "../play/rooms";
import { builtOf, storeOf } from "../save/build-info";

interface Wanted {
  seed?: number;
  players?: number;
  options?: Options;
  /** Greedy bots make so many moves, or play until this holds. */
  moves?: number;
  until?: (match: Match<TableTypes>) => boolean;
}

export function tableOnNode(kit: Kit, wanted: Wanted = {}): Table<TableTypes> {
  const { seed = 1, players = 3, options, moves = 0, until } = wanted;
  const people = range(players).map((place): Person => {
    const { color } = at(kit.table.places, place);
    return { color, name: color, steamId: `${place}`, host: place === 0 };
  });
  const store = storeOf(kit, newSitting(kit.table));
  const key = range(8).map((word) => (seed * 2654435761 + word) % 2 ** 32);
  const room = { ...emptyRoom(() => undefined), people: () => people, freshSeed: () => ({ seed, key }) };
  const table = { ...builtOf(kit), store, room };
  Object.assign(store.sitting.options, options);
  people.forEach((person, place) => perform(table, person, { kind: "join", place }));
  perform(table, at(people, 0), { kind: "start" });
  const { match } = store.sitting;
  if (match === undefined) throw new Error("The game did not start.");
  const bots = people.map(() => botNamed(kit, "greedy"));
  while (!(until?.(match) ?? match.movesMade >= moves)) {
    const played = nextBotMove(kit, match, bots);
    if (played === undefined) break;
    makeMove(table, played);
  }
  return table;
}
