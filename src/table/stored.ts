// The text that TTS saves: "tablewright:1:<game>:<name>=<part>:…:end". docs/formats.md describes it.
import { asciiLength, fields } from "../engine/characters";
import { type Codec, decode, encode, flag, list, optional, struct, text, upTo, whole } from "../engine/codec";
import type { Seat } from "../engine/game";
import { range } from "../engine/lists";
import { matchCodec } from "../engine/match";
import { optionsCodec } from "../engine/options";
import { MAX_NAME_LENGTH } from "./player-text";
import type { TableGame, TableTypes } from "./scene";
import { type MoveLog, newSitting, type Sitter, type Sitting } from "./sitting";

const MAGIC = "tablewright";
export const FORMAT_VERSION = "1";
export const MAX_STEAM_ID_LENGTH = 32;
const MAX_LENGTH = 20000;

/** Parts are encoded apart, so that a change costs only its own. */
export type PartName = "seats" | "lobby" | "turn" | "match" | "recap" | "cards" | "log" | "moves";

export type Unreadable = "foreign" | "newer" | "otherGame" | "tooLong" | "damaged";

/** @noSelf */
export interface Part<T extends TableTypes> {
  name: PartName;
  write: (sitting: Sitting<T>) => string;
  /** False if the text is spoilt. */
  read: (sitting: Sitting<T>, text: string) => boolean;
}

function part<T extends TableTypes, Value extends object>(
  name: PartName,
  codec: Codec<Value>,
  get: (sitting: Sitting<T>) => Value,
  set: (sitting: Sitting<T>, value: Value) => unknown,
): Part<T> {
  return {
    name,
    write: (sitting) => encode(codec, get(sitting)),
    read: (sitting, stored) => {
      const value = decode(codec, stored);
      return value !== undefined && set(sitting, value) !== false;
    },
  };
}

/** A part that is some of the sitting's own fields. */
function fieldsPart<T extends TableTypes, Key extends keyof Sitting<T>>(
  name: PartName,
  codec: Codec<Pick<Sitting<T>, Key>>,
): Part<T> {
  return part<T, Pick<Sitting<T>, Key>>(
    name,
    codec,
    (sitting) => sitting,
    (sitting, value) => Object.assign(sitting, value),
  );
}

function bySeat<Value>(item: Codec<Value>, seats: number): Codec<Partial<Record<Seat, Value>>> {
  const maybe = optional(item);
  return {
    write: (values, write) => {
      for (const seat of range(seats)) maybe.write(values[seat], write);
    },
    read: (reader) => {
      const values: Partial<Record<Seat, Value>> = {};
      for (const seat of range(seats)) values[seat] = maybe.read(reader);
      return values;
    },
  };
}

/** In the order of reading: `turn` needs the seats to be there. */
export function partsOf<T extends TableTypes>(game: TableGame<T>): Part<T>[] {
  const most = game.rules.maxPlayers;
  type Some<Key extends keyof Sitting<T>> = Pick<Sitting<T>, Key>;
  type Turn = Some<"serial" | "drafts"> & { decisions: number[] };

  const sitter = struct<Omit<Sitter, "decision">>()([
    ["place", upTo(game.places.length - 1)],
    ["steamId", text(MAX_STEAM_ID_LENGTH)],
    ["name", text(MAX_NAME_LENGTH)],
  ]);
  const turn = struct<Turn>()([
    ["serial", whole],
    ["decisions", list(whole, most)],
    ["drafts", bySeat(game.draftCodec, most)],
  ]);
  const log = struct<Omit<MoveLog, "moves">>()([
    ["rulesVersion", whole],
    ["dataHash", whole],
    ["count", whole],
  ]);

  return [
    part<T, Omit<Sitter, "decision">[]>(
      "seats",
      list(sitter, most),
      (sitting) => sitting.seats,
      (sitting, seats) => (sitting.seats = seats.map((seat) => ({ ...seat, decision: 0 }))),
    ),
    fieldsPart(
      "lobby",
      struct<Some<"options" | "warned">>()([
        ["options", optionsCodec(game.rules)],
        ["warned", flag],
      ]),
    ),
    part<T, Turn>(
      "turn",
      turn,
      ({ serial, drafts, seats }) => ({ serial, drafts, decisions: seats.map(({ decision }) => decision) }),
      (sitting, { serial, drafts, decisions }) => {
        sitting.serial = serial;
        sitting.drafts = drafts;
        sitting.seats.forEach((seat, index) => (seat.decision = decisions[index] ?? 0));
        return decisions.length === sitting.seats.length;
      },
    ),
    fieldsPart("match", struct<Some<"match">>()([["match", optional(matchCodec(game.rules))]])),
    fieldsPart("recap", struct<Some<"recap">>()([["recap", game.recapCodec]])),
    fieldsPart(
      "cards",
      struct<Some<"arrangements">>()([["arrangements", bySeat(game.arrangementCodec, most)]]),
    ),
    part<T, Omit<MoveLog, "moves">>(
      "log",
      log,
      (sitting) => sitting.log,
      (sitting, head) => Object.assign(sitting.log, head),
    ),
    {
      name: "moves",
      write: (sitting) => sitting.log.moves,
      // A game loads from its snapshot, so the moves are carried along unread.
      read: (sitting, moves) => {
        sitting.log.moves = moves;
        return true;
      },
    },
  ];
}

export function joinParts(gameId: string, parts: readonly string[]): string {
  return `${MAGIC}:${FORMAT_VERSION}:${gameId}:${parts.join(":")}:end`;
}

/** The id of the game that a stored text belongs to, if it is one of ours. */
export function gameOf(stored: string): string | undefined {
  const [magic, , id] = fields(stored, ":");
  return magic === MAGIC ? id : undefined;
}

function isSound<T extends TableTypes>(game: TableGame<T>, { seats, match }: Sitting<T>): boolean {
  if (seats.some((seat, index) => seats.findIndex(({ place }) => place === seat.place) !== index))
    return false;
  if (match === undefined) return true;
  const counts = [match.start.players, match.streams.dice.length, game.rules.players(match.state)];
  return counts.every((count) => count === seats.length) && game.rules.fault(match.state) === undefined;
}

export interface Loaded<T extends TableTypes> {
  sitting: Sitting<T>;
  /** Each part as it was stored. */
  texts: Partial<Record<string, string>>;
}

export function readSitting<T extends TableTypes>(
  game: TableGame<T>,
  stored: string,
): Loaded<T> | Unreadable {
  if (!stored.startsWith(`${MAGIC}:`)) return "foreign";
  if (asciiLength(stored) > MAX_LENGTH) return "tooLong";
  const pieces = fields(stored, ":");
  if (pieces.length < 4 || pieces.pop() !== "end") return "damaged";
  if (pieces[1] !== FORMAT_VERSION) return "newer";
  if (pieces[2] !== game.rules.id) return "otherGame";

  const parts = partsOf(game);
  const named = pieces.slice(3).map((piece) => fields(piece, "="));
  if (named.length !== parts.length) return "damaged";
  const loaded: Loaded<T> = { sitting: newSitting(game), texts: {} };
  const whole = parts.every(({ name, read }, index) => {
    const [storedName, body = "", surplus] = named[index] ?? [];
    loaded.texts[name] = body;
    return storedName === name && surplus === undefined && read(loaded.sitting, body);
  });
  return whole && isSound(game, loaded.sitting) ? loaded : "damaged";
}
