// Formats every text of a script both in Lua and on Node, so that the two can be compared.
import type { GameTooling } from "../../builder/game-tooling";
import { tableBundle } from "../../builder/lua/bundles";
import { speakerOf } from "../../builder/messages/speak";
import { languageAt, leavesOf, linesOf } from "../../builder/messages/tree";
import { luaLiteral } from "../../simulator/client/lua-literal";
import type { StartVm } from "../../simulator/client/lua-vm";
import { extentOf, plainText } from "../../table/ui/player-text";
import { samplesFor } from "../languages/vocabulary";
import { loadSave } from "../load";

const CUT = 7;
/**
 * This value has characters whose low bytes are a comma and a line feed, and it turns a Spanish "y" into "e".
 */
const VALUE = "Iñ本上😀";
const A_FRAME = 40;

/** A built script's modules are numbered, so one is found by what it exports. */
const PROBE = `local function exporting(name)
  for number = 0, 1000 do
    local exports = load(tostring(number))
    if type(exports) == "table" and exports[name] then return exports end
  end
end
local speech, text = exporting("builtSpeech").builtSpeech(), exporting("extentOf")
local function tell(path, values)
  local said = speech
  for _, key in ipairs(path) do said = said[key] end
  if type(said) == "function" then said = said(values) end
  if type(said) == "table" then said = table.concat(said, "\\n") end
  local extent = text.extentOf(said)
  printToAll(said .. "|" .. extent.columns .. "|" .. extent.lines .. "|" .. text.plainText(said, ${CUT}))
end`;

/** Returns the texts from both runtimes, each with its extent and its first characters. */
export async function textsOnBoth(tooling: GameTooling, lua: StartVm): Promise<[string[], string[]]> {
  const { catalogue } = tooling;
  const say = speakerOf(catalogue);
  const cases = leavesOf(catalogue.texts)
    .filter(([key]) => !/^(table\.)?printed\./.test(key))
    .flatMap(([key, leaf]) => {
      const lines = linesOf(leaf, languageAt(catalogue, key));
      const samples = new Map(
        samplesFor(lines.flat(), VALUE).map((values) => [JSON.stringify(values), values]),
      );
      return [...samples.values()].map((values) => ({
        key,
        values,
        said: lines.map((line) => say(line, values)).join("\n"),
      }));
    });
  const calls = cases.map(({ key, values }, index) => {
    let branch: unknown = catalogue.texts;
    const path = key.split(".").map((step) => {
      const inLua = Array.isArray(branch) ? Number(step) + 1 : step;
      branch = (branch as Record<string, unknown>)[step];
      return inLua;
    });
    const given = Object.keys(values).length === 0 ? "nil" : luaLiteral(values);
    return `Wait.frames(function() tell(${luaLiteral(path)}, ${given}) end, ${1 + Math.floor(index / A_FRAME)})`;
  });
  // The end of the script is changed to run the probe instead of the entry module.
  const LuaScript = (await tableBundle(tooling)).replace(
    /local \w+=(\w+)\("games\.[\w-]+\.entry",\.\.\.\)\s*return \w+\s*$/,
    (_line, load: string) => `local load = ${load}\n${PROBE}\n${calls.join("\n")}`,
  );
  const [simulator, loaded] = await loadSave({ LuaScript, ObjectStates: [] }, { seed: 1 }, lua);
  const waited = await simulator.send({ do: "wait", frames: 2 + Math.ceil(cases.length / A_FRAME) });
  simulator.close();
  const onNode = cases.map(({ said }) => {
    const { columns, lines } = extentOf(said);
    return [said, columns, lines, plainText(said, CUT)].join("|");
  });
  return [
    onNode,
    [loaded, waited].flatMap(({ errors, messages }) => [...errors, ...messages.map(({ text }) => text)]),
  ];
}
