function quoted(text: string): string {
  const escape = (found: string): string =>
    found === "\n" ? "\\n" : `\\${String(found.charCodeAt(0)).padStart(3, "0")}`;
  // eslint-disable-next-line no-control-regex -- control characters are what must be escaped
  return `"${text.replace(/[\x00-\x1f"\\\x7f]/g, escape)}"`;
}

const KEYWORDS =
  /^(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$/;

export function keyOf(key: string): string {
  return /^[A-Za-z]+$/.test(key) && !KEYWORDS.test(key) ? key : `[${quoted(key)}]`;
}

/** Converts JSON data to a Lua expression, which Lua loads far faster than it could parse JSON. */
export function luaLiteral(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value)))
    return String(value);
  if (typeof value !== "object" || value === null) return "nil";
  if (Array.isArray(value)) return `{${value.map(luaLiteral).join(",")}}`;
  const fields = Object.entries(value).map(([key, item]) => `${keyOf(key)}=${luaLiteral(item)}`);
  return fields.length === 0 ? "emptyObject()" : `{${fields.join(",")}}`;
}
