// The package as a user gets it: packed, and installed outside the checkout. It needs npm's registry or cache.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileNameOf, imagesOf, mapImages } from "../../driver/images";
import { defaultOptions } from "../../engine/options";
import { CACHE } from "../cache";
import { allGames, GAME_IDS } from "../games";
import { disagreements } from "../play/agreement";
import { startGame } from "../play/bot-party";
import { Party } from "../play/party";
import { ROOT } from "../project";
import { localPath } from "../save/addresses";
import { builtSave } from "../testing/saves";
import { startPlayOf } from "../testing/served";

const folder = mkdtempSync(join(tmpdir(), "tablewright Spiele für 本 "));
const home = join(folder, "my games");
const tables = join(folder, "Tabletop Simulator", "Saves", "Tablewright");
const bin = join(home, "node_modules", "tablewright", "bin", "tablewright.js");
afterAll(() => rmSync(folder, { recursive: true }));

function succeeds(command, words, cwd) {
  const result = spawnSync(command, words, { cwd, encoding: "utf8" });
  expect(result.status === 0 ? "" : `${result.error ?? ""}${result.stderr}`).toBe("");
  return result;
}

/** npm names its own script, which starts it on Windows too, with no shell. */
function npm(words, cwd) {
  const script = process.env.npm_execpath;
  return script === undefined
    ? succeeds("npm", words, cwd)
    : succeeds(process.execPath, [script, ...words], cwd);
}

const install = () => succeeds(process.execPath, [bin, "install", "--saves", join(tables, "..")], home);
const installed = (id) => JSON.parse(readFileSync(join(tables, `${id}.json`), "utf8"));

beforeAll(() => {
  mkdirSync(home);
  mkdirSync(join(folder, "Tabletop Simulator"));
  writeFileSync(join(home, "package.json"), "{}");
  const [{ filename }] = JSON.parse(npm(["pack", "--json", "--pack-destination", folder], ROOT).stdout);
  npm(["install", "--prefer-offline", "--no-audit", "--no-fund", join(folder, filename)], home);
  // It makes one game afresh. A cached file is used only where its sources match, so one that the package lacks still shows.
  cpSync(CACHE, join(bin, "..", "..", "build", "cache"), {
    recursive: true,
    filter: (path) => !/^(macao-cards|moonsharp|dotnet|.*-(de|fr|es|ja)-)|\.partial$/.test(basename(path)),
  });
  install();
}, 600_000);

test("install puts all five tables in the Saves folder, the same as those built in the checkout", () => {
  expect(
    readdirSync(tables)
      .filter((name) => name.endsWith(".json"))
      .sort(),
  ).toEqual(GAME_IDS.map((id) => `${id}.json`).sort());
  for (const kit of allGames()) {
    const save = installed(kit.table.rules.id);
    expect(imagesOf(save).filter((address) => !existsSync(localPath(address)))).toEqual([]);
    // An image's name has the hash of its bytes.
    expect(
      JSON.stringify(mapImages(save, fileNameOf)) === JSON.stringify(mapImages(builtSave(kit), fileNameOf)),
    ).toBe(true);
  }
});

test("an installed save loads in the simulator, and deals", async () => {
  const [kit] = allGames();
  const party = await Party.open(kit, installed(kit.table.rules.id), 1);
  await startGame(party, { players: 2, options: defaultOptions(kit.table.rules) });
  expect([(await party.sitting()).match.start.players, await disagreements(party)]).toEqual([2, []]);
  party.close();
});

test("the package's own simulator runs from its path", () => {
  const input = '{"do":"sit","color":"White","name":"Ann"}\n';
  const words = [bin, "drive", join(tables, "china.json")];
  const { status, stdout } = spawnSync(process.execPath, words, { input, encoding: "utf8" });
  expect([status, JSON.parse(stdout || "{}")]).toMatchObject([0, { ok: true, errors: [] }]);
});

test("a second install draws, compiles and writes no image again", () => {
  const dates = () =>
    readdirSync(join(tables, "images")).map((name) => statSync(join(tables, "images", name)).mtimeMs);
  const before = dates();
  expect(install().stderr).toBe("");
  expect(dates()).toEqual(before);
});

test("play serves a table", async () => {
  const { address, stop } = await startPlayOf(bin, ["china"]);
  try {
    const { images } = await (await fetch(`${address}tables.json`)).json();
    for (const path of [
      "",
      "page.js",
      "worker.js",
      "lua.wasm",
      "simulator.lua",
      "saves/china.json",
      Object.values(images)[0],
    ])
      expect([path, (await fetch(address + path)).status]).toEqual([path, 200]);
  } finally {
    stop();
  }
});
