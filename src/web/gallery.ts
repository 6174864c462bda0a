// The pictures of a table's Workshop page: the browser table in 3D, as its first player sees it.
import type { Browser } from "playwright-core";
import sharp from "sharp";
import type { GameTooling } from "../builder/game-tooling";
import { scratchSave } from "../builder/save/write";
import { shownPath } from "../builder/sources";
import { BadInput } from "../files/bad-input";
import { type NamedPosition, testsOf } from "../testing/game-tests";
import { TableDriver } from "../testing/table-driver";
import type { Save } from "../tts/save";
import { launchChromium } from "./chromium";
import { photoOf } from "./screenshot";

const VIEWPORT = { width: 1920, height: 1080 };
const FLOOR = "#2A1D14";
const SEED = 7;

function positionsOf(tooling: GameTooling): NamedPosition[] {
  const { gallery, positions } = testsOf(tooling);
  return gallery.map((name) => {
    const position = positions[name];
    if (position !== undefined) return position;
    throw new BadInput(
      `${shownPath(tooling.folder)}: its gallery names ${name}, which is not one of its positions`,
    );
  });
}

async function pictureOf(
  browser: Browser,
  tooling: GameTooling,
  save: Save,
  position: NamedPosition,
): Promise<Buffer> {
  const driver = await TableDriver.open(tooling, save, SEED);
  try {
    await position(driver);
    const photo = await photoOf(browser, driver, {
      viewport: VIEWPORT,
      language: tooling.catalogue.language,
    });
    return await sharp(photo)
      .flatten({ background: FLOOR })
      .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
      .toBuffer();
  } finally {
    driver.close();
  }
}

/** Returns JPEGs, which stay under Steam's 1 MB. */
export async function galleryOf(tooling: GameTooling): Promise<Buffer[]> {
  const positions = positionsOf(tooling);
  const save = await scratchSave(tooling);
  const browser = await launchChromium();
  try {
    const pictures: Buffer[] = [];
    for (const position of positions) pictures.push(await pictureOf(browser, tooling, save, position));
    return pictures;
  } finally {
    await browser.close();
  }
}
