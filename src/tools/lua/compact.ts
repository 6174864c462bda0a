const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|--.*)/;

/**
 * Drops the indentation and the spaces that Lua does not need, and shortens the compiler's own names.
 * Our names and every line number stay, so an error from TTS can still be traced.
 */
export function compact(lua: string): string {
  const tighten = (code: string): string =>
    code
      .replace(/\b____exports\b/g, "_X")
      .replace(/\b____(?=\w)/g, "_T")
      .replace(/\n +/g, "\n")
      .replace(/ ?([=,+*/<>]|~=) ?/g, "$1");
  // The compiler emits no long string, so none spans lines.
  return lua
    .split(STRING_OR_COMMENT)
    .map((part, index) => (index % 2 === 0 ? tighten(part) : part))
    .join("");
}
