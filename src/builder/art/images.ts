// Makes a table's images from its art, with a mod's scans in place of what they replace.
import { closest } from "fastest-levenshtein";
import { BadInput } from "../../files/bad-input";
import type { Art, Face } from "../game-tooling";
import { asPicture, fitted, hasShapeOf, readScan } from "../mods/scans";
import { type Cell, overlaid, sheet, type Size, sizeOfPng, sizeOfSvg } from "./raster";

/** No card's cell is larger, so no more of its scan is kept. */
const LONGEST_CARD_SIDE = 1400;

/** The paths of a mod's images, by their ids in lower case. */
type Scans = ReadonlyMap<string, string>;

/** The ids of the scans that can change an image. */
export function idsIn(art: Art, name: string): string[] {
  return art.sheets?.[name]?.faces.flatMap(({ id, like = [] }) => [id, ...like]) ?? [name];
}

export function refuseStrayScans(art: Art, names: readonly string[], scans: Scans): void {
  const ids = names.flatMap((name) => idsIn(art, name)).map((id) => id.toLowerCase());
  for (const [id, path] of scans)
    if (!ids.includes(id))
      throw new BadInput(
        `${path}: the table has no image of that name${ids.length === 0 ? "" : `; the nearest id is ${closest(id, ids)}`}`,
      );
}

async function cellOf({ id, like = [], draw }: Face, scans: Scans): Promise<Cell> {
  const pathOf = (each: string): string | undefined => scans.get(each.toLowerCase());
  const [own, related] = [pathOf(id), like.map(pathOf).find((path) => path !== undefined)];
  if (own !== undefined) {
    const [scan, size] = [await readScan(own, LONGEST_CARD_SIDE), sizeOfSvg(await draw())];
    if (!like.includes(id) || hasShapeOf(scan, size)) return fitted(scan, size);
  }
  return draw(
    related === undefined ? undefined : await asPicture(await readScan(related, LONGEST_CARD_SIDE)),
  );
}

/** The part of a drawn image that its scan covers, in pixels. */
export async function scanAreaOf(
  art: Art,
  name: string,
  drawn: Buffer,
): Promise<Size & { left: number; top: number }> {
  const size = await sizeOfPng(drawn);
  const { board, area } = art.scanAreas?.[name] ?? {};
  if (board === undefined || area === undefined) return { ...size, left: 0, top: 0 };
  const [across, down] = [size.width / board.width, size.height / board.depth];
  const left = Math.ceil(Math.max(0, area.x - area.width / 2 - (board.x - board.width / 2)) * across);
  const top = Math.ceil(Math.max(0, board.z + board.depth / 2 - (area.z + area.depth / 2)) * down);
  return {
    left,
    top,
    width: Math.min(size.width - left, Math.round(area.width * across)),
    height: Math.min(size.height - top, Math.round(area.depth * down)),
  };
}

/** Returns a PNG, or undefined if the art has no such image. */
export async function imageOf(art: Art, name: string, scans: Scans): Promise<Buffer | undefined> {
  const cards = art.sheets?.[name];
  if (cards !== undefined)
    return sheet(
      await Promise.all(cards.faces.map((face) => cellOf(face, scans))),
      cards.columns,
      cards.rows,
    );
  const [drawn, path] = [await art.images[name]?.(), scans.get(name.toLowerCase())];
  if (drawn === undefined || path === undefined) return drawn;
  const area = await scanAreaOf(art, name, drawn);
  return overlaid(drawn, await fitted(await readScan(path), area), area);
}
