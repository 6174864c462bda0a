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
import sharp from "sharp";
import { defaultOptions } from "../../engine/options";
import { CACHE, ROOT } from "../../files/project";
import { identityOf } from "../../simulator/client/identity";
import { fileNameOf, imagesOf, mapImages } from "../../simulator/client/images";
import { disagreements } from "../../testing/agreement";
import { startGame } from "../../testing/quick-play";
import { builtSave } from "../../testing/suite/saves";
import { startPlayOf } from "../../testing/suite/served";
import { addTutorialMove } from "../../testing/suite/tutorial";
import { TableDriver } from "../../testing/table-driver";
import { allGames, GAME_IDS, gameNamed } from "../games";
import { localPath } from "../save/addresses";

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

test("install puts every table in the Saves folder, the same as those built in the checkout", () => {
  expect(
    readdirSync(tables)
      .filter((name) => name.endsWith(".json"))
      .sort(),
  ).toEqual(GAME_IDS.map((id) => `${id}.json`).sort());
  for (const tooling of allGames()) {
    const save = installed(tooling.table.rules.id);
    expect(imagesOf(save).filter((address) => !existsSync(localPath(address)))).toEqual([]);
    // An image's name has the hash of its bytes.
    expect(
      JSON.stringify(mapImages(save, fileNameOf)) ===
        JSON.stringify(mapImages(builtSave(tooling), fileNameOf)),
    ).toBe(true);
  }
});

test("an installed save loads in the simulator, and deals", async () => {
  const [tooling] = allGames();
  const driver = await TableDriver.open(tooling, installed(tooling.table.rules.id), 1);
  await startGame(driver, { players: 2, options: defaultOptions(tooling.table.rules) });
  expect([(await driver.tableState()).match.start.players, await disagreements(driver)]).toEqual([2, []]);
  driver.close();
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

test("a mod with a scan and a second sheet of cards gives a table that shows both, and plays to the end", async () => {
  const run = (...words) => succeeds(process.execPath, [bin, ...words], home).stdout;
  run("mod", "machi-koro", "mine");
  const path = join(home, "mine", "machi-koro", "cards.json");
  const file = JSON.parse(readFileSync(path, "utf8"));
  file.cards.push({ ...file.cards[2], id: "llama-farm", name: "Llama Farm", picture: "llama" });
  writeFileSync(path, JSON.stringify(file));
  await sharp({ create: { width: 590, height: 910, channels: 3, background: "#f0f" } }).toFile(
    join(path, "..", "art", "Ranch.png"),
  );
  run("install", "machi-koro", "--mod", "mine", "--saves", join(folder, "Modded"));

  const driver = await TableDriver.open(
    gameNamed("machi-koro"),
    JSON.parse(readFileSync(join(folder, "Modded", "Tablewright", "machi-koro.json"), "utf8")),
    1,
  );
  const click = async (color, wanted) => {
    const { controls } = await driver.send({ do: "look", color });
    await driver.send({ do: "click", color, id: controls.find(({ id }) => id.includes(wanted)).id });
    await driver.send({ do: "wait", frames: 120 });
  };
  for (const [place, color] of ["White", "Red"].entries()) {
    await driver.send({ do: "sit", color, name: color });
    await click(color, `board${place}_setup`);
  }
  for (const wanted of ["preset_0", "start"]) await click("White", wanted);
  const { picture } = await driver.send({ do: "look", color: "White", picture: true });
  const middleOf = async (wanted) => {
    const { url, columns, rows, index } = picture.things.find(({ name }) => name === wanted).image;
    const { data, info } = await sharp(localPath(url)).raw().toBuffer({ resolveWithObject: true });
    const [x, y] = [((index % columns) + 0.055) / columns, (Math.floor(index / columns) + 0.7) / rows];
    const start = 3 * (Math.floor(y * info.height) * info.width + Math.floor(x * info.width));
    return data.subarray(start, start + 3).toString("hex");
  };
  expect([await middleOf("Ranch"), await middleOf("Llama Farm")]).toEqual(["ff00ff", "1b6fb5"]);
  expect(picture.things.find(({ name }) => name === "Llama Farm").description).toMatch(
    /The bank pays you 1 coin[^]*Chance: 17%/,
  );
  driver.close();
  const played = run(
    "simulate",
    "machi-koro",
    "--mod",
    "mine",
    "--table",
    "--players",
    "2",
    "--option",
    "sets=basic",
    "--json",
  );
  expect(JSON.parse(played)).toMatchObject({ finished: 1, errors: 0 });
});

describe("an author's own game", () => {
  const run = (...words) => succeeds(process.execPath, [bin, ...words], home).stdout;
  beforeAll(() => run("new", "hog"));

  test("is built, played at the table, and found by the files that name it", () => {
    run("build", "./hog");
    const { LuaScript, SaveName } = JSON.parse(readFileSync(join(home, "build", "hog.json"), "utf8"));
    expect([SaveName, identityOf(LuaScript).game, LuaScript.includes("my games")]).toEqual([
      "Hog",
      "hog",
      false,
    ]);
    expect(JSON.parse(run("simulate", "./hog", "--table", "--json"))).toMatchObject({
      game: "hog",
      finished: 1,
      errors: 0,
    });
    expect(run("upgrade", join("build", "hog.json"))).toContain("hog-upgraded.json");
  });

  test("has the package's types in an editor, and its entries on plain Node", () => {
    succeeds(process.execPath, [join(home, "node_modules/typescript/bin/tsc"), "-p", "hog"], home);
    const names = { "": "defineGame", "/art": "png", "/tooling": "defineTooling", "/testing": "checksOf" };
    const kinds = Object.entries(names).map(
      ([entry, name]) => `typeof require("tablewright${entry}").${name}`,
    );
    const { stdout } = succeeds(process.execPath, ["-p", `[${kinds.join()}].join()`], home);
    expect(stdout.trim()).toBe("function,function,function,function");
  });

  test("is served again after a mistake and after the tutorial's new move, and then passes its tests", async () => {
    const { address, stop } = await startPlayOf(bin, [join(home, "hog")]);
    const served = async (path) => (await fetch(address + path)).json();
    const statusOnce = async (isReached) => {
      for (;;) {
        const status = await served("status.json");
        if (isReached(status)) return status;
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
    };
    const bots = join(home, "hog", "bots.ts");
    const sound = readFileSync(bots, "utf8");
    try {
      writeFileSync(bots, `${sound}nonsense;`);
      expect(await statusOnce(({ problem }) => problem)).toMatchObject({
        build: 0,
        problem: expect.stringMatching(/bots\.ts:\d+:1: .*nonsense/),
      });
      expect((await served("saves/hog.json")).LuaScript).not.toContain("rollMany");
      writeFileSync(bots, sound);
      addTutorialMove(join(home, "hog"));
      await statusOnce(({ build, problem }) => build > 0 && !problem);
      expect((await served("saves/hog.json")).LuaScript).toContain("rollMany");
    } finally {
      stop();
    }
    expect(run("test", "./hog")).toMatch(/^12 passed, 0 failed$/m);
  });
});
