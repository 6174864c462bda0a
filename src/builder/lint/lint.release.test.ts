import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../files/project";

const HAZARDS = [
  ["for (const n of list) { if (n > 1) continue; }", "goto"],
  ["list.shift();", "empty array"],
  ["if (list.length > 9) throw new Error('x');", "thrown object"],
  ["word.trim();", "long strings"],
  ["word.includes('a.-b');", "The pattern"],
  ["word.toUpperCase();", "computer's language"],
  ["if (word < 'b') list.pop();", "orders strings"],
  ["list.sort();", "comparator"],
  ["Object.keys({});", "Key order"],
  ["Number(word);", "Check the digits"],
  ["(1.5).toFixed(1);", "Fractions"],
  ["list.push(word.length);", "bytes on wasmoon"],
  ["word.charCodeAt(0);", "Character codes"],
  ["string.find(word, ',');", "low byte"],
  ["[...list, 1].pop();", "spreads as one nil"],
  ["Math.max(0, ...list);", "spreads as one nil"],
  ["word.split(',');", "quadratic"],
  ["const { length } = list; list.push(length);", "destructured"],
  ["list.push(list.length & 1);", "Unexpected use of '&'"],
  ["list.push((list.length - 1) % 4);", "negative number"],
  ["if (list.length) list.pop();", "number value in conditional"],
  ["[1, undefined].pop();", "Use a marker"],
  ["[{ ...{ word }, word: undefined }].pop();", "does not overwrite"],
  ["[{ ...list.map((n) => ({ n })).pop(), word }].pop();", "spread of `undefined`"],
  ["for (let i = 0; i < 2; i++) list.map(() => i);", "share its counter"],
  ["const a = 1, b = [a]; b.pop();", "Split 'const'"],
  ["Array.isArray(list);", "empty object"],
  ["broadcastToAll(word, { r: 1, g: 1, b: 1 });", "Only src/table/tts calls TTS"],
  ["import '../ui/landmarks';", "restricted zone"],
  ["import '../../../engine/lists';", "restricted zone"],
  ["import 'zod';", "Lua has no packages"],
];

test("each MoonSharp hazard, and each import across the layers, is reported in code that becomes Lua", () => {
  const input = [
    "declare const list: number[]; declare const word: string;",
    ...HAZARDS.map(([code]) => code),
  ].join("\n");
  const eslint = [
    join(ROOT, "node_modules/eslint/bin/eslint.js"),
    "--format",
    "json",
    "--stdin",
    "--stdin-filename",
    "src/games/machi-koro/rules/odds.ts",
  ];
  // In a single run, the type checker would read the file on disk and not our text.
  const env = { ...process.env, TSESTREE_SINGLE_RUN: "false" };
  const [{ messages }] = JSON.parse(
    spawnSync(process.execPath, eslint, { cwd: ROOT, input, env, encoding: "utf8" }).stdout,
  );
  const missed = HAZARDS.filter(
    ([, words], index) =>
      !messages.some(({ line, message }) => line === index + 2 && message.includes(words)),
  );
  expect(missed).toEqual([]);
});
