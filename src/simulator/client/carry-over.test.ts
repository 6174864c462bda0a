import { gameNamed } from "../../builder/games";
import { builtSave, translatedSave } from "../../testing/suite/saves";
import { carriedOver } from "./carry-over";

const tooling = gameNamed("china");
const fresh = builtSave(tooling);
const line = { points3: [{ x: 1, y: 1, z: 1 }] };

test("a table that nobody has added to comes out as the new one, in any language", async () => {
  const german = await translatedSave(gameNamed("china", "de"));
  expect(carriedOver(german, fresh, [])).toEqual(fresh);
  const firstRelease = { ...fresh, LuaScript: fresh.LuaScript.replace(/pages="[^"]*",/, "") };
  expect(carriedOver(firstRelease, german, tooling.notebook())).toEqual(german);
});

test("all that players added stays", () => {
  const old = structuredClone(fresh);
  const view = (y) => ({ ...fresh.CameraStates[0], Rotation: { x: 40, y, z: 0 } });
  const theirs = {
    SaveName: "Friday",
    Note: "Bo owes pizza",
    Sky: "Sky_Forest",
    VectorLines: [line],
    MusicPlayer: { RepeatSong: true },
    CameraStates: [view(10), view(20)],
  };
  Object.assign(old, theirs);
  old.LuaScript = `function mine() end\n${old.LuaScript}\n-- a note`;
  old.XmlUI += '<Text id="mine">Hello</Text>';
  old.TabStates[0].body = `House rule: no sulking\r\n${old.TabStates[0].body.replaceAll("\n", "\r\n")}`;
  const pages = [
    { ...old.TabStates[1], color: "Red", body: "My secret plan" },
    { ...old.TabStates[1], body: "A second page of that name" },
  ];
  old.TabStates = { ...[pages[0], ...Object.values(old.TabStates), pages[1]] };
  old.ObjectStates[0].AttachedVectorLines = [line];
  const objects = [
    { Name: "Bag", Nickname: "Snacks" },
    { Name: "Card", GMNotes: "tablewright display.0 card-red", AttachedDecals: [{}] },
  ];
  old.ObjectStates.push(...objects, { Name: "Card", GMNotes: "tablewright display.1 card-red" });

  const carried = carriedOver(old, fresh, []);
  expect(carried).toMatchObject(theirs);
  expect(carried.LuaScript.replace(fresh.LuaScript, "OURS").split(/\n+/)).toEqual([
    "function mine() end",
    "-- a note",
    "OURS",
  ]);
  expect(carried.XmlUI).toBe(`${fresh.XmlUI}<Text id="mine">Hello</Text>\n`);
  const [first, ...others] = Object.values(fresh.TabStates);
  expect(Object.values(carried.TabStates).map(({ color, body }) => [color, body])).toEqual([
    ["Grey", `${first.body}\n\nHouse rule: no sulking`],
    ...[...others, ...pages].map(({ color, body }) => [color, body]),
  ]);
  expect(carried.ObjectStates).toEqual([old.ObjectStates[0], ...fresh.ObjectStates.slice(1), ...objects]);
  expect(carriedOver(carried, fresh, [])).toEqual(carried);
});

test("Lua stays wherever it was added beside ours, and the script still ends with our one return", () => {
  const LuaScript = fresh.LuaScript.replace("\n", "\nearly = 1\n").replace(/return \w+\s*$/, "late = 2\n$&");
  for (const script of [LuaScript, LuaScript.replaceAll("\n", "\r\n")]) {
    const carried = carriedOver({ ...fresh, LuaScript: script }, fresh, []);
    expect(carried.LuaScript.replace(fresh.LuaScript, "OURS").split(/[\r\n]+/)).toEqual([
      "early = 1",
      "late = 2",
      "OURS",
    ]);
  }
});

test("so do a piece's states, a view that is only closer, a panel with one of our ids, and paragraphs", () => {
  const old = structuredClone(fresh);
  const panel = '<Panel id="backdrop"><Panel><Text>Mine</Text></Panel></Panel>';
  const ourLine = fresh.TabStates[0].body.split("\n")[0];
  old.ObjectStates[0].States = { 2: { Name: "Bag" } };
  old.CameraStates[0].Distance -= 5;
  old.XmlUI += panel;
  old.TabStates[0].body += `\nOne\n\n${ourLine}\n${fresh.TabStates[0].title}`;
  const { ObjectStates, CameraStates, XmlUI, TabStates } = carriedOver(old, fresh, []);
  expect([ObjectStates, CameraStates, XmlUI]).toEqual([old.ObjectStates, old.CameraStates, `${old.XmlUI}\n`]);
  expect(TabStates[0].body).toBe(old.TabStates[0].body.replace("\nOne", "\n\nOne"));
});
