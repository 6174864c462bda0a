// A table's picture for the Workshop: its name over a game in progress.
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

/** The picture is square, as in the Workshop's lists. It is drawn larger and then scaled down. */
const SIDE = 1024;
const OVERSAMPLING = 2;
const GOLD = "#FFD24A";
const SEED = 7;
const TABLE = { width: 984, height: 700, middle: 542 };

/** Returns a JPEG, since Steam accepts at most 1 MB. */
export async function previewOf({ tooling, images }: BuiltTable): Promise<Buffer> {
  const driver = await TableDriver.open(tooling, await scratchSave(tooling), SEED);
  await testsOf(tooling).positions["mid-game"]?.(driver);
  await driver.send({ do: "settle", horizon: 1, limit: 600 });
  const { picture } = await driver.send({ do: "look", color: "Grey", picture: true });
  driver.close();
  if (picture === undefined) throw new Error("The simulator gave no picture.");

  const { size, rules, words } = tooling.table;
  const scale = Math.min(TABLE.width / size.width, TABLE.height / size.depth);
  const files = (address: string): Buffer | undefined =>
    images.find(({ file }) => fileNameOf(address) === file)?.png;
  const margin = (size.depth * scale) / 2;
  const pageWords = sharedWords(tooling.catalogue.language).printed.workshop;
  const facts = [
    pageWords.players({ fewest: rules.minPlayers, most: rules.maxPlayers }),
    pageWords.scripted,
    pageWords.unofficial,
  ];
  const poster = [
    fade(0, 0, SIDE, SIDE, "#27365A", "#141B2B"),
    moved(SIDE / 2, TABLE.middle, scale, await overhead(picture, files, scale * OVERSAMPLING)),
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
