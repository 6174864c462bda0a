// The pictures of a table's Workshop page: the browser table in 3D, as its first player sees it.
import sharp from "sharp";
import { cached, fingerprint } from "../builder/cache";
import type { GameTooling } from "../builder/game-tooling";
import { cacheNameOf } from "../builder/lua/bundles";
import { scratchSave } from "../builder/save/write";
import { shownPath } from "../builder/sources";
import { BadInput } from "../files/bad-input";
import { type NamedPosition, testsOf } from "../testing/game-tests";
import { TableDriver } from "../testing/table-driver";
import { photoOf } from "./screenshot";

const VIEWPORT = { width: 1920, height: 1080 };
const FLOOR = "#2A1D14";
const SEED = 7;

async function pictureOf(tooling: GameTooling, position: NamedPosition): Promise<Buffer> {
  const driver = await TableDriver.open(tooling, await scratchSave(tooling), SEED);
  try {
    await position(driver);
    const photo = await photoOf(driver, { viewport: VIEWPORT, language: tooling.catalogue.language });
    return await sharp(photo)
      .flatten({ background: FLOOR })
      .jpeg({ quality: 88, chromaSubsampling: "4:4:4" })
      .toBuffer();
  } finally {
    driver.close();
  }
}

/** Returns JPEGs, since Steam accepts at most 1 MB. Each takes many seconds, so it is kept. */
export async function galleryOf(tooling: GameTooling): Promise<Buffer[]> {
  const { folder, catalogue } = tooling;
  const { gallery, positions } = testsOf(tooling);
  const key = fingerprint(["src", "save", folder], catalogue.language);
  const pictures: Buffer[] = [];
  for (const [index, name] of gallery.entries()) {
    const position = positions[name];
    if (position === undefined)
      throw new BadInput(
        `${shownPath(folder)}: its gallery names ${name}, which is not one of its positions`,
      );
    const file = `${cacheNameOf(folder)}-${catalogue.language}-gallery-${index}.jpg`;
    pictures.push(await cached(file, key, () => pictureOf(tooling, position)));
  }
  return pictures;
}
