// A table's own code on Node, with no Lua and no simulator.
import { botNamed, nextBotMove } from "../builder/bot-games";
import { emptyPlatform } from "../builder/empty-platform";
import type { GameTooling } from "../builder/game-tooling";
import { builtOf, storeOf } from "../builder/save/build-info";
import { at, range } from "../engine/lists";
import type { Match } from "../engine/match";
import type { Options } from "../engine/types";
import { perform } from "../table/commands/intents";
import { makeMove } from "../table/commands/moves";
import { newTableState } from "../table/state/table-state";
import type { Person, Table } from "../table/table";
import type { TableTypes } from "../table/ui/controls";

interface Wanted {
  seed?: number;
  players?: number;
  options?: Options;
  /** Greedy bots make this many moves, or play until `until` returns true. */
  moves?: number;
  until?: (match: Match<TableTypes>) => boolean;
  /** Called in the full lobby, at the start and after each move. */
  onChange?: (table: Table<TableTypes>) => void;
}

export function tableOnNode(tooling: GameTooling, wanted: Wanted = {}): Table<TableTypes> {
  const { seed = 1, players = 3, options, moves = 0, until, onChange } = wanted;
  const people = range(players).map((place): Person => {
    const { color } = at(tooling.table.places, place);
    return { color, name: color, steamId: `${place}`, host: place === 0 };
  });
  const store = storeOf(tooling, newTableState(tooling.table));
  const key = range(8).map((word) => (seed * 2654435761 + word) % 2 ** 32);
  const platform = {
    ...emptyPlatform(() => undefined),
    people: () => people,
    freshSeed: () => ({ seed, key }),
  };
  const table = { ...builtOf(tooling), store, platform };
  Object.assign(store.tableState.options, options);
  people.forEach((person, place) => perform(table, person, { kind: "join", place }));
  onChange?.(table);
  perform(table, at(people, 0), { kind: "start" });
  onChange?.(table);
  const { match } = store.tableState;
  if (match === undefined) throw new Error("The game did not start.");
  const bots = people.map(() => botNamed(tooling, "greedy"));
  while (!(until?.(match) ?? match.movesMade >= moves)) {
    const played = nextBotMove(tooling, match, bots);
    if (played === undefined) break;
    const refusal = makeMove(table, played);
    if (refusal !== undefined) throw new Error(`a bot's move is refused: ${refusal}`);
    onChange?.(table);
  }
  return table;
}
