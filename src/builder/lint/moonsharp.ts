import type { Linter } from "eslint";

const call = (names: string): string => `CallExpression[callee.property.name=/^(${names})$/]`;

/** Syntax that runs on Node and wasmoon, and crashes or miscomputes on TTS's interpreter. */
const HAZARDS: Record<string, string> = {
  ContinueStatement: "`continue` becomes `goto`, which crashes MoonSharp. Use `if` or `filter`.",
  [call("shift")]: "`shift` throws on an empty array in MoonSharp. Keep an index, or `pop`.",
  "ThrowStatement > :not(Literal, TemplateLiteral)":
    "MoonSharp loses a thrown object. Return failures as values; throw only strings, for bugs.",
  [call("trim|trimStart|trimEnd")]: "`trim` throws on long strings in MoonSharp.",
  "Literal[value=/(^|[^%])\\.-/]": "The pattern `.-` throws on long strings in MoonSharp. Use `[^x]*`.",
  [call("toUpperCase|toLowerCase|localeCompare")]: "MoonSharp follows the computer's language here.",
  [`${call("sort|toSorted")}[arguments.length=0]`]: "Sort with a comparator on numbers, and break every tie.",
  "ForInStatement, CallExpression[callee.object.name='Object'][callee.property.name=/^(keys|values|entries)$/]":
    "Key order differs by runtime. Walk an array of ids.",
  "CallExpression[callee.name=/^(Number|parseInt|parseFloat|isFinite)$/], MemberExpression[object.name='Number']":
    "MoonSharp reads '1,5' as 15 and calls infinity finite. Check the digits first.",
  [call("toFixed|toPrecision")]: "Fractions print differently on each runtime. Show whole numbers.",
  [call("charAt|charCodeAt|codePointAt")]: "Character codes differ by runtime. Use `codePoints`.",
  "CallExpression[callee.object.name='string'][callee.property.name=/^(find|match|gmatch|gsub)$/]":
    "MoonSharp's patterns see only a character's low byte, so 本 matches a comma. Use `codePoints`.",
  "ArrayExpression > SpreadElement:not(:last-child), CallExpression[callee.object.name='Math'] > SpreadElement":
    "On MoonSharp an empty array spreads as one nil. Use `concat`, or `least` and `most`.",
  [call("split")]: "`split` takes quadratic time in MoonSharp. Use `fields`.",
  "BinaryExpression[operator='%'] > :matches(UnaryExpression[operator='-'], BinaryExpression[operator='-'][left.type!='BinaryExpression']).left":
    "`%` of a negative number differs between Lua and Node. Add the modulus first.",
  "ArrayExpression > Identifier[name='undefined']":
    "`undefined` in an array changes its length. Use a marker.",
  "ObjectExpression > SpreadElement ~ Property > Identifier.value[name='undefined']":
    "In Lua, `undefined` does not overwrite what was spread. Write the object out.",
  "ObjectPattern > Property[key.name='length']": "A destructured `length` is nil in Lua. Write `.length`.",
  "ForStatement[init.kind='let'] :function":
    "Closures in a counting loop share its counter in Lua. Use `for…of`.",
  "CallExpression[callee.object.name='Array'][callee.property.name='isArray']":
    "An empty object is an array in Lua. Let the schema say what is a list.",
  "TemplateLiteral > BinaryExpression[operator='/']": "6 / 2 prints as 3.0 on wasmoon. Use `Math.floor`.",
};

export const moonSharpRules: Linter.RulesRecord = {
  "no-restricted-syntax": [
    "error",
    ...Object.entries(HAZARDS).map(([selector, message]) => ({ selector, message })),
  ],
  "no-bitwise": "error",
  "no-sparse-arrays": "error",
  "one-var": ["error", "never"],
  "tablewright/typed-hazards": "error",
  // In Lua, 0 and "" are true.
  "@typescript-eslint/strict-boolean-expressions": [
    "error",
    { allowString: false, allowNumber: false, allowNullableObject: false },
  ],
  // Only strings survive a throw in MoonSharp.
  "@typescript-eslint/only-throw-error": "off",
};
