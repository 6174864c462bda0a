import { KEY_LENGTH, WORDS } from "./chacha";
import { chanceFor, newStreams } from "./chance";
import { at } from "./lists";
import type { Seed, Streams } from "./luck";
import { optionsSchema } from "./options";
import { between, flag, list, oneOf, optional, type Schema, struct, unchanging, upTo, whole } from "./schema";
import type { Bot, Deal, Game, GameTypes, Seat, ToAct, Turn } from "./types";

/** How a game began. This and the list of moves are enough to replay it. */
export interface Start<T extends GameTypes> extends Seed, Deal {
  players: number;
  options: T["options"];
}

export interface Played<T extends GameTypes> {
  seat: Seat;
  move: T["move"];
}

/** One game in progress: plain data, like the state that it holds. */
export interface Match<T extends GameTypes> {
  start: Start<T>;
  streams: Streams;
  movesMade: number;
  state: T["state"];
}

export type Outcome<T extends GameTypes> =
  { refusal: T["refusal"]; events?: undefined } | { refusal?: undefined; events: T["event"][] };

export function startMatch<T extends GameTypes>(game: Game<T>, start: Start<T>): Match<T> {
  const streams = newStreams(start, start.players);
  return {
    start,
    streams,
    movesMade: 0,
    state: game.setup(start.players, start.options, chanceFor({ start, streams }, 0), start),
  };
}

/** The first invariant that a match breaks. */
export function faultIn<T extends GameTypes>(game: Game<T>, match: Match<T>): string | undefined {
  const { players } = match.start;
  return match.streams.dice.length === players && (game.players?.(match.state) ?? players) === players
    ? game.fault(match.state, match.start)
    : "the number of players has changed";
}

/** The seats that play is waiting for. */
export function awaitedOf({ seats, waitingFor = seats }: ToAct<unknown>): Seat[] {
  return waitingFor;
}

/** The seats whose bots have a move to make. */
export function moversOf(toAct: ToAct<unknown>): Seat[] {
  return toAct.isRace === true ? toAct.seats : awaitedOf(toAct);
}

export function automaticOf<Move>({ seats, automatic }: ToAct<Move>): { seat: Seat; move: Move } | undefined {
  return automatic === undefined ? undefined : { seat: at(seats, 0), move: automatic };
}

/** Makes a move that has passed `check`. */
export function applyMove<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  { seat, move }: Played<T>,
): T["event"][] {
  const events = game.apply(match.state, seat, move, chanceFor(match, seat));
  match.movesMade += 1;
  return events;
}

/** Applies a legal move. For an illegal one, it changes nothing and returns the refusal. */
export function play<T extends GameTypes>(game: Game<T>, match: Match<T>, played: Played<T>): Outcome<T> {
  const refusal = game.check(match.state, played.seat, played.move);
  return refusal === undefined ? { events: applyMove(game, match, played) } : { refusal };
}

class BotTurn<T extends GameTypes> implements Turn<T> {
  readonly moves: readonly T["move"][];

  constructor(
    private readonly game: Game<T>,
    private readonly match: Match<T>,
    readonly seat: Seat,
  ) {
    this.moves = game.moves(match.state, seat);
  }

  view(): T["view"] {
    return this.game.view(this.match.state, this.seat);
  }

  random(count: number): number {
    return chanceFor(this.match, this.seat).pickForBot(count);
  }
}

export function turnOf<T extends GameTypes>(game: Game<T>, match: Match<T>, seat: Seat): Turn<T> {
  return new BotTurn(game, match, seat);
}

export function botMove<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
  bot: Bot<T>,
): T["move"] {
  return bot(turnOf(game, match, seat));
}

export function randomBot<T extends GameTypes>(): Bot<T> {
  return (turn) => at(turn.moves, turn.random(turn.moves.length));
}

export function startSchema<T extends GameTypes>(game: Game<T>): Schema<Start<T>> {
  const ids = game.dealOrder ?? [];
  return struct<Start<T>>()([
    ["players", between(game.minPlayers, game.maxPlayers)],
    ["options", optionsSchema<T>(game)],
    ["seed", whole],
    ["key", optional(list(upTo(WORDS - 1), KEY_LENGTH))],
    ["isFormat1", optional(flag)],
    ["dealer", optional(upTo(game.maxPlayers - 1))],
    ["dealOrder", optional(list(oneOf(ids), ids.length))],
  ]);
}

export function playedSchema<T extends GameTypes>(game: Game<T>): Schema<Played<T>> {
  return struct<Played<T>>()([
    ["seat", upTo(game.maxPlayers - 1)],
    ["move", game.moveSchema],
  ]);
}

export function matchSchema<T extends GameTypes>(game: Game<T>): Schema<Match<T>> {
  return struct<Match<T>>()([
    ["start", unchanging(startSchema(game))],
    [
      "streams",
      struct<Streams>()([
        ["dice", list(whole, game.maxPlayers)],
        ["shuffles", whole],
        ["bots", whole],
      ]),
    ],
    ["movesMade", whole],
    ["state", game.stateSchema],
  ]);
}
