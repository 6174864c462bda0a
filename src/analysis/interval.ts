export const Z_95 = 1.96;

/**
 * Wilson's 95% interval for a proportion. It stays valid near 0 and 1, and is a little wide if wins are
 * shared.
 */
export function shareInterval(count: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const square = Z_95 ** 2;
  const middle = (count + square / 2) / (trials + square);
  const margin =
    (Z_95 * Math.sqrt(Math.max(0, (count * (trials - count)) / trials) + square / 4)) / (trials + square);
  return [Math.max(0, middle - margin), Math.min(1, middle + margin)];
}
