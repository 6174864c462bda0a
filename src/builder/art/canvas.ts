// A board's picture, drawn from the same layout that places the pieces on it.
import type { Box } from "../../table/ui/pieces";
import { clipped, document, rect, type Svg } from "./svg";
import type { TextBox } from "./text";

export const PAPER = "#FFF8E9";
export const INK = "#2B2438";
export const WHITE = "#FFFFFF";

/** The number of pixels in one world unit. */
export const PIXELS = 80;

/** Formats 0xRRGGBB as an SVG colour. */
export function css(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

export interface Canvas {
  width: number;
  height: number;
  /** Converts a layout box to pixels, expanded by `margin` world units. */
  area: (box: Box, margin?: number) => TextBox;
  /** Draws a layout box as a rounded rectangle. */
  plate: (
    box: Box,
    fill: string,
    margin: number,
    radius: number,
    more?: Record<string, string | number | undefined>,
  ) => Svg;
}

export function canvasOf(board: Box): Canvas {
  const [left, top] = [board.x - board.width / 2, board.z + board.depth / 2];
  const area: Canvas["area"] = ({ x, z, width, depth }, margin = 0) => ({
    x: (x - width / 2 - margin - left) * PIXELS,
    y: (top - z - depth / 2 - margin) * PIXELS,
    width: (width + 2 * margin) * PIXELS,
    height: (depth + 2 * margin) * PIXELS,
  });
  return {
    width: Math.round(board.width * PIXELS),
    height: Math.round(board.depth * PIXELS),
    area,
    plate: (box, fill, margin, radius, more) => {
      const { x, y, width, height } = area(box, margin);
      return rect(x, y, width, height, fill, radius * PIXELS, more);
    },
  };
}

export function framed({ width, height }: Canvas, color: string, edge: number, ...inside: Svg[]): Svg {
  const opening = rect(edge, edge, width - 2 * edge, height - 2 * edge, WHITE, 10);
  return document(width, height, rect(0, 0, width, height, color), clipped("board", opening, ...inside));
}
