// The checksum of a saved text detects edits and corruption. It is not a signature, since anyone can compute
// it.
import { asciiHash, asciiLength, asciiSlice, fields } from "../../engine/characters";
import { spend } from "../../engine/work-budget";

/** Two primes whose product is below 2^53. */
const MODULUS = 2147483629;
const FACTOR = 1000003;
const PIECE_LENGTH = 280;
const PIECES_REMEMBERED = 100;
const CHARACTER_COST = 6;

// Most of a saved text is the same after a move, so it is hashed in pieces, and recent hashes are cached.
let recent: Partial<Record<string, number>> = {};
let older: Partial<Record<string, number>> = {};
let recentCount = 0;

function sumOfPiece(piece: string): number {
  const key = `:${piece}`;
  recentCount = (recentCount + 1) % PIECES_REMEMBERED;
  if (recentCount === 0) {
    older = recent;
    recent = {};
  }
  spend(CHARACTER_COST * asciiLength(piece));
  return (recent[key] = older[key] ?? asciiHash(piece));
}

/** Combines a running checksum with the checksum of the next piece. */
export function extended(sum: number, next: number): number {
  return (sum * FACTOR + next) % MODULUS;
}

/** The text is split at full stops first, so that the history's copies of other sections hit the cache. */
export function checksumOf(text: string): number {
  let sum = asciiLength(text);
  for (const field of fields(text, ".")) {
    const pieces = asciiLength(field) / PIECE_LENGTH;
    for (let index = 0; index < pieces; index++) {
      const piece = asciiSlice(field, index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH);
      sum = extended(sum, recent[`:${piece}`] ?? sumOfPiece(piece));
    }
  }
  return sum;
}
