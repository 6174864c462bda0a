// Reads a person's own images, and fits them to the shapes on the table.
import { readFileSync, statSync } from "node:fs";
import sharp from "sharp";
import { BadInput, messageOf } from "../../files/bad-input";
import { onUserPath } from "../../files/read/files";
import type { Size } from "../art/raster";
import { element } from "../art/svg";
import type { ScanPicture } from "../game-tooling";

const MAX_MEGABYTES = 40;
const MAX_MEGAPIXELS = 120;
/** No image on a table is larger. */
const LONGEST_SIDE = 4096;
const PICTURE_SIDE = 900;
/** A scan is stretched by up to this factor to fill its shape, since printed cards differ a little. */
const MOST_STRETCH = 1.2;

/** An image's pixels, upright and opaque. */
export interface Scan extends Size {
  pixels: Buffer;
}

export function scanBytes(path: string): Buffer {
  return onUserPath(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new BadInput(`${path}: it is not a plain file`);
    if (stats.size > MAX_MEGABYTES * 2 ** 20)
      throw new BadInput(`${path}: it is larger than the limit of ${MAX_MEGABYTES} MB`);
    return readFileSync(path);
  });
}

/** The scan is turned as its camera says, and no larger than `longestSide`. */
export async function readScan(path: string, longestSide = LONGEST_SIDE): Promise<Scan> {
  const bytes = scanBytes(path);
  const header = await Promise.resolve()
    .then(() => sharp(bytes, { limitInputPixels: false }).metadata())
    .catch(() => undefined);
  if (header?.format !== "png" && header?.format !== "jpeg")
    throw new BadInput(`${path}: it is not a PNG or JPEG image`);
  if (header.width * header.height > MAX_MEGAPIXELS * 1e6)
    throw new BadInput(
      `${path}: it has ${header.width} by ${header.height} pixels, and the limit is ${MAX_MEGAPIXELS} million`,
    );
  const { data, info } = await sharp(bytes, { autoOrient: true, failOn: "error" })
    .resize(longestSide, longestSide, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch((error: unknown) => {
      throw new BadInput(`${path}: the image is damaged (${messageOf(error)})`);
    });
  return { pixels: data, width: info.width, height: info.height };
}

function imageOf({ pixels, width, height }: Scan): ReturnType<typeof sharp> {
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

export function hasShapeOf(scan: Size, shape: Size): boolean {
  const ratio = scan.width / scan.height / (shape.width / shape.height);
  return Math.max(ratio, 1 / ratio) <= MOST_STRETCH;
}

/** A scan of another shape is shown whole, on a margin of its own average colour. Returns a PNG. */
export async function fitted(scan: Scan, shape: Size): Promise<Buffer> {
  const [r, g, b] = await imageOf(scan).resize(1, 1, { fit: "fill" }).raw().toBuffer();
  const fit = hasShapeOf(scan, shape) ? "fill" : "contain";
  return imageOf(scan).resize(shape.width, shape.height, { fit, background: { r, g, b } }).png().toBuffer();
}

export async function asPicture(scan: Scan): Promise<ScanPicture> {
  const small = imageOf(scan).resize(PICTURE_SIDE, PICTURE_SIDE, { fit: "inside", withoutEnlargement: true });
  const href = `data:image/png;base64,${(await small.png().toBuffer()).toString("base64")}`;
  return (box) => element("image", { ...box, href, preserveAspectRatio: "xMidYMid slice" });
}
