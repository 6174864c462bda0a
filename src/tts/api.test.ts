import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { loadSave } from "../testing/load";
import api from "./api.json";
import { PLAYER_TINTS } from "./colors";

function namesOf(className) {
  if (className === "globalFunctions") return Object.keys(api.globalFunctions);
  if (className === "Player.Action") return api.enums["Player.Action"];
  if (className === "Global") return [...api.classes.Object.alsoOnGlobal, "UI"];
  if (className === "Events") return Object.keys(api.events);
  if (className === "Button") return Object.keys(api.classes.Object.methods.createButton.params[0].fields);
  if (className === "Spawn") return Object.keys(api.globalFunctions.spawnObjectData.params[0].fields);
  const { members, methods } = api.classes[className];
  return Object.keys({ ...members, ...methods });
}

test("the typings declare only what TTS documents", () => {
  const file = ts.createSourceFile(
    "api.d.ts",
    readFileSync(join(__dirname, "api.d.ts"), "utf8"),
    ts.ScriptTarget.Latest,
  );
  const declared = file.statements.flatMap((node) => {
    if (ts.isFunctionDeclaration(node)) return [["globalFunctions", node.name.text]];
    return ts.isInterfaceDeclaration(node)
      ? node.members.map((member) => [node.name.text.replace("Tts", ""), member.name.text])
      : [];
  });
  expect(declared.length).toBeGreaterThan(40);
  expect(declared.filter(([owner, name]) => !namesOf(owner).includes(name))).toEqual([]);
});

test("the simulator offers only what TTS documents", async () => {
  const LuaScript =
    "local names = {} for name in pairs(_G) do names[#names + 1] = name end printToAll(table.concat(names, ' '))";
  const [simulator, loaded] = await loadSave({ LuaScript, ObjectStates: [] }, { seed: 1 });
  const offered = Object.entries((await simulator.send({ do: "offered" })).offered).flatMap(
    ([owner, names]) => names.map((name) => [owner, name]),
  );
  expect(offered.length).toBeGreaterThan(150);
  expect(offered.filter(([owner, name]) => !namesOf(owner).includes(name))).toEqual([]);

  const documented = [
    ...namesOf("globalFunctions"),
    ...Object.keys(api.globalValues),
    ...Object.values(api.classes).map(({ globalName }) => globalName),
  ];
  const others = loaded.messages[0].text.split(" ").filter((name) => !documented.includes(name));
  expect(others.sort().join(" ")).toBe(
    "_G _VERSION assert bit32 coroutine error getmetatable ipairs math next os pairs pcall rawequal rawget rawlen rawset select setmetatable string table tonumber tostring type unpack xpcall",
  );
});

test("the players' colours are TTS's", () => {
  expect(
    Object.fromEntries(Object.entries(PLAYER_TINTS).map(([name, { r, g, b }]) => [name, [r, g, b]])),
  ).toEqual(api.enums.playerColors);
});
