import { renderAsync } from "@resvg/resvg-js";
import sharp, { type Sharp } from "sharp";
import type { Svg } from "./svg";

export interface Size {
  width: number;
  height: number;
}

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

export function sizeOfSvg(svg: Svg): Size {
  const [, width = 1, height = 1] = /^<svg [^>]*width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  return { width: Math.round(Number(width)), height: Math.round(Number(height)) };
}

export async function sizeOfPng(image: Buffer): Promise<Size> {
  const { width, height } = await sharp(image).metadata();
  return { width, height };
}

export function overlaid(
  ground: Buffer,
  input: Buffer,
  { left, top }: { left: number; top: number },
): Promise<Buffer> {
  return toPng(sharp(ground).composite([{ input, left, top }]));
}

/** One card of a sheet, as a drawing or as a PNG. */
export type Cell = Svg | Buffer;

/** Cells fill the sheet row by row. Each is rendered separately, so that their SVG ids cannot clash. */
export async function sheet(cells: readonly Cell[], columns: number, rows: number): Promise<Buffer> {
  const [first = ""] = cells;
  const { width, height } = typeof first === "string" ? sizeOfSvg(first) : await sizeOfPng(first);
  const placed = cells.map(async (cell, slot) => ({
    ...(typeof cell === "string" ? await pixelsOf(cell) : { input: cell }),
    left: (slot % columns) * width,
    top: Math.floor(slot / columns) * height,
  }));
  const blank = sharp({
    create: { width: width * columns, height: height * rows, channels: 3, background: "#FFF8E9" },
  });
  return toPng(blank.composite(await Promise.all(placed)));
}
