// Where a game's key comes from. TTS has no source of secret randomness, so the table gathers what there is:
// the host's clocks at each event, whose last digits no guest can see, and `math.random`.
import { chachaBlock, KEY_LENGTH, WORDS } from "../../engine/chacha";
import { MAX_SEED, type Seed } from "../../engine/luck";

/** The clocks count in ten-millionths of a second at best. */
const TICKS_PER_SECOND = 10000000;
/** It is odd, so multiplying by it loses nothing of what a word holds. */
const MULTIPLIER = 1664525;

let pool = [0, 0, 0, 0, 0, 0, 0, 0];
let next = 0;

function add(sample: number): void {
  pool[next] = ((pool[next] as number) * MULTIPLIER + Math.floor(sample)) % WORDS;
  next = (next + 1) % KEY_LENGTH;
}

/** Five samples for eight words, so each kind of sample reaches every word in turn. */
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
  // Beside a key, the seed only tells games apart.
  return { key: words.slice(0, KEY_LENGTH), seed: math.random(1, MAX_SEED) };
}
