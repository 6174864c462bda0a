import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@shuding/opentype.js";
import { fontFile } from "../../builder/art/font";
import { artOf, GAME_IDS, gameNamed } from "../../builder/games";
import { ENGLISH, LANGUAGES, TRANSLATIONS } from "../../builder/messages/languages";
import { leavesOf } from "../../builder/messages/tree";
import { descriptionOf } from "../../builder/release/description";
import { ROOT } from "../../files/project";
import { testsOf } from "../game-tests";
import { drawingsAt } from "../gestures";
import { englishIn } from "../suite/english";
import { openAt } from "../suite/tables";
import { fitFaults } from "./fit";
import { saidAt, textsOf } from "./probes";
import { tour } from "./tour";
import { everyText } from "./vocabulary";

// Laying a text out shows whether it fits. Painting it would only take time.
jest.mock("../../builder/art/raster", () => ({
  png: async () => undefined,
  sheet: (screenButtons) => Promise.all(screenButtons),
}));

const fonts = ["700Bold", "900Black"].map((name) =>
  parse(new Uint8Array(readFileSync(fontFile(name))).buffer),
);
const MENU_ENTRIES = ["table.workshop.label", "table.selfTest.label", "table.buttons.repair.label"];
const OPTIONAL_BUTTONS = ["cancel", "moveOn"];
const few = (faults) => [...new Set(faults)].slice(0, 25);
const shapeOf = (text) => text.replace(/\d+/g, "0").replace(/\b(Ann|Bo|Cy|Dee|Eli|Fay|Gus|Hal)\b/g, "X");

/** Less the shared buttons that this game's table never names. */
function labelsOf({ catalogue, table }) {
  const folder = join(ROOT, "src/games", table.rules.id, "ui");
  const code = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("");
  const unused = OPTIONAL_BUTTONS.filter((name) => !code.includes(`buttons.${name}`));
  // A game's own Start takes the place of the shared one.
  if (catalogue.texts.buttons?.start !== undefined) unused.push("start");
  if (table.presets.length === 0) unused.push("moreOptions", "fewerOptions");
  const skipped = [...MENU_ENTRIES, ...unused.map((name) => `table.buttons.${name}.label`)];
  return leavesOf(catalogue.texts)
    .filter(([key]) => key.endsWith(".label") && !skipped.includes(key))
    .map(([key, text]) => ({ key, text }));
}

function isAmong(shapes, label) {
  const words = shapeOf(label.replace(/\{.*\}/s, "\0")).split("\0");
  return [...shapes].some((shape) =>
    words.length === 1 ? shape === words[0] : words.every((part) => shape.includes(part)),
  );
}

describe.each(GAME_IDS)("%s", (id) => {
  describe.each(LANGUAGES)("in %s", (language) => {
    test("the font has every character", () => {
      const characters = new Set(everyText(gameNamed(id, language).catalogue).join("").replaceAll("\n", ""));
      const isMissing = (each) => fonts.some((font) => font.charToGlyphIndex(each) === 0);
      expect([...characters].filter(isMissing)).toEqual([]);
    });

    if (language === ENGLISH) return;

    test("every text of an image fits its box", async () => {
      const { images, sheets = {}, thumbnail } = artOf(gameNamed(id, language));
      const faces = Object.values(sheets).flatMap((sheet) => sheet.faces.map(({ draw }) => draw));
      const drawn = await Promise.allSettled(
        [...Object.values(images), ...faces, thumbnail].map(async (make) => make()),
      );
      expect(drawn.flatMap(({ reason }) => reason?.message ?? [])).toEqual([]);
    });

    test("no English is left in the catalogue, the notebook or the Workshop page", () => {
      const tooling = gameNamed(id, language);
      const pages = tooling.notebook().flatMap(({ title, body }) => [title, body]);
      const lines = [...everyText(tooling.catalogue), ...pages, descriptionOf(tooling)].flatMap((text) =>
        text.split("\n"),
      );
      expect(few(englishIn(tooling)(lines))).toEqual([]);
    });
  });

  test("on a tour of whole games every label fits, no English shows, and every button is seen", async () => {
    const english = gameNamed(id);
    const toolings = TRANSLATIONS.map((language) => gameNamed(id, language));
    const shown = toolings.map(() => new Set());
    const [seen, faults] = [new Set(), []];
    let number = 0;
    for (const stop of tour(english, 6)) {
      const drawings = drawingsAt(english, stop);
      const before = seen.size;
      for (const text of [...textsOf(drawings), ...saidAt(english, stop, drawings, ++number)])
        seen.add(shapeOf(text));
      if (seen.size === before) continue;
      toolings.forEach((tooling, index) => {
        const translated = drawingsAt(tooling, stop);
        faults.push(
          ...fitFaults(drawings, translated).map((fault) => `${tooling.catalogue.language}: ${fault}`),
        );
        for (const text of [...textsOf(translated), ...saidAt(tooling, stop, translated, number)])
          shown[index].add(text);
      });
    }
    // The layout test measures the labels of every position, so one that shows there counts as seen.
    let unseen = labelsOf(english).filter(({ text }) => !isAmong(seen, text));
    for (const namedPosition of Object.keys(testsOf(english).positions)) {
      if (unseen.length === 0) break;
      const driver = await openAt(english, namedPosition);
      const texts = textsOf(driver.drawings(await driver.tableState())).map(shapeOf);
      unseen = unseen.filter(({ text }) => !isAmong(texts, text));
      driver.close();
    }
    expect({
      unfit: few(faults),
      english: toolings.flatMap((tooling, index) =>
        few(englishIn(tooling)(shown[index])).map((each) => `${tooling.catalogue.language}: ${each}`),
      ),
      unseen: unseen.map(({ key }) => key),
    }).toEqual({ unfit: [], english: [], unseen: [] });
  });
});
