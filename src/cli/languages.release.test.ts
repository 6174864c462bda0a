import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUDGETS } from "../analysis/bench/measure";
import { GAME_IDS, gameNamed } from "../builder/games";
import { wordsInData } from "../builder/messages/data";
import { LANGUAGES } from "../builder/messages/languages";
import { ROOT } from "../files/project";
import { imagesOf } from "../simulator/client/images";
import { disagreements } from "../testing/agreement";
import { everyText } from "../testing/languages/vocabulary";
import { tablewright } from "../testing/suite/command";
import { playUntil, startedDriver } from "../testing/suite/night";
import { ProjectCopy } from "../testing/suite/project-copy";
import { builtSave, translatedSave } from "../testing/suite/saves";
import { TableDriver } from "../testing/table-driver";

const ID = "macao-cards";
const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
const read = (...path) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
const titles = ({ TabStates }) => Object.values(TabStates).map(({ title }) => title);
const pagesIn = (language) =>
  gameNamed(ID, language)
    .notebook()
    .map(({ title }) => title);

afterAll(() => rmSync(folder, { recursive: true }));

test.each(GAME_IDS)("a save of %s carries only its own language, within the budget", async (id) => {
  const sentences = LANGUAGES.map((language) => {
    const { catalogue, dataForLua } = gameNamed(id, language);
    const texts = [...everyText(catalogue), ...(language === "en" ? wordsInData(dataForLua) : [])];
    return [...new Set(texts.flatMap((text) => text.split(/[…\n"\d]/)))].filter(
      (part) => Buffer.byteLength(part) > 24,
    );
  });
  for (const [index, language] of LANGUAGES.entries()) {
    const save = await translatedSave(gameNamed(id, language));
    const [text, own] = [JSON.stringify(save), sentences[index].join("\n")];
    expect(sentences[index].filter((part) => text.includes(part)).length).toBeGreaterThan(100);
    expect(sentences.flat().filter((part) => !own.includes(part) && text.includes(part))).toEqual([]);
    expect(Buffer.byteLength(save.LuaScript)).toBeLessThanOrEqual(BUDGETS.scriptBytes);
  }
});

test("build and install give a table in the language, with images of its own", () => {
  expect(tablewright(["build", ID, "--lang", "ja", "--out", folder]).status).toBe(0);
  const save = read(`${ID}.json`);
  expect([save.SaveName, titles(save)]).toEqual([gameNamed(ID, "ja").table.words.title, pagesIn("ja")]);
  const names = (each) => imagesOf(each).map((address) => address.split("/").at(-1));
  expect(names(save)).not.toEqual(names(builtSave(gameNamed(ID))));

  expect(tablewright(["install", ID, "--lang", "JA", "--saves", folder]).stdout).toContain(
    "folder Tablewright-ja.",
  );
  expect(read("Tablewright-ja", `${ID}.json`).LuaScript).toBe(save.LuaScript);
  expect(existsSync(join(folder, "Tablewright"))).toBe(false);
});

test("upgrade moves a game in progress to another language, and otherwise keeps its language", async () => {
  const english = await startedDriver(gameNamed(ID));
  await playUntil(english, (_next, _finality, count) => count === 3);
  const old = await english.save();
  old.TabStates[9] = { title: "Snacks", body: "Crisps", id: 9 };
  writeFileSync(join(folder, "en.json"), JSON.stringify(old));
  const upgrade = (from, to, ...flags) => {
    expect(tablewright(["upgrade", join(folder, from), "--out", join(folder, to), ...flags]).status).toBe(0);
    return read(to);
  };
  const moved = upgrade("en.json", "ja.json", "--lang", "ja");
  expect([moved.LuaScriptState, titles(moved)]).toEqual([old.LuaScriptState, [...pagesIn("ja"), "Snacks"]]);
  expect(upgrade("ja.json", "again.json")).toEqual(moved);
  const back = upgrade("ja.json", "back.json", "--lang", "en");
  expect([back.SaveName, back.LuaScript, titles(back)]).toEqual([old.SaveName, old.LuaScript, titles(old)]);

  const japanese = await TableDriver.open(gameNamed(ID, "ja"), moved, 1, undefined, english.people);
  expect(await disagreements(japanese)).toEqual([]);
  for (const driver of [english, japanese]) await playUntil(driver, (_next, _finality, count) => count === 3);
  expect(await japanese.state()).toBe(await english.state());
  for (const driver of [english, japanese]) driver.close();
});

describe("a faulty catalogue fails the build with one line, and writes nothing", () => {
  let copy;
  beforeAll(() => {
    copy = new ProjectCopy();
  });
  afterAll(() => copy.remove());

  test.each([
    ["a missing key", "table", /^ +botPlays:.*\n/m, "", "seats.botPlays: it is missing"],
    [
      "a surplus key",
      `games/${ID}`,
      /^ {2}title:/m,
      '  titel: "x", title:',
      "titel: English has no such key",
    ],
    ["a wrong placeholder", "table", "{name}, du bist", "{nom}, du bist", "seats.yourMove: {nom} is not one"],
    ["a text that overflows its card", `games/${ID}`, '"Farbwahl"', `"${"Wahl".repeat(20)}"`, "does not fit"],
    ["a slip in the syntax", "table", 'bot: "Bot",', 'bot: "Bot,', "Unterminated string"],
  ])("%s", (_name, part, before, after, cause) => {
    const file = `src/${part}/messages/de.ts`;
    const sound = readFileSync(join(ROOT, file), "utf8");
    copy.write(join(ROOT, file), sound.replace(before, after));
    const { status, stderr } = copy.run("build", ID, "--lang", "de", "--out", "out");
    copy.write(join(ROOT, file), sound);
    expect([
      status,
      stderr
        .replace(/^Drawing .*\n/gm, "")
        .trimEnd()
        .split("\n").length,
    ]).toEqual([2, 1]);
    expect(stderr).toMatch(new RegExp(`^tablewright: ${file}(:\\d+:\\d+)?: `, "m"));
    expect(stderr).toContain(cause);
    expect(existsSync(join(copy.folder, "out"))).toBe(false);
  });
});
