// The parts of a stored sitting. They are encoded apart, so that a change costs only its own.
import { asciiAfter, fields } from "../engine/characters";
import {
  type Codec,
  decode,
  encode,
  flag,
  list,
  oneOf,
  optional,
  positionIn,
  struct,
  text,
  upTo,
  whole,
} from "../engine/codec";
import { FINALITIES, type Seat } from "../engine/game";
import { type Layout, rowLayout } from "../engine/layout";
import { at, range } from "../engine/lists";
import { matchCodec, playedCodec } from "../engine/match";
import { optionsCodec } from "../engine/options";
import { MAX_NAME_LENGTH } from "./player-text";
import type { TableGame, TableTypes } from "./scene";
import {
  type Checkpoint,
  type Holder,
  type MoveLog,
  type PastMove,
  type Series,
  type Sitter,
  type Sitting,
  type Vote,
} from "./sitting";

export const MAX_STEAM_ID_LENGTH = 32;
export const MAX_CHECKPOINTS = 3;
export const MAX_CHECKPOINT_MOVES = 40;
export const MAX_OWED = MAX_CHECKPOINTS * MAX_CHECKPOINT_MOVES;

export type PartName = "seats" | "lobby" | "turn" | "match" | "recap" | "cards" | "history" | "log" | "moves";

/** By the part's name. */
export type PartTexts = Partial<Record<string, string>>;

/** Beside the parts, a saved game's layout has the game's `dealOrder` under this name. */
export const DEAL_ORDER = "dealOrder";

/** @noSelf */
export interface Part<T extends TableTypes> {
  name: PartName;
  write: (sitting: Sitting<T>) => string;
  /** False if the text is spoilt. */
  read: (sitting: Sitting<T>, text: string) => boolean;
  /** Of the history, that of a checkpoint's moves; of the record, that of one move. */
  layout: () => Layout;
}

/** A part that is some fields of the sitting, or of an object in it. */
function part<T extends TableTypes, Value extends object>(
  name: PartName,
  codec: Codec<Value>,
  within: (sitting: Sitting<T>) => Value,
): Part<T> {
  return {
    name,
    write: (sitting) => encode(codec, within(sitting)),
    read: (sitting, stored) => {
      const value = decode(codec, stored);
      if (value !== undefined) Object.assign(within(sitting), value);
      return value !== undefined;
    },
    layout: codec.layout,
  };
}

function bySeat<Value>(item: Codec<Value>, count: number): Codec<Partial<Record<Seat, Value>>> {
  const maybe = optional(item);
  const seats = range(count);
  return {
    write: (values, write) => {
      for (const seat of seats) maybe.write(values[seat], write);
    },
    read: (reader) => {
      const values: Partial<Record<Seat, Value>> = {};
      for (const seat of seats) values[seat] = maybe.read(reader);
      return values;
    },
    layout: () => rowLayout(count, maybe.layout()),
  };
}

function placeCodec<T extends TableTypes>({ places }: TableGame<T>): Codec<number> {
  return positionIn(places.map(({ color }) => color));
}

function sitterCodec<T extends TableTypes>(game: TableGame<T>): Codec<Sitter> {
  const holder = struct<Holder>()([
    ["steamId", text(MAX_STEAM_ID_LENGTH)],
    ["name", text(MAX_NAME_LENGTH)],
    ["bot", optional(positionIn(game.bots.map(({ name }) => name)))],
  ]);
  return struct<Sitter>()([
    ["place", placeCodec(game)],
    ["owner", holder],
    ["standIn", optional(holder)],
    ["confirms", flag],
  ]);
}

