// Draws the simulator's table from above, without a browser.
import sharp from "sharp";
import type { ButtonPicture, ImageCell, Picture, ThingPicture, Triple } from "../../simulator/protocol";
import type { Rgba } from "../../tts/save";
import { INK } from "../art/canvas";
import { circle, clipped, element, group, rect, type Svg } from "../art/svg";
import { caption } from "../art/text";
import { localPath } from "../save/addresses";
import { objAt } from "../save/obj";
import { modelFromAbove } from "./overhead-model";

/** The maximum width at which an image cell is drawn. */
const MAX_PIXELS = 1400;
const LINE_HEIGHT = 1.15;
/** The cells of a 3 by 3 grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Returns the PNG file at an address. */
export type Files = (address: string) => Buffer | undefined;

function paint({ r, g, b, a = 1 }: Rgba): string {
  return `rgba(${[r, g, b].map((part) => Math.round(part * 255)).join()},${Math.min(1, a)})`;
}

function placed([x, , z]: Triple, yaw: number, ...children: Svg[]): Svg {
  return group({ transform: `translate(${x} ${-z}) rotate(${yaw - 180})` }, ...children);
}

async function cellOf(png: Buffer, { columns, rows, index }: ImageCell, pixels: number): Promise<string> {
  const whole = await sharp(png).metadata();
  const [width, height] = [Math.floor(whole.width / columns), Math.floor(whole.height / rows)];
  const cell = await sharp(png)
    .extract({ left: (index % columns) * width, top: Math.floor(index / columns) * height, width, height })
    .resize(Math.min(MAX_PIXELS, Math.ceil(pixels)))
    .png()
    .toBuffer();
  return `data:image/png;base64,${cell.toString("base64")}`;
}

async function thingOf(thing: ThingPicture, files: Files, pixelsPerUnit: number): Promise<Svg> {
  const { position, rotation, image, value, highlight } = thing;
  const [width, , height] = thing.size;
  const [x, y] = [-width / 2, -height / 2];
  const corner = thing.round ? width / 2 : thing.kind === "Card" || value !== undefined ? width / 14 : 0;
  const obj = thing.mesh === undefined ? undefined : objAt(localPath(thing.mesh));
  const outline =
    modelFromAbove(obj ?? "", thing, paint) ?? rect(x, y, width, height, paint(thing.tint), corner);
  const png = image === undefined ? undefined : files(image.url);
  const href =
    png === undefined || image === undefined ? undefined : await cellOf(png, image, width * pixelsPerUnit);
  const pips = (PIPS[(value ?? 0) - 1] ?? []).map((cell) =>
    circle(((cell % 3) - 1) * width * 0.28, (Math.floor(cell / 3) - 1) * width * 0.28, width / 10, INK),
  );
  return placed(
    position,
    rotation[1],
    highlight === undefined
      ? ""
      : rect(x - 0.12, y - 0.12, width + 0.24, height + 0.24, paint(highlight), corner),
    href === undefined
      ? outline
      : clipped(
          `t${thing.guid}`,
          outline,
          element("image", { x, y, width, height, href, preserveAspectRatio: "none" }),
        ),
    ...pips,
  );
}

async function buttonOf(button: ButtonPicture): Promise<Svg> {
  const { width, height, fontSize, fontColor } = button;
  const lines = button.label.replace(/\[(\/?[bius]|-|[0-9a-f]{6})\]/gi, "").split("\n");
  const drawn = lines.map((line, row) => {
    const y = (row - (lines.length - 1) / 2) * fontSize * LINE_HEIGHT;
    // TTS's font has characters that ours lacks, and a preview can do without such a label.
    return caption(line, 0, y, fontSize * 100, fontSize * 0.9, paint(fontColor)).catch(() => "");
  });
  const plate = button.clickable
    ? rect(-width / 2, -height / 2, width, height, paint(button.color), 0.15)
    : "";
  return placed(button.position, button.yaw, plate, ...(await Promise.all(drawn)));
}

/**
 * Draws in world units, with the table's centre at the origin. Hands are left out. A model is read from the
 * file at its address, and is a block if there is none.
 */
export async function overhead(
  { things, buttons }: Picture,
  files: Files,
  pixelsPerUnit: number,
): Promise<Svg> {
  const zones = things.filter(({ hand }) => hand !== undefined);
  const slab = things.reduce((a, b) => (b.size[0] * b.size[2] > a.size[0] * a.size[2] ? b : a));
  const isOnTable = ({ position: [x, , z], top }: ThingPicture): boolean =>
    top >= slab.top && Math.abs(x) <= slab.size[0] / 2 && Math.abs(z) <= slab.size[2] / 2;
  const layers = [
    ...things
      .filter((thing) => isOnTable(thing) && !zones.includes(thing))
      .map((thing) => ({ height: thing.top, svg: thingOf(thing, files, pixelsPerUnit) })),
    ...buttons.map((button) => ({ height: button.position[1], svg: buttonOf(button) })),
  ];
  return (await Promise.all(layers.sort((a, b) => a.height - b.height).map(({ svg }) => svg))).join("");
}
