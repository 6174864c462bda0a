// Quickly visits most of what a table can show (lobbies, votes and whole games), on Node and without Lua.
import { botNamed, everyStart, nextBotMove } from "../../builder/bot-games";
import { emptyPlatform } from "../../builder/empty-platform";
import type { GameTooling } from "../../builder/game-tooling";
import { buildOf, storeOf } from "../../builder/save/build-info";
import { scramble } from "../../engine/lehmer";
import { at, range } from "../../engine/lists";
import type { Seed } from "../../engine/luck";
import type { Played } from "../../engine/match";
import type { Company } from "../../table/commands/acting-seat";
import { perform } from "../../table/commands/intents";
import { makeMove } from "../../table/commands/moves";
import { newTableState } from "../../table/state/table-state";
import type { Person, Table } from "../../table/table";
import type { TableTypes } from "../../table/ui/controls";
import { drawingsAt, gesturesOf, gestureToward } from "../gestures";

export const GUESTS = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const MAX_STEPS = 12;
const MAX_MOVES = 1500;
const VOTE_AFTER = 20;

/**
 * One state of the table. It holds no text, so it can be drawn in any language. It is valid until the next
 * stop.
 */
export interface Stop extends Omit<Company<TableTypes>, "game"> {
  /** The moves made so far, and the next one. */
  moves: readonly Played<TableTypes>[];
}

function* lobby(table: Table<TableTypes>, stop: Stop, options: object): Generator<Stop> {
  const { people } = stop;
  const host = at(people, 0);
  yield stop;
  for (const [place, person] of people.entries()) {
    if (place === 1) {
      perform(table, host, { kind: "addBot", place });
      yield stop;
      perform(table, host, { kind: "level", place, level: 0 });
      yield stop;
      perform(table, host, { kind: "leave", place });
    }
    perform(table, person, { kind: "join", place });
  }
  for (const isOn of [true, false]) {
    perform(table, host, { kind: "showOptions", on: !isOn });
    perform(table, host, { kind: "hints", on: !isOn });
    yield stop;
  }
  perform(table, host, { kind: "showOptions", on: false });
  for (const index of range(table.game.presets.length)) {
    perform(table, host, { kind: "preset", index });
    yield stop;
  }
  perform(table, host, { kind: "showOptions", on: true });
  for (const { key, values } of table.game.rules.options) {
    for (const value of [...values].reverse()) {
      perform(table, host, { kind: "option", key, value });
      yield stop;
    }
  }
  for (const [key, value] of Object.entries(options as Record<string, string>))
    perform(table, host, { kind: "option", key, value });
  yield stop;
  perform(table, host, { kind: "start" });
}

/** Yields a stop for each click that leads to a move. */
function* steps(tooling: GameTooling, stop: Stop, played: Played<TableTypes>): Generator<Stop> {
  const { tableState, people } = stop;
  const person = at(people, at(tableState.seats, played.seat).place);
  for (let step = 0; step < MAX_STEPS; step++) {
    const gestures = gesturesOf(
      tooling,
      { game: tooling.table, tableState, people },
      person,
      drawingsAt(tooling, stop),
    );
    const intent = gestureToward(tooling, gestures, tableState.drafts[played.seat], played)?.intent;
    if (intent?.kind !== "step") return;
    tableState.drafts[played.seat] = intent.draft;
    yield stop;
  }
}

export function* tourOfGame(
  tooling: GameTooling,
  players: number,
  options: object,
  seed: number,
): Generator<Stop> {
  const people = range(players).map((place): Person => {
    const name = at(GUESTS, place);
    return { color: at(tooling.table.places, place).color, name, steamId: name, host: place === 0 };
  });
  const tableState = newTableState(tooling.table);
  const platform = {
    ...emptyPlatform(() => undefined),
    people: () => people,
    freshSeed: (): Seed => ({ seed }),
  };
  const table = {
    game: tooling.table,
    build: buildOf(tooling),
    platform,
    store: storeOf(tooling, tableState),
  };
  const moves: Played<TableTypes>[] = [];
  const stop = { tableState, people, moves };
  yield* lobby(table, stop, options);
  const { match } = tableState;
  if (match === undefined) throw new Error("The tour's game did not start.");

  const bots = range(players).map((seat) => botNamed(tooling, (seat + seed) % 2 === 0 ? "greedy" : "random"));
  const walked = new Map<string, number>();
  for (
    let played = nextBotMove(tooling, match, bots);
    played !== undefined;
    played = nextBotMove(tooling, match, bots)
  ) {
    if (moves.push(played) > MAX_MOVES) return;
    // A kind of move that has occurred often is sampled less, since it shows little that is new.
    const kind = Object.keys(played.move).join() + String((played.move as { move?: string }).move);
    const times = (walked.get(kind) ?? 0) + 1;
    walked.set(kind, times);
    if (times <= 2 || scramble(seed, match.movesMade) % times < 2) {
      yield stop;
      yield* steps(tooling, stop, played);
    }
    if (moves.length === VOTE_AFTER) {
      yield {
        ...stop,
        people: people.filter((_person, place) => place !== at(tableState.seats, played.seat).place),
      };
      yield {
        ...stop,
        tableState: { ...tableState, vote: { seat: 0, waiting: [1] } },
      };
    }
    // Any pause that the game asks for is skipped.
    tableState.hasPaused = true;
    const refused = makeMove(table, played);
    if (refused !== undefined) throw new Error(refused);
  }
  yield stop;
}

/** The games alternate between the most and the fewest players, and vary the options. */
export function* tour(tooling: GameTooling, games: number): Generator<Stop> {
  const { minPlayers, maxPlayers } = tooling.table.rules;
  const starts = everyStart(tooling);
  for (const number of range(games)) {
    const { options } = at(
      starts,
      number === 0 ? 0 : number === 1 ? starts.length - 1 : scramble(number, 1) % starts.length,
    );
    yield* tourOfGame(tooling, number % 2 === 0 ? maxPlayers : minPlayers, options, number + 1);
  }
}
