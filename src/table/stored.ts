// The text that TTS saves: "tablewright:1:<game>:<name>=<part>:…:end". docs/formats.md describes it.
import { asciiLength, fields } from "../engine/characters";
import { partsOf } from "./parts";
import type { TableGame, TableTypes } from "./scene";
import { newSitting, type Sitting } from "./sitting";

const MAGIC = "tablewright";
const FORMAT_VERSION = "1";
const MAX_LENGTH = 20000;

export type Unreadable = "foreign" | "newer" | "otherGame" | "tooLong" | "damaged";

export function joinParts(gameId: string, parts: readonly string[]): string {
  return `${MAGIC}:${FORMAT_VERSION}:${gameId}:${parts.join(":")}:end`;
}

/** The id of the game that a stored text belongs to, if it is one of ours. */
export function gameOf(stored: string): string | undefined {
  const [magic, , id] = fields(stored, ":");
  return magic === MAGIC ? id : undefined;
}

function isSound<T extends TableTypes>(
  game: TableGame<T>,
  { seats, match, vote, history }: Sitting<T>,
): boolean {
  if (seats.some((seat, index) => seats.findIndex(({ place }) => place === seat.place) !== index))
    return false;
  if (vote !== undefined && [vote.seat, ...vote.waiting].some((seat) => seat >= seats.length)) return false;
  if (match === undefined) return vote === undefined && history.length === 0;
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
  // `fields` passes over a doubled separator, and the text would then not be saved as it was loaded.
  const exact =
    whole &&
    stored ===
      joinParts(
        game.rules.id,
        parts.map(({ name }) => `${name}=${loaded.texts[name] ?? ""}`),
      );
  return exact && isSound(game, loaded.sitting) ? loaded : "damaged";
}
