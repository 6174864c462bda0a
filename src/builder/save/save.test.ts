import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { builtSave } from "../../testing/suite/saves";
import fields from "../../tts/save-fields.json";
import { allGames } from "../games";
import { findSavesFolders } from "./saves-folder";

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "tablewright é "))));
afterEach(() => rmSync(folder, { recursive: true }));

const unknownKeys = (value, { always, sometimes }) =>
  Object.keys(value).filter((key) => !(key in always) && !(key in sometimes));

describe.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))("%s", (_id, tooling) => {
  test("the save has the keys that real saves have, no other, and no GUID twice", () => {
    const save = builtSave(tooling);
    expect(unknownKeys(save, fields.topLevel)).toEqual([]);
    expect(Object.keys(fields.topLevel.always).filter((key) => !(key in save))).toEqual([]);
    for (const key of ["Grid", "Lighting"])
      expect(Object.keys(save[key])).toEqual(Object.keys(fields.nested[`save.${key}`].always));
    expect(save.CameraStates).toEqual([
      expect.objectContaining({ Rotation: { x: 72, y: 0, z: 0 } }),
      ...Array(9).fill(null),
    ]);
    expect(save.ObjectStates.flatMap((object) => unknownKeys(object, fields.objects[object.Name]))).toEqual(
      [],
    );
    expect(new Set(save.ObjectStates.map(({ GUID }) => GUID)).size).toBe(save.ObjectStates.length);
    expect(save.LuaScript + save.XmlUI).not.toMatch(/file:|https?:|WebRequest/);
  });
});

const PROTON =
  "steamapps/compatdata/286160/pfx/drive_c/users/steamuser/Documents/My Games/Tabletop Simulator";

test.each([
  ["win32", "Documents/My Games/Tabletop Simulator"],
  ["win32", "Cloud/Documents/My Games/Tabletop Simulator"],
  ["darwin", "Library/Tabletop Simulator"],
  ["linux", ".local/share/Tabletop Simulator"],
  ["linux", `.local/share/Steam/${PROTON}`],
  ["linux", `.var/app/com.valvesoftware.Steam/.local/share/Steam/${PROTON}`],
  ["linux", `second disk/${PROTON}`],
])("on %s the Saves folder is found in %s", (platform, data) => {
  const computer = { platform, home: folder, env: { OneDrive: join(folder, "Cloud") }, powerShell: () => "" };
  mkdirSync(join(folder, ".steam/steam/steamapps"), { recursive: true });
  writeFileSync(
    join(folder, ".steam/steam/steamapps/libraryfolders.vdf"),
    `"1" { "path"\t\t"${join(folder, "second disk")}" }`,
  );
  expect(findSavesFolders(computer)).toEqual([]);
  mkdirSync(join(folder, data), { recursive: true });
  expect(findSavesFolders(computer)).toEqual([join(folder, data, "Saves")]);
});

test("on Windows a Documents folder on another drive is found by asking Windows", () => {
  const documents = join(folder, "other drive", "Zoë's papers");
  mkdirSync(join(documents, "My Games/Tabletop Simulator"), { recursive: true });
  const powerShell = (command) =>
    command.includes("GetFolderPath('MyDocuments')") ? `${documents}\r\n` : "";
  expect(findSavesFolders({ platform: "win32", home: folder, env: {}, powerShell })).toEqual([
    join(documents, "My Games/Tabletop Simulator/Saves"),
  ]);
});
