// Blank images of the right size. The simulator reads only an image's size, and drawing real ones is slow.
import type { GameTooling } from "../../builder/game-tooling";
import type { Image } from "../../builder/save/assets";
import { hashOf } from "../../files/hash";
import sizes from "./image-sizes.json";

/** Each image's width and height, by game and name. The release suite compares them with the real images. */
export const IMAGE_SIZES: Partial<Record<string, Partial<Record<string, number[]>>>> = sizes;

/** The start of a PNG file, up to its size. */
function headerOf([width = 1, height = 1]: readonly number[]): Buffer {
  const header = Buffer.from("89504e470d0a1a0a0000000d494844520000000000000000", "hex");
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}

/** An image that image-sizes.json does not list is square. */
export function standInImages({ table: { rules, images } }: GameTooling): Image[] {
  return images.map((name) => {
    const png = headerOf(IMAGE_SIZES[rules.id]?.[name] ?? []);
    const hash = hashOf(png).slice(0, 12);
    return { name, png, hash, file: `${rules.id}-${name.toLowerCase()}-${hash}.png` };
  });
}
