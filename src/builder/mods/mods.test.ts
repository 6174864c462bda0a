import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { imageOf, refuseStrayScans } from "../art/images";
import { png } from "../art/raster";
import { document, rect } from "../art/svg";
import { GAMES_FOLDER } from "../sources";
import { chooseMod, dataFile, modOf, refuseUnusedMod } from "./chosen";

const root = mkdtempSync(join(tmpdir(), "tablewright-"));
const CHINA = join(GAMES_FOLDER, "china");
afterEach(() => chooseMod(undefined));
afterAll(() => rmSync(root, { recursive: true }));

let mods = 0;
function modWith(files, name = `mod-${++mods}`) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name, path)), { recursive: true });
    writeFileSync(join(root, name, path), content);
  }
  chooseMod(join(root, name));
  return join(root, name);
}

test("a mod's files are found in any letter case, beside what an operating system leaves", () => {
  const folder = modWith(
    {
      "China/Board.JSON": "{}",
      "China/Art/Card-Red.JPEG": "",
      "China/Art/Thumbs.db": "",
      "China/Art/.DS_Store": "",
    },
    "[b]Zoë's <mod>",
  );
  expect(dataFile(join(CHINA, "data"), "board.json")).toBe(join(folder, "China/Board.JSON"));
  expect([modOf(CHINA).name, [...modOf(CHINA).scans.keys()]]).toEqual(["bZoë's mod", ["card-red"]]);
  expect(modOf(join(GAMES_FOLDER, "macao"))).toBeUndefined();
});

test.each([
  [{ "china/bord.json": "{}" }, "bord.json: the game has no such data file; the nearest is board.json"],
  [{ "china/board.json.txt": "{}" }, "board.json.txt: the game has no such data file"],
  [{ "china/card-red.png": "" }, "card-red.png: an image belongs in the folder art"],
  [{ "china/art/card-red.heic": "" }, "card-red.heic: it is not a PNG or JPEG file"],
  [{ "china/art/card-red.png": "", "china/art/Card-Red.jpg": "" }, "card-red.png: Card-Red.jpg is there too"],
  [{ "chine/board.json": "{}" }, "it has no folder called china"],
])("a mod with %j is refused", (files, message) => {
  modWith(files);
  expect(() => refuseUnusedMod([CHINA])).toThrow(message);
});

const plain = (color, width = 50, height = 70) => document(width, height, rect(0, 0, width, height, color));
const ART = {
  images: { board: () => png(plain("black", 100, 50)), map: () => png(plain("black", 100, 50)) },
  scanAreas: {
    map: { board: { x: 5, z: 5, width: 10, depth: 5 }, area: { x: 7.5, z: 5, width: 5, depth: 5 } },
  },
  sheets: {
    cards: {
      columns: 2,
      rows: 2,
      faces: [
        { id: "Ace", draw: () => plain("black") },
        { id: "king", draw: () => plain("black") },
        {
          id: "king-small",
          like: ["king"],
          draw: (scan) =>
            document(
              50,
              70,
              rect(0, 0, 50, 70, "black"),
              scan?.({ x: 0, y: 0, width: 50, height: 35 }) ?? "",
            ),
        },
      ],
    },
  },
};

/** Red on the left, and blue on the right. */
const halves = (width, height) =>
  sharp(
    Buffer.from(
      document(width, height, rect(0, 0, width, height, "#00f"), rect(0, 0, width / 2, height, "#f00")),
    ),
  );

async function colorsWith(file, bytes, image, ...points) {
  modWith({ [`china/art/${file}`]: await bytes });
  const { data, info } = await sharp(await imageOf(ART, image, modOf(CHINA).scans))
    .raw()
    .toBuffer({ resolveWithObject: true });
  return points.map(([x, y]) =>
    [0, 1, 2].map((part) => Math.round(data[3 * (y * info.width + x) + part] / 128)).join(""),
  );
}
const [RED, BLUE, BLACK, WHITE] = ["200", "002", "000", "222"];

test("a scan of any size fills its own cell alone", async () => {
  for (const width of [10, 2000])
    expect(
      await colorsWith(
        "ACE.png",
        halves(width, 1.5 * width)
          .png()
          .toBuffer(),
        "cards",
        [1, 1],
        [48, 68],
        [75, 35],
      ),
    ).toEqual([RED, BLUE, BLACK]);
});

test("a photo is turned as its camera says", async () => {
  const photo = halves(140, 100).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await colorsWith("ace.jpg", photo, "cards", [2, 5], [47, 5], [2, 65])).toEqual([RED, RED, BLUE]);
});

test("a scan of another shape is shown whole", async () => {
  expect(
    await colorsWith("ace.png", halves(300, 100).png().toBuffer(), "cards", [2, 35], [47, 35], [2, 2]),
  ).toEqual([RED, BLUE, "101"]);
});

test.each([
  ["transparent", sharp({ create: { width: 5, height: 7, channels: 4, background: "#0000" } }).png(), WHITE],
  ["grey", halves(50, 70).toColourspace("b-w").threshold(1).png(), WHITE],
  ["16-bit", halves(50, 70).toColourspace("rgb16").png(), RED],
  ["CMYK", halves(50, 70).toColourspace("cmyk").jpeg(), RED],
])("a %s scan reads like any other", async (_kind, image, color) => {
  expect(await colorsWith("ace.png", image.toBuffer(), "cards", [5, 35])).toEqual([color]);
});

test("a face is drawn from the scan of the card that it is like", async () => {
  expect(
    await colorsWith(
      "king.png",
      halves(50, 70).png().toBuffer(),
      "cards",
      [55, 35],
      [5, 80],
      [45, 80],
      [25, 130],
    ),
  ).toEqual([RED, RED, BLUE, BLACK]);
});

test("a board's scan covers it, or only its stated area", async () => {
  expect(await colorsWith("board.png", halves(400, 200).png().toBuffer(), "board", [5, 5], [95, 45])).toEqual(
    [RED, BLUE],
  );
  expect(
    await colorsWith("map.png", halves(200, 200).png().toBuffer(), "map", [45, 25], [55, 25], [95, 25]),
  ).toEqual([BLACK, RED, BLUE]);
});

test.each([
  ["it is not a PNG or JPEG image", () => "some text"],
  ["it is not a PNG or JPEG image", () => ""],
  ["it is not a PNG or JPEG image", () => plain("red")],
  ["the image is damaged", async () => (await halves(500, 700).png().toBuffer()).subarray(0, 300)],
  [
    "it has 11000 by 11000 pixels",
    () =>
      sharp({ create: { width: 11000, height: 11000, channels: 3, background: "red" } })
        .jpeg({ quality: 1 })
        .toBuffer(),
  ],
])("a scan is refused: %s", async (message, bytes) => {
  await expect(colorsWith("ace.png", bytes(), "cards")).rejects.toThrow(`ace.png: ${message}`);
});

test("a file over the limit is refused unread", async () => {
  truncateSync(join(modWith({ "china/art/ace.png": "" }), "china/art/ace.png"), 41 * 2 ** 20);
  await expect(imageOf(ART, "cards", modOf(CHINA).scans)).rejects.toThrow(
    "ace.png: it is larger than the limit of 40 MB",
  );
});

test("an image whose name matches nothing is named, with the nearest id", () => {
  modWith({ "china/art/kingsmall.png": "" });
  expect(() => refuseStrayScans(ART, ["cards", "board"], modOf(CHINA).scans)).toThrow(
    "kingsmall.png: the table has no image of that name; the nearest id is king-small",
  );
});
