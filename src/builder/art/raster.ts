import { renderAsync } from "@resvg/resvg-js";
import sharp, { type Sharp } from "sharp";
import type { Svg } from "./svg";

interface Pixels {
  input: Buffer;
  raw: { width: number; height: number; channels: 4 };
}

async function pixelsOf(svg: Svg): Promise<Pixels> {
  const { pixels, width, height } = await renderAsync(svg, { font: { loadSystemFonts: false } });
  return { input: pixels, raw: { width, height, channels: 4 } };
}

/** TTS expects RGB images, so the alpha channel is removed. */
function toPng(image: Sharp): Promise<Buffer> {
  return image.removeAlpha().png({ compressionLevel: 7 }).toBuffer();
}

export async function png(svg: Svg): Promise<Buffer> {
  const { input, raw } = await pixelsOf(svg);
  return toPng(sharp(input, { raw }));
}

/** Cells fill the sheet row by row. Each is rendered separately, so that their SVG ids cannot clash. */
export async function sheet(cells: readonly Promise<Svg>[], columns: number, rows: number): Promise<Buffer> {
  const rendered = await Promise.all(cells.map(async (cell) => pixelsOf(await cell)));
  const { width, height } = rendered[0]?.raw ?? { width: 1, height: 1 };
  const placed = rendered.map((cell, slot) => ({
    ...cell,
    left: (slot % columns) * width,
    top: Math.floor(slot / columns) * height,
  }));
  const blank = sharp({
    create: { width: width * columns, height: height * rows, channels: 3, background: "#FFF8E9" },
  });
  return toPng(blank.composite(placed));
}