/** Three fields for each checkpoint, between full stops: its moves, its match and its recap. */
function historyPart<T extends TableTypes>({ rules }: TableGame<T>): Part<T> {
  const move = struct<PastMove<T>>()([
    ["seat", upTo(rules.maxPlayers - 1)],
    ["move", rules.moveCodec],
    ["finality", oneOf(FINALITIES)],
  ]);
  const head = struct<Pick<Checkpoint<T>, "moves">>()([["moves", list(move, MAX_CHECKPOINT_MOVES)]]);
  // A list of moves only grows, so each move is encoded once.
  const written = new WeakMap<object, { count: number; text: string }>();
  const textOf = (moves: readonly PastMove<T>[]): string => {
    const known = written.get(moves) ?? { count: 0, text: "" };
    for (; known.count < moves.length; known.count++) known.text += encode(move, at(moves, known.count));
    written.set(moves, known);
    return known.text;
  };
  return {
    name: "history",
    write: ({ history }) =>
      history
        .map(
          (point) =>
            `${encode(whole, point.moves.length)}${textOf(point.moves)}.${point.match}.${point.recap}`,
        )
        .join("."),
    read: ({ history }, stored) => {
      const texts = fields(stored, ".");
      if (texts.length % 3 !== 0 || texts.length > 3 * MAX_CHECKPOINTS) return false;
      for (let first = 0; first < texts.length; first += 3) {
        const point = decode(head, at(texts, first));
        if (point === undefined) return false;
        const text = asciiAfter(at(texts, first), encode(whole, point.moves.length));
        if (text !== undefined) written.set(point.moves, { count: point.moves.length, text });
        history.push({ ...point, match: at(texts, first + 1), recap: at(texts, first + 2) });
      }
      return true;
    },
    layout: head.layout,
  };
}

function makeParts<T extends TableTypes>(game: TableGame<T>): Part<T>[] {
  type Some<Key extends keyof Sitting<T>> = Pick<Sitting<T>, Key>;
  const own = <Key extends keyof Sitting<T>>(name: PartName, codec: Codec<Some<Key>>): Part<T> =>
    part<T, Some<Key>>(name, codec, (sitting) => sitting);
  const most = game.rules.maxPlayers;
  const seat = upTo(most - 1);

  const series = struct<Series>()([
    ["wins", list(whole, game.places.length)],
    ["dealtAt", optional(placeCodec(game))],
  ]);
  const lobby = struct<Some<"options" | "quickPlay" | "warned" | "series" | "hintsOff">>()([
    ["options", optionsCodec(game.rules)],
    ["quickPlay", flag],
    ["warned", flag],
    ["series", series],
    ["hintsOff", flag],
  ]);
  const vote = struct<Vote>()([
    ["seat", seat],
    ["waiting", list(seat, most)],
  ]);
  const turn = struct<Some<"serial" | "decisions" | "drafts" | "vote" | "owed" | "hasPaused">>()([
    ["serial", whole],
    ["decisions", bySeat(whole, most)],
    ["drafts", bySeat(game.draftCodec, most)],
    ["vote", optional(vote)],
    ["owed", list(playedCodec(game.rules), MAX_OWED)],
    ["hasPaused", flag],
  ]);
  const log = struct<Omit<MoveLog, "moves">>()([
    ["rulesVersion", whole],
    ["dataHash", whole],
    ["count", whole],
  ]);

  return [
    own("seats", struct<Some<"seats">>()([["seats", list(sitterCodec(game), most)]])),
    own("lobby", lobby),
    own("turn", turn),
    own("match", struct<Some<"match">>()([["match", optional(matchCodec(game.rules))]])),
    own("recap", struct<Some<"recap">>()([["recap", game.recapCodec]])),
    own("cards", struct<Some<"arrangements">>()([["arrangements", bySeat(game.arrangementCodec, most)]])),
    historyPart(game),
    part<T, Omit<MoveLog, "moves">>("log", log, (sitting) => sitting.log),
    {
      name: "moves",
      write: (sitting) => sitting.log.moves,
      // A game loads from its snapshot, so the moves are carried along unread.
      read: (sitting, moves) => {
        sitting.log.moves = moves;
        return true;
      },
      layout: () => playedCodec(game.rules).layout(),
    },
  ];
}

const made = new WeakMap<object, unknown>();

/** In the order in which they are stored. */
export function partsOf<T extends TableTypes>(game: TableGame<T>): Part<T>[] {
  if (!made.has(game)) made.set(game, makeParts(game));
  return made.get(game) as Part<T>[];
}
