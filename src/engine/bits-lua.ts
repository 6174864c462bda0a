/** @noSelf */
interface Bit32 {
  bxor: (a: number, b: number) => number;
}

// The compiler keeps the name `bit32` for itself, so the library is taken from the globals.
export const xor = (_G as unknown as { bit32: Bit32 }).bit32.bxor;
