// The sections of a saved table state. Each is encoded separately, so a change re-encodes only its own
// section.
import { asciiAfter, fields } from "../../engine/characters";
import { decode, encode } from "../../engine/codec";
import { layoutOf, rowLayout } from "../../engine/layout";
import { at, range } from "../../engine/lists";
import { matchSchema, playedSchema } from "../../engine/match";
import { optionsSchema } from "../../engine/options";
import { recent } from "../../engine/recent";
import {
  custom,
  flag,
  list,
  oneOf,
  optional,
  positionIn,
  type Schema,
  struct,
  text,
  upTo,
  whole,
} from "../../engine/schema";
import type { AnySchema } from "../../engine/shapes";
import { FINALITIES, type Seat } from "../../engine/types";
import { seriesSchema } from "../features/rematch-series";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";
import { MAX_NAME_LENGTH } from "../ui/player-text";
import {
  type Checkpoint,
  type Controller,
  type MoveLog,
  PACES,
  type PastMove,
  type SeatAssignment,
  type TableState,
  type Vote,
} from "./table-state";

export const MAX_STEAM_ID_LENGTH = 32;
export const MAX_CHECKPOINTS = 3;
export const MAX_CHECKPOINT_MOVES = 40;
export const MAX_OWED = MAX_CHECKPOINTS * MAX_CHECKPOINT_MOVES;

export type PartName = "seats" | "lobby" | "turn" | "match" | "recap" | "cards" | "history" | "log" | "moves";

/** The encoded text of each section, by its name. */
export type PartTexts = Partial<Record<string, string>>;

/** Beside the sections, a saved game's layout has the game's `dealOrder` under this name. */
export const DEAL_ORDER = "dealOrder";

/** @noSelf */
export interface SaveSection<T extends TableTypes> {
  name: PartName;
  write: (tableState: TableState<T>) => string;
  /** Returns false if the text is corrupt. */
  read: (tableState: TableState<T>, text: string) => boolean;
  /** For "history" this describes one checkpoint's moves, and for "moves" it describes a single move. */
  schema: AnySchema;
}

/** Makes a section that stores some fields of the table state, or of an object inside it. */
function part<T extends TableTypes, Value extends object>(
  name: PartName,
  codec: Schema<Value>,
  within: (tableState: TableState<T>) => Value,
): SaveSection<T> {
  return {
    name,
    write: (tableState) => encode(codec, within(tableState)),
    read: (tableState, stored) => {
      const value = decode(codec, stored);
      if (value !== undefined) Object.assign(within(tableState), value);
      return value !== undefined;
    },
    schema: codec,
  };
}

function bySeat<Value>(item: Schema<Value>, count: number): Schema<Partial<Record<Seat, Value>>> {
  const maybe = optional(item);
  const seats = range(count);
  return custom({
    write: (values, write) => {
      for (const seat of seats) maybe.write(values[seat], write);
    },
    read: (reader) => {
      const values: Partial<Record<Seat, Value>> = {};
      for (const seat of seats) values[seat] = maybe.read(reader);
      return values;
    },
    layout: () => rowLayout(count, layoutOf(maybe)),
  });
}

function placeSchema<T extends TableTypes>({ places }: TableGame<T>): Schema<number> {
  return positionIn(places.map(({ color }) => color));
}

function assignmentSchema<T extends TableTypes>(game: TableGame<T>): Schema<SeatAssignment> {
  const controller = struct<Controller>()([
    ["steamId", text(MAX_STEAM_ID_LENGTH)],
    ["name", text(MAX_NAME_LENGTH)],
    ["bot", optional(positionIn(game.bots.map(({ name }) => name)))],
  ]);
  return struct<SeatAssignment>()([
    ["place", placeSchema(game)],
    ["owner", controller],
    ["standIn", optional(controller)],
    ["confirms", flag],
    ["quickPlay", flag],
  ]);
}

