// `npm run pictures [GAME…] [POSITION…] [LANGUAGE]` saves screenshots of every table in build/pictures, and
// the README's screenshots in docs/pictures.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import sharp from "sharp";
import type { GameTooling } from "../builder/game-tooling";
import { GAME_IDS, gamesNamed } from "../builder/games";
import { ENGLISH, LANGUAGES } from "../builder/messages/languages";
import { scratchSave } from "../builder/save/write";
import { ROOT } from "../files/project";
import { type Kept, keyOf, type Manifest } from "../simulator/client/manifest";
import { type NamedPosition, testsOf } from "../testing/game-tests";
import { TableDriver } from "../testing/table-driver";
import type { Save } from "../tts/save";
import { launchChromium } from "../web/chromium";
import { serve } from "../web/server";
import { shownSave, siteOf } from "../web/site";

const SEED = 7;
const IN_README = "mid-game";
const FOLDER = join(ROOT, "build", "pictures");

async function shoot(
  browser: Browser,
  tooling: GameTooling,
  save: Save,
  namedPosition: NamedPosition,
): Promise<Buffer> {
  const driver = await TableDriver.open(tooling, save, SEED);
  await namedPosition(driver);
  const site = await siteOf(
    [shownSave(tooling.table.rules.id, save, ROOT)],
    false,
    tooling.catalogue.language,
  );
  const [listing] = (JSON.parse(String(site.get("tables.json")?.body)) as Manifest).tables;
  const kept: Kept = {
    save: await driver.save(),
    people: driver.people,
    viewer: driver.people[0]?.color ?? "Grey",
    chat: driver.chat.slice(-60),
  };
  driver.close();

  const { server, address } = await serve(site, 0);
  const localStorage = listing === undefined ? [] : [{ name: keyOf(listing), value: JSON.stringify(kept) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, storageState });
  await page.goto(address);
  await page.waitForSelector("button.classic");
  // This waits for the redraw and the pieces' animations to finish.
  await page.waitForTimeout(3500);
  const png = await page.screenshot({ animations: "disabled" });
  await page.close();
  server.close();
  return png;
}

async function main(words: readonly string[]): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const browser = await launchChromium();
  const language = LANGUAGES.find((code) => words.includes(code)) ?? ENGLISH;
  const games = words.filter((word) => GAME_IDS.includes(word));
  const wanted = words.filter((word) => !games.includes(word) && word !== language);
  for (const tooling of gamesNamed(games, language)) {
    const save = await scratchSave(tooling);
    const { id } = tooling.table.rules;
    for (const [name, namedPosition] of Object.entries(testsOf(tooling).positions).filter(
      ([each]) => wanted.length === 0 || wanted.includes(each),
    )) {
      const picture = sharp(await shoot(browser, tooling, save, namedPosition));
      const path = join(FOLDER, `${id}-${name}${language === ENGLISH ? "" : `-${language}`}.png`);
      await picture.clone().toFile(path);
      if (name === IN_README && language === ENGLISH)
        await picture
          .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
          .toFile(join(ROOT, "docs", "pictures", `${id}.jpg`));
      console.log(path);
    }
  }
  await browser.close();
}

void main(process.argv.slice(2));
