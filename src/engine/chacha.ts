// ChaCha8, Bernstein's stream cipher with 8 rounds. No way is known to find its key from its output.
// A word is a whole number below 2^32. Every product stays below 2^53, so Node and every Lua agree.
import { xor } from "./bits";
import { spend } from "./work-budget";

export const WORDS = 4294967296;
export const KEY_LENGTH = 8;
export const BLOCK_LENGTH = 16;

const TOP_BIT = 2147483648;
const ALL_BITS = 4294967295;
const DOUBLE_ROUND_COST = 2200;

/** "expand 32-byte k" in ASCII. */
const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/** The XOR of two words, rotated left. To rotate by n bits, `factor` is 2^n. */
function mix(a: number, b: number, factor: number): number {
  const word = xor(a % TOP_BIT, b % TOP_BIT) + (a < TOP_BIT === b < TOP_BIT ? 0 : TOP_BIT);
  // Modulo 2^32 - 1, the bits that are pushed out at the top come back in at the bottom.
  return word === ALL_BITS ? word : (word * factor) % ALL_BITS;
}

function quarterRound(state: number[], i: number, j: number, k: number, l: number): void {
  let b = state[j] as number;
  let a = ((state[i] as number) + b) % WORDS;
  let d = mix(state[l] as number, a, 0x10000);
  let c = ((state[k] as number) + d) % WORDS;
  b = mix(b, c, 0x1000);
  a = (a + b) % WORDS;
  d = mix(d, a, 0x100);
  c = (c + d) % WORDS;
  state[i] = a;
  state[j] = mix(b, c, 0x80);
  state[k] = c;
  state[l] = d;
}

/** The 16 words of one block, for a key of 8 words and a nonce of 2. */
export function chachaBlock(key: readonly number[], nonce: readonly number[], block: number): number[] {
  const input = CONSTANTS.concat(key, [block, 0], nonce);
  const state = input.slice();
  for (let rounds = 0; rounds < 8; rounds += 2) {
    spend(DOUBLE_ROUND_COST);
    quarterRound(state, 0, 4, 8, 12);
    quarterRound(state, 1, 5, 9, 13);
    quarterRound(state, 2, 6, 10, 14);
    quarterRound(state, 3, 7, 11, 15);
    quarterRound(state, 0, 5, 10, 15);
    quarterRound(state, 1, 6, 11, 12);
    quarterRound(state, 2, 7, 8, 13);
    quarterRound(state, 3, 4, 9, 14);
  }
  return state.map((word, index) => (word + (input[index] as number)) % WORDS);
}
