/** MoonSharp writes `chunk_4:(120,8-31)`, `Global:(120,8-121,4)` and the like, and standard Lua `script Global:120`. */
const PLACE = /(?:chunk_\d+|(?:script )?Global|<string>):(?:\((\d+),[\d,-]+\)|(\d+))/g;

/** An error of the Global script, with each place in its Lua given as a TypeScript file and line. */
export function traced(error: string, origins: readonly string[]): string {
  return error.replace(PLACE, (place, bracketed?: string, plain?: string) => {
    const origin = origins[Number(bracketed ?? plain) - 1] ?? "";
    return origin === "" ? `${place} (in the compiler's own code)` : origin;
  });
}
