// A quick way to most of what a table can show: lobbies, votes and whole games, on Node alone.
import { scramble } from "../../engine/lehmer";
import { at, range } from "../../engine/lists";
import type { Seed } from "../../engine/luck";
import type { Played } from "../../engine/match";
import type { Company } from "../../table/desks";
import { perform } from "../../table/intents";
import { makeMove } from "../../table/play";
import type { TableTypes } from "../../table/scene";
import { newSitting } from "../../table/sitting";
import type { Person, Table } from "../../table/table";
import type { Kit } from "../kit";
import { botNamed, everyStart, nextBotMove } from "../play/bot-games";
import { emptyRoom } from "../play/rooms";
import { drawingsAt, waysOf, wayToward } from "../play/ways";
import { buildOf, storeOf } from "../save/build-info";

export const GUESTS = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const MAX_STEPS = 12;
const MAX_MOVES = 1500;
const VOTE_AFTER = 20;

/** A table as it stands. It holds no words, so it can be drawn in any language. It is good until the next one. */
export interface Stop extends Omit<Company<TableTypes>, "game"> {
  /** Those so far, and the one that comes next. */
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
    perform(table, host, { kind: "quickPlay", on: isOn });
    perform(table, host, { kind: "hints", on: !isOn });
    yield stop;
  }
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

/** Each click of the choice that leads to a move. */
function* steps(kit: Kit, stop: Stop, played: Played<TableTypes>): Generator<Stop> {
  const { sitting, people } = stop;
  const person = at(people, at(sitting.seats, played.seat).place);
  for (let step = 0; step < MAX_STEPS; step++) {
    const ways = waysOf(kit, { game: kit.table, sitting, people }, person, drawingsAt(kit, stop));
    const intent = wayToward(kit, ways, sitting.drafts[played.seat], played)?.intent;
    if (intent?.kind !== "step") return;
    sitting.drafts[played.seat] = intent.draft;
    yield stop;
  }
}

function* game(kit: Kit, players: number, options: object, seed: number): Generator<Stop> {
  const people = range(players).map((place): Person => {
    const name = at(GUESTS, place);
    return { color: at(kit.table.places, place).color, name, steamId: name, host: place === 0 };
  });
  const sitting = newSitting(kit.table);
  const room = { ...emptyRoom(() => undefined), people: () => people, freshSeed: (): Seed => ({ seed }) };
  const table = {
    game: kit.table,
    build: buildOf(kit),
    room,
    store: storeOf(kit, sitting),
  };
  const moves: Played<TableTypes>[] = [];
  const stop = { sitting, people, moves };
  yield* lobby(table, stop, options);
  const { match } = sitting;
  if (match === undefined) throw new Error("The tour's game did not start.");

  const bots = range(players).map((seat) => botNamed(kit, (seat + seed) % 2 === 0 ? "greedy" : "random"));
  const walked = new Map<string, number>();
  for (
    let played = nextBotMove(kit, match, bots);
    played !== undefined;
    played = nextBotMove(kit, match, bots)
  ) {
    if (moves.push(played) > MAX_MOVES) return;
    // A kind of move that has come often shows little that is new.
    const kind = Object.keys(played.move).join() + String((played.move as { move?: string }).move);
    const times = (walked.get(kind) ?? 0) + 1;
    walked.set(kind, times);
    if (times <= 2 || scramble(seed, match.movesMade) % times < 2) {
      yield stop;
      yield* steps(kit, stop, played);
    }
    if (moves.length === VOTE_AFTER) {
      yield {
        ...stop,
        people: people.filter((_person, place) => place !== at(sitting.seats, played.seat).place),
      };
      yield {
        ...stop,
        sitting: { ...sitting, vote: { seat: 0, waiting: [1] } },
      };
    }
    // A wait that a game asks for is cut short.
    sitting.hasPaused = true;
    const refused = makeMove(table, played);
    if (refused !== undefined) throw new Error(refused);
  }
  yield stop;
}

/** Its games have the most players and the fewest in turn, and go through the options. */
export function* tour(kit: Kit, games: number): Generator<Stop> {
  const { minPlayers, maxPlayers } = kit.table.rules;
  const starts = everyStart(kit);
  for (const number of range(games)) {
    const { options } = at(
      starts,
      number === 0 ? 0 : number === 1 ? starts.length - 1 : scramble(number, 1) % starts.length,
    );
    yield* game(kit, number % 2 === 0 ? maxPlayers : minPlayers, options, number + 1);
  }
}
