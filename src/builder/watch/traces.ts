/**
 * MoonSharp writes a location as `chunk_4:(120,8-31)`, `Global:(120,8-121,4)` or similar. Standard Lua writes
 * `script Global:120`.
 */
const PLACE = /(?:chunk_\d+|(?:script )?Global|<string>):(?:\((\d+),[\d,-]+\)|(\d+))/g;

/** Replaces each Lua location in an error from the Global script with its TypeScript file and line. */
export function traced(error: string, origins: readonly string[]): string {
  return error.replace(PLACE, (place, bracketed?: string, plain?: string) => {
    const origin = origins[Number(bracketed ?? plain) - 1] ?? "";
    return origin === "" ? `${place} (in the compiler's own code)` : origin;
  });
}
