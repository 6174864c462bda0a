// Formats every text of a script both in Lua and on Node, so that the two can be compared.
import { join } from "node:path";
import type { GameTooling } from "../../builder/game-tooling";
import { bundle } from "../../builder/lua/bundles";
import { catalogueLua } from "../../builder/messages/lua";
import { speakerOf } from "../../builder/messages/speak";
import { languageAt, leavesOf, linesOf } from "../../builder/messages/tree";
import { ROOT } from "../../files/project";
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

const PROBE = `local speech = text.builtText()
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
  const entry = "src/testing/suite/texts-entry-lua.ts";
  const { lua: compiled } = await bundle("texts", join(ROOT, entry), [entry, "src/engine", "src/table"]);
  const LuaScript = `${catalogueLua(catalogue)} local text = (function(...) ${compiled}\nend)().probed\n${PROBE}\n${calls.join("\n")}`;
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
