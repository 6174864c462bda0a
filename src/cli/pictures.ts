// `npm run pictures [GAME…] [POSITION…] [LANGUAGE] [laptop]` saves screenshots of every table in
// build/pictures, and the README's in docs/pictures. `laptop` takes them at 1366 by 768, for build/pictures alone.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser, ViewportSize } from "playwright-core";
import sharp from "sharp";
import type { GameTooling } from "../builder/game-tooling";
import { GAME_IDS, gamesNamed } from "../builder/games";
import { ENGLISH, LANGUAGES } from "../builder/messages/languages";
import { scratchSave } from "../builder/save/write";
import { ROOT } from "../files/project";
import { type NamedPosition, testsOf } from "../testing/game-tests";
import { TableDriver } from "../testing/table-driver";
import type { Save } from "../tts/save";
import { launchChromium } from "../web/chromium";
import { inPage } from "../web/screenshot";

const DESKTOP = { width: 1920, height: 1080 };
const LAPTOP = { width: 1366, height: 768 };
const SEED = 7;
const IN_README = "mid-game";
const FOLDER = join(ROOT, "build", "pictures");

async function shoot(
  browser: Browser,
  tooling: GameTooling,
  save: Save,
  namedPosition: NamedPosition,
  viewport: ViewportSize,
): Promise<Buffer> {
  const driver = await TableDriver.open(tooling, save, SEED);
  await namedPosition(driver);
  const viewing = { viewport, language: tooling.catalogue.language };
  return inPage(browser, driver, viewing, (page) => page.screenshot({ animations: "disabled" })).finally(() =>
    driver.close(),
  );
}

async function main(words: readonly string[]): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const browser = await launchChromium();
  const language = LANGUAGES.find((code) => words.includes(code)) ?? ENGLISH;
  const games = words.filter((word) => GAME_IDS.includes(word));
  const isLaptop = words.includes("laptop");
  const wanted = words.filter((word) => ![...games, language, "laptop"].includes(word));
  for (const tooling of gamesNamed(games, language)) {
    const save = await scratchSave(tooling);
    const { id } = tooling.table.rules;
    for (const [name, namedPosition] of Object.entries(testsOf(tooling).positions).filter(
      ([each]) => wanted.length === 0 || wanted.includes(each),
    )) {
      const picture = sharp(await shoot(browser, tooling, save, namedPosition, isLaptop ? LAPTOP : DESKTOP));
      const path = join(
        FOLDER,
        `${id}-${name}${language === ENGLISH ? "" : `-${language}`}${isLaptop ? "-laptop" : ""}.png`,
      );
      await picture.clone().toFile(path);
      if (name === IN_README && language === ENGLISH && !isLaptop)
        await picture
          .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
          .toFile(join(ROOT, "docs", "pictures", `${id}.jpg`));
      console.log(path);
    }
  }
  await browser.close();
}

void main(process.argv.slice(2));
