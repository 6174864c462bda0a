import { SeatChance, draw, MAX_SEED, seedStreams, type Streams } from "./chance";
import { between, type Codec, list, optional, struct, unstored, upTo, whole } from "./codec";
import type { Bot, Game, GameTypes, Seat, Turn } from "./game";
import { at } from "./lists";
import { optionsCodec } from "./options";

/** With the moves, this makes a game again. */
export interface Start<T extends GameTypes> {
  players: number;
  options: T["options"];
  seed: number;
  /** In a rematch. Otherwise a game that has a dealer draws one by lot. */
  dealer?: Seat;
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
  const streams = seedStreams(start.seed, start.players);
  return {
    start,
    streams,
    movesMade: 0,
    state: game.setup(start.players, start.options, new SeatChance(streams, 0), start.dealer),
  };
}

export function awaitedIn<T extends GameTypes>(game: Game<T>, state: T["state"]): Seat[] {
  return (game.awaited ?? game.actors)(state);
}

/** The seats whose bots have a move to make. */
export function moversIn<T extends GameTypes>(game: Game<T>, state: T["state"]): Seat[] {
  return game.isRace?.(state) === true ? game.actors(state) : awaitedIn(game, state);
}

export function automaticIn<T extends GameTypes>(game: Game<T>, state: T["state"]): Played<T> | undefined {
  const move = game.automatic?.(state);
  return move === undefined ? undefined : { seat: at(game.actors(state), 0), move };
}

/** Makes a move, or changes nothing and says why. */
export function play<T extends GameTypes>(game: Game<T>, match: Match<T>, played: Played<T>): Outcome<T> {
  const refusal = game.check(match.state, played.seat, played.move);
  if (refusal !== undefined) return { refusal };
  const events = game.apply(
    match.state,
    played.seat,
    played.move,
    new SeatChance(match.streams, played.seat),
  );
  match.movesMade += 1;
  return { events };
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
    return draw(this.match.streams, "bots", count);
  }
}

/** All that a bot is given. */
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

export function startCodec<T extends GameTypes>(game: Game<T>): Codec<Start<T>> {
  return struct<Start<T>>()([
    ["players", between(game.minPlayers, game.maxPlayers)],
    ["options", optionsCodec(game)],
    ["seed", whole],
    [
      "dealer",
      game.dealer === undefined
        ? unstored<Seat | undefined>(() => undefined)
        : optional(upTo(game.maxPlayers - 1)),
    ],
  ]);
}

export function playedCodec<T extends GameTypes>(game: Game<T>): Codec<Played<T>> {
  return struct<Played<T>>()([
    ["seat", upTo(game.maxPlayers - 1)],
    ["move", game.moveCodec],
  ]);
}

export function matchCodec<T extends GameTypes>(game: Game<T>): Codec<Match<T>> {
  const stream = between(1, MAX_SEED);
  return struct<Match<T>>()([
    ["start", startCodec(game)],
    [
      "streams",
      struct<Streams>()([
        ["dice", list(stream, game.maxPlayers)],
        ["shuffles", stream],
        ["bots", stream],
      ]),
    ],
    ["movesMade", whole],
    ["state", game.stateCodec],
  ]);
}
