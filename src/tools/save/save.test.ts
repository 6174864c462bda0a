import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { imagesOf } from "../../driver/images";
import fields from "../../tts/save-fields.json";
import { hashOf } from "../cache";
import { allGames } from "../games";
import { builtSave } from "../testing/tables";
import { localPath } from "./addresses";
import { buildTable } from "./build";
import { installTables } from "./install";
import { findSavesFolders } from "./saves-folder";
import { saveIn } from "./write";

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "tablewright é "))));
afterEach(() => rmSync(folder, { recursive: true }));

const unknownKeys = (value, { always, sometimes }) =>
  Object.keys(value).filter((key) => !(key in always) && !(key in sometimes));

describe.each(allGames().map((kit) => [kit.table.rules.id, kit]))("%s", (id, kit) => {
  test("the save has the keys that real saves have, no other, and no GUID twice", () => {
    const save = builtSave(kit);
    expect(unknownKeys(save, fields.topLevel)).toEqual([]);
    expect(Object.keys(fields.topLevel.always).filter((key) => !(key in save))).toEqual([]);
    for (const key of ["Grid", "Lighting"])
      expect(Object.keys(save[key])).toEqual(Object.keys(fields.nested[`save.${key}`].always));
    expect(save.CameraStates).toEqual([
      expect.objectContaining({ Rotation: { x: 75, y: 0, z: 0 } }),
      ...Array(9).fill(null),
    ]);
    expect(save.ObjectStates.flatMap((object) => unknownKeys(object, fields.objects[object.Name]))).toEqual(
      [],
    );
    expect(new Set(save.ObjectStates.map(({ GUID }) => GUID)).size).toBe(save.ObjectStates.length);
    expect(save.LuaScript + save.XmlUI).not.toMatch(/file:|https?:|WebRequest/);
  });

  test("every image is an RGB file within 4096 pixels, named by its content", async () => {
    const addresses = imagesOf(builtSave(kit));
    expect(addresses).toHaveLength(kit.table.images.length);
    for (const address of addresses) {
      const png = readFileSync(localPath(address));
      const { width, height, channels } = await sharp(png).metadata();
      expect([Math.max(width, height) <= 4096, channels]).toEqual([true, 3]);
      expect(address).toContain(hashOf(png).slice(0, 12));
    }
    expect(await sharp((await buildTable(kit)).thumbnail).metadata()).toMatchObject({
      width: 256,
      height: 256,
    });
  });

  test("with an image base, no local path is left", async () => {
    const save = saveIn(await buildTable(kit), folder, "https://example.org/art/");
    expect(imagesOf(save).filter((address) => !address.startsWith(`https://example.org/art/${id}-`))).toEqual(
      [],
    );
    expect(JSON.stringify(save)).not.toContain("file:");
  });

  test("install replaces its own file, and never one that a player saved over", async () => {
    const table = await buildTable(kit);
    const [path] = installTables([{ ...table, script: "-- an older release" }], folder).paths;
    expect(installTables([table], folder)).toEqual({ paths: [path], kept: [] });
    const fresh = readFileSync(path, "utf8");
    expect(imagesOf(JSON.parse(fresh)).every((address) => existsSync(localPath(address)))).toBe(true);

    writeFileSync(path, "a game in progress");
    writeFileSync(path.replace(/json$/, "png"), "its thumbnail");
    const beside = join(dirname(path), `${id}-2.json`);
    expect([installTables([table], folder), installTables([table], folder)]).toEqual(
      Array(2).fill({ paths: [beside], kept: [path] }),
    );
    expect([path, path.replace(/json$/, "png"), beside].map((file) => readFileSync(file, "utf8"))).toEqual([
      "a game in progress",
      "its thumbnail",
      fresh,
    ]);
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
