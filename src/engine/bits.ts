// The one bit operation that we need, on Node. The Lua bundles get bits-lua.ts in its place.

/**
 * Both numbers must be below 2^31. Above that, JavaScript's result is negative, and we do not rely on
 * MoonSharp's.
 */
export function xor(a: number, b: number): number {
  // eslint-disable-next-line no-bitwise -- this file never becomes Lua
  return a ^ b;
}
