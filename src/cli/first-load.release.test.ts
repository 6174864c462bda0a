// From `npm start` to the end of a game, in a home folder whose name is as awkward as a real one can be.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { botNamed } from "../builder/bot-games";
import { allGames, gameNamed } from "../builder/games";
import { localPath } from "../builder/save/addresses";
import { range } from "../engine/lists";
import { defaultOptions } from "../engine/options";
import { ROOT } from "../files/project";
import { savedGameIn } from "../formats/saved-game";
import { imagesOf, mapImages } from "../simulator/client/images";
import { tablewright } from "../testing/suite/command";
import { TableDriver } from "../testing/table-driver";
import { playTableGame } from "../testing/table-games";
import { shownSave } from "../web/site";

const home = mkdtempSync(join(tmpdir(), "Zoë 本 100%20 #"));
afterAll(() => rmSync(home, { recursive: true }));

const DATA = { win32: "Documents/My Games", darwin: "Library" }[process.platform] ?? ".local/share";
const saves = join(home, DATA, "Tabletop Simulator", "Saves");
const env = {
  ...process.env,
  HOME: home,
  USERPROFILE: home,
  XDG_DATA_HOME: join(home, DATA),
  OneDrive: home,
};
const pathOf = (id) => join(saves, "Tablewright", `${id}.json`);
const read = (path) => JSON.parse(readFileSync(path, "utf8"));

async function missingImagesOf(tooling, save) {
  const driver = await TableDriver.open(tooling, { ...save, LuaScript: "" }, 1);
  const { missingImages } = await driver.send({ do: "look", color: "Grey" });
  driver.close();
  return missingImages;
}

beforeAll(() => {
  mkdirSync(dirname(saves), { recursive: true });
  // Windows would name the real Documents folder too, and the test must not install there.
  const words = process.platform === "win32" ? ["install", "--saves", saves] : ["start"];
  expect(tablewright(words, { env }).status).toBe(0);
});

test.each(allGames().map((tooling) => [tooling.table.rules.id, tooling]))(
  "the installed %s plays a whole game, with every image found",
  async (id, tooling) => {
    const { rules } = tooling.table;
    const start = { players: rules.minPlayers, options: defaultOptions(rules), seed: 2 };
    const bots = range(start.players).map(() => botNamed(tooling, "greedy"));
    const atRest = async (driver, moves) => {
      if (moves % 20 !== 1) return;
      const { missingImages, picture } = await driver.send({ do: "look", color: "Grey", picture: true });
      expect([
        missingImages,
        picture.things.some(({ image }) => image?.url.includes("Zoë 本 100%20 #")),
      ]).toEqual([[], true]);
    };
    const { error, ranking } = await playTableGame(tooling, read(pathOf(id)), start, bots, { atRest });
    expect([error, ranking]).toEqual([undefined, expect.arrayContaining([1])]);
  },
);

test("percent-encoded addresses load nowhere but in the page, and upgrade mends them", async () => {
  const tooling = gameNamed("china");
  const { LuaScriptState } = read(join(ROOT, "src/games/china/test/fixtures/save-1.json"));
  const encoded = (address) =>
    pathToFileURL(localPath(address)).href.replace(/^file:\/{3}(?![A-Z]:)/, "file:////");
  const old = { ...mapImages(read(pathOf("china")), encoded), LuaScriptState };
  expect((await missingImagesOf(tooling, old)).sort()).toEqual(imagesOf(old).sort());
  expect(
    imagesOf(old).filter((address) => shownSave("old", old, tmpdir()).imageOf(address) === undefined),
  ).toEqual([]);

  writeFileSync(pathOf("old"), JSON.stringify(old));
  expect(tablewright(["upgrade", pathOf("old")]).status).toBe(0);
  const mended = read(pathOf("old-upgraded"));
  expect([await missingImagesOf(tooling, mended), mended.LuaScriptState]).toEqual([
    [],
    savedGameIn(old, "old").text,
  ]);
});

test("the address form that install was given stays, also for upgrade", () => {
  const run = (...words) => tablewright(words, { env });
  const [form, start] = process.platform === "win32" ? ["FILE", "file:///"] : ["PATH", home];
  const strangers = (id) => imagesOf(read(pathOf(id))).filter((address) => !address.startsWith(start));
  run("install", "china", "--saves", saves, "--address-form", form);
  run("install", "macao", "--saves", saves);
  run("upgrade", pathOf("chinatown"));
  expect(["china", "macao", "chinatown-upgraded"].flatMap(strangers)).toEqual([]);
  expect(strangers("chinatown").length).toBeGreaterThan(0);
  expect(run("install", "--address-form", "url")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("path, file, file4, proton"),
  });
});
