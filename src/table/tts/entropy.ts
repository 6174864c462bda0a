// Where a game's key comes from. TTS has no source of secret randomness, so the table gathers what there is:
// the host's clocks at each event, whose last digits guests cannot see, and `math.random`.
import { chachaBlock, KEY_LENGTH, WORDS } from "../../engine/chacha";
import { MAX_SEED, type Seed } from "../../engine/luck";

/** The clocks count in ten-millionths of a second at best. */
const TICKS_PER_SECOND = 10000000;
/** The multiplier is odd, so multiplying by it modulo 2^32 loses no entropy. */
const MULTIPLIER = 1664525;

let pool = [0, 0, 0, 0, 0, 0, 0, 0];
let next = 0;

function add(sample: number): void {
  pool[next] = ((pool[next] as number) * MULTIPLIER + Math.floor(sample)) % WORDS;
  next = (next + 1) % KEY_LENGTH;
}

/**
 * Mixes the clocks into the pool. Five samples go into eight words, so each kind reaches every word in turn.
 */
export function stir(): void {
  add((os.time() % 100000) * TICKS_PER_SECOND);
  add(os.clock() * TICKS_PER_SECOND);
  add(Time.time * TICKS_PER_SECOND + os.time());
  add(Time.delta_time * WORDS);
  add(math.random() * WORDS);
}

/** The pool is replaced, so someone who reads this key in a save learns nothing of the next. */
export function freshSeed(): Seed {
  stir();
  const words = chachaBlock(pool, [0, 0], 0);
  pool = words.slice(KEY_LENGTH);
  // The key supplies the randomness, so the seed only serves to tell games apart.
  return { key: words.slice(0, KEY_LENGTH), seed: math.random(1, MAX_SEED) };
}
