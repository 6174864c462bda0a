// The basic shapes, colours and buttons that every game's areas are built from.
import type { Rgba } from "../../tts/save";
import type { Control, DrawingStep, Intent, TableTypes } from "./controls";
import type { Appearance, Box, Label, Model, Piece, Point, Sheet } from "./pieces";
import { extentOf } from "./player-text";

export function rgb(hex: number): Rgba {
  return { r: Math.floor(hex / 65536) / 255, g: (Math.floor(hex / 256) % 256) / 255, b: (hex % 256) / 255 };
}

export const INK = rgb(0x2b2438);
export const PAPER = rgb(0xfff8e9);
export const MIST = rgb(0xc5d2e4);
export const GOLD = rgb(0xffd24a);

export interface ButtonStyle {
  fill: Rgba;
  color: Rgba;
}

/** Each style has a contrast of 4.5 to 1 or better. */
export const STYLE = {
  main: { fill: GOLD, color: INK },
  plain: { fill: PAPER, color: INK },
  go: { fill: rgb(0x1f7a3a), color: rgb(0xffffff) },
  stop: { fill: rgb(0xb3302a), color: rgb(0xffffff) },
  quiet: { fill: rgb(0x44546e), color: PAPER },
  /** A line of text on a dark cloth that can be clicked. */
  onCloth: { fill: { r: 1, g: 1, b: 1, a: 0 }, color: PAPER },
  /** A transparent button, which makes the piece under it clickable. */
  clear: { fill: { r: 1, g: 1, b: 1, a: 0 }, color: INK },
} satisfies Record<string, ButtonStyle>;

/** The thickness of a board, and so the lift of what lies on one. */
export const BOARD_TOP = 0.1;
/** The size of a card with 5:7 art at scale 1. */
export const CARD_WIDTH = 2.2;
export const CARD_DEPTH = 3.1;

export function cardWidthOf({ aspect }: Sheet): number {
  return aspect === undefined ? CARD_WIDTH : aspect * CARD_DEPTH;
}

/** A box inside a frame, from the frame's upper left corner as the reader sees it. */
export function inside(frame: Box, left: number, top: number, width: number, depth: number): Box {
  return {
    x: frame.x - frame.width / 2 + left + width / 2,
    z: frame.z + frame.depth / 2 - top - depth / 2,
    width,
    depth,
  };
}

export function contains(box: Box, point: Point): boolean {
  return Math.abs(point.x - box.x) <= box.width / 2 && Math.abs(point.z - box.z) <= box.depth / 2;
}

export function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.z - b.z) < (a.depth + b.depth) / 2;
}

export function label(box: Box, text: string, size: number, color: Rgba, lift?: number): Label {
  return { x: box.x, z: box.z, width: box.width, depth: box.depth, text, size, color, lift };
}

const CHARACTER_WIDTH = 0.6;
const LINE_HEIGHT = 1.3;

/** Returns a font size at which the text fits its box, since TTS neither wraps nor shrinks a label. */
export function fittingSize({ text, size, width, depth }: Label): number {
  const { columns, lines } = extentOf(text);
  return Math.min(size, width / (CHARACTER_WIDTH * Math.max(1, columns)), depth / (LINE_HEIGHT * lines));
}

/** Returns the first text that fits a box at its full size, or else the last. */
export function firstFitting(box: Box, size: number, ...texts: string[]): string {
  const most = box.width / (CHARACTER_WIDTH * size);
  return texts.find((text) => extentOf(text).columns <= most) ?? texts[texts.length - 1] ?? "";
}

export interface ButtonWords {
  label: string;
  tooltip: string;
}

/** Makes a button. Its text is as large as the box allows, up to a size that suits the box's depth. */
export function button<T extends TableTypes>(
  key: string,
  box: Box,
  words: ButtonWords,
  style: ButtonStyle,
  intent: Intent<T>,
  lift?: number,
): Control<T> {
  const { x, z, width, depth } = box;
  const { fill, color } = style;
  return {
    key,
    x,
    z,
    width,
    depth,
    text: words.label,
    tooltip: words.tooltip,
    size: depth * 0.62,
    color,
    fill,
    intent,
    lift,
  };
}

/** Adds one drawing step for each item. */
export function inSteps<Item>(
  { steps }: { steps: DrawingStep[] },
  items: readonly Item[],
  draw: (item: Item, index: number) => void,
  cost?: number,
): void {
  steps.push({ count: items.length, run: (index) => draw(items[index] as Item, index), cost });
}

export function tileAppearance(image: string, width: number, depth: number, round = false): Appearance {
  return { id: image, form: "tile", image, width, depth, round };
}

/** A square tile of thick card, or a stack of them. One image can serve every size. */
export function thickTile(image: string, size: number, thickness: number, edge?: Rgba): Appearance {
  const id = `${image}@${Math.floor(size * 100)}-${Math.floor(thickness * 100)}`;
  return { id, form: "tile", image, width: size, depth: size, round: false, thickness, edge };
}

/** One model can serve every colour and size. */
export function modelAppearance(model: Model, tint: Rgba, scale = 1): Appearance {
  const shade = [tint.r, tint.g, tint.b].map((part) => Math.floor(part * 255)).join("-");
  return { id: `${model.name}-${shade}@${Math.floor(scale * 100)}`, form: "model", model, scale, tint };
}

export function scenery(key: string, appearance: Appearance, point: Point, lift: number): Piece {
  return { key, appearance, x: point.x, z: point.z, lift, name: "", tooltip: "", grip: "scenery" };
}

export type Named = Pick<Piece, "name" | "tooltip">;

/** A piece that lies on a board. It is locked, unless its `grip` is changed. */
export function lying(
  key: string,
  appearance: Appearance,
  point: Point,
  named: Named,
  border?: Rgba,
  lift = BOARD_TOP,
): Piece {
  const { name, tooltip } = named;
  return { key, appearance, x: point.x, z: point.z, lift, name, tooltip, grip: "fixed", border };
}

export function loose(piece: Piece): Piece {
  piece.grip = "loose";
  return piece;
}

/** A flat block of one colour, as scenery. */
export function slab(key: string, box: Box, height: number, tint: Rgba, lift: number): Piece {
  const { width, depth } = box;
  // A block cannot change its size in place, so the size is part of its id.
  const id = `slab-${Math.floor(width * 100)}-${Math.floor(depth * 100)}-${Math.floor(height * 100)}`;
  return scenery(key, { id, form: "block", width, depth, height, tint }, box, lift);
}
