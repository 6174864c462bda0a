const MODULUS = 2147483647;

/** Returns numbers from 0 up to 1. The sequence is the same on every Lua implementation. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let state = (Math.floor(Math.abs(seed)) % (MODULUS - 1)) + 1;
  const next = (): number => {
    state = (state * 48271) % MODULUS;
    return (state - 1) / (MODULUS - 1);
  };
  // The first values of a small seed are all close to 0.
  for (let skipped = 0; skipped < 8; skipped++) next();
  return next;
}

/** The simulator's own randomness (GUIDs, thrown dice), which is separate from the script's `math.random`. */
export const luck = { next: seededRandom(1), seed: 1, noise: [] as number[] };
