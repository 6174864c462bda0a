// A table's picture for the Workshop: its name over a game in progress. That is the browser table's 3D
// picture, or a drawing from above on a computer that cannot open the page.
import sharp from "sharp";
import { PAPER } from "../builder/art/canvas";
import { png } from "../builder/art/raster";
import { document, fade, moved } from "../builder/art/svg";
import { caption } from "../builder/art/text";
import { sharedWords } from "../builder/messages/speak";
import { overhead } from "../builder/release/overhead";
import type { BuiltTable } from "../builder/save/build";
import { scratchSave } from "../builder/save/write";
import { fileNameOf } from "../simulator/client/images";
import { testsOf } from "../testing/game-tests";
import { TableDriver } from "../testing/table-driver";
import { canLaunchChromium } from "./chromium";
import { photoOf } from "./screenshot";

/** The picture is square, as in the Workshop's lists. It is drawn larger and then scaled down. */
const SIDE = 1024;
const OVERSAMPLING = 2;
const GOLD = "#FFD24A";
const SEED = 7;
const TABLE = { width: 984, height: 700, middle: 542 };

/** Returns the table's picture about its middle, and the height that it takes. */
async function pictureOf(driver: TableDriver, table: BuiltTable): Promise<[svg: string, height: number]> {
  const { tooling } = table;
  const viewport = { width: TABLE.width * OVERSAMPLING, height: TABLE.height * OVERSAMPLING };
  if (canLaunchChromium()) {
    const viewing = { viewport, language: tooling.catalogue.language, viewer: "Grey" };
    const photo = await photoOf(driver, viewing);
    const { data, info } = await sharp(photo).trim().png().toBuffer({ resolveWithObject: true });
    const [width, height] = [info.width / OVERSAMPLING, info.height / OVERSAMPLING];
    const place = `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}"`;
    return [`<image ${place} href="data:image/png;base64,${data.toString("base64")}"/>`, height];
  }
  const { picture } = await driver.send({ do: "look", color: "Grey", picture: true });
  if (picture === undefined) throw new Error("The simulator gave no picture.");
  const { size } = tooling.table;
  const scale = Math.min(TABLE.width / size.width, TABLE.height / size.depth);
  const files = (address: string): Buffer | undefined =>
    table.images.find(({ file }) => fileNameOf(address) === file)?.png;
  return [moved(0, 0, scale, await overhead(picture, files, scale * OVERSAMPLING)), size.depth * scale];
}

/** Returns a JPEG, since Steam accepts at most 1 MB. */
export async function previewOf(table: BuiltTable): Promise<Buffer> {
  const { tooling } = table;
  const driver = await TableDriver.open(tooling, await scratchSave(tooling), SEED);
  await testsOf(tooling).positions["mid-game"]?.(driver);
  await driver.send({ do: "settle", horizon: 1, limit: 600 });
  const [picture, height] = await pictureOf(driver, table).finally(() => driver.close());

  const { rules, words } = tooling.table;
  const margin = height / 2;
  const pageWords = sharedWords(tooling.catalogue.language).printed.workshop;
  const facts = [
    pageWords.players({ fewest: rules.minPlayers, most: rules.maxPlayers }),
    pageWords.scripted,
    pageWords.unofficial,
  ];
  const poster = [
    fade(0, 0, SIDE, SIDE, "#4A3424", "#1B1410"),
    moved(SIDE / 2, TABLE.middle, 1, picture),
    await caption(words.title, SIDE / 2, (TABLE.middle - margin) / 2, TABLE.width - 40, 130, GOLD),
    await caption(
      facts.join(" · "),
      SIDE / 2,
      (SIDE + TABLE.middle + margin) / 2,
      TABLE.width - 40,
      46,
      PAPER,
    ),
  ];
  const large = await png(
    document(SIDE * OVERSAMPLING, SIDE * OVERSAMPLING, moved(0, 0, OVERSAMPLING, ...poster)),
  );
  return sharp(large).resize(SIDE).jpeg({ quality: 90, chromaSubsampling: "4:4:4" }).toBuffer();
}