/** Stores three fields for each checkpoint, separated by full stops: its moves, its match and its recap. */
function historyPart<T extends TableTypes>({ rules }: TableGame<T>): SaveSection<T> {
  const move = struct<PastMove<T>>()([
    ["seat", upTo(rules.maxPlayers - 1)],
    ["move", rules.moveSchema],
    ["finality", oneOf(FINALITIES)],
  ]);
  const head = struct<Pick<Checkpoint<T>, "moves">>()([["moves", list(move, MAX_CHECKPOINT_MOVES)]]);
  // A list of moves only grows, so each move is encoded once.
  const written = recent<object, { count: number; text: string }>(2 * MAX_CHECKPOINTS, () => ({
    count: 0,
    text: "",
  }));
  const textOf = (moves: readonly PastMove<T>[]): string => {
    const known = written(moves);
    for (; known.count < moves.length; known.count++) known.text += encode(move, at(moves, known.count));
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
        if (text !== undefined) Object.assign(written(point.moves), { count: point.moves.length, text });
        history.push({ ...point, match: at(texts, first + 1), recap: at(texts, first + 2) });
      }
      return true;
    },
    schema: head,
  };
}

function makeParts<T extends TableTypes>(game: TableGame<T>): SaveSection<T>[] {
  type Some<Key extends keyof TableState<T>> = Pick<TableState<T>, Key>;
  const own = <Key extends keyof TableState<T>>(name: PartName, codec: Schema<Some<Key>>): SaveSection<T> =>
    part<T, Some<Key>>(name, codec, (tableState) => tableState);
  const most = game.rules.maxPlayers;
  const seat = upTo(most - 1);

  const lobby = struct<
    Some<"options" | "showsOptions" | "pace" | "taught" | "warned" | "series" | "hintsOff">
  >()([
    ["options", optionsSchema(game.rules)],
    ["showsOptions", flag],
    ["pace", oneOf(PACES)],
    ["taught", list(whole, game.places.length)],
    ["warned", flag],
    ["series", seriesSchema(game.places)],
    ["hintsOff", flag],
  ]);
  const vote = struct<Vote>()([
    ["seat", seat],
    ["waiting", list(seat, most)],
  ]);
  const turn = struct<Some<"serial" | "decisions" | "drafts" | "vote" | "owed" | "hasPaused">>()([
    ["serial", whole],
    ["decisions", bySeat(whole, most)],
    ["drafts", bySeat(game.draftSchema, most)],
    ["vote", optional(vote)],
    ["owed", list(playedSchema(game.rules), MAX_OWED)],
    ["hasPaused", flag],
  ]);
  const log = struct<Omit<MoveLog, "moves">>()([
    ["rulesVersion", whole],
    ["dataHash", whole],
    ["count", whole],
  ]);

  return [
    own("seats", struct<Some<"seats">>()([["seats", list(assignmentSchema(game), most)]])),
    own("lobby", lobby),
    own("turn", turn),
    own("match", struct<Some<"match">>()([["match", optional(matchSchema(game.rules))]])),
    own("recap", struct<Some<"recap">>()([["recap", game.recapSchema]])),
    own("cards", struct<Some<"arrangements">>()([["arrangements", bySeat(game.arrangementSchema, most)]])),
    historyPart(game),
    part<T, Omit<MoveLog, "moves">>("log", log, (tableState) => tableState.log),
    {
      name: "moves",
      write: (tableState) => tableState.log.moves,
      // A game loads from its snapshot, so the moves are kept without being decoded.
      read: (tableState, moves) => {
        tableState.log.moves = moves;
        return true;
      },
      schema: playedSchema(game.rules),
    },
  ];
}

const made = new WeakMap<object, unknown>();

/** Returns the sections in the order in which they are stored. */
export function partsOf<T extends TableTypes>(game: TableGame<T>): SaveSection<T>[] {
  if (!made.has(game)) made.set(game, makeParts(game));
  return made.get(game) as SaveSection<T>[];
}
