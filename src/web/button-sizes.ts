// How large a table's buttons are on the screen: measured in the page, and worked out from the camera.
import type { Page } from "playwright-core";
import { type Lens, type Pixel, pixelOf } from "../simulator/client/projection";
import type { ButtonPicture, View } from "../simulator/protocol";

/** All sizes are in pixels, through the button's middle. */
export interface ButtonSize {
  name: string;
  /** The middle, in the window. */
  x: number;
  y: number;
  width: number;
  /** Straight down the screen, so a slanted side does not count as longer. */
  height: number;
  /** The font's size, foreshortened as the height is. A button without text has none. */
  text: number | undefined;
}

const LEAST = { side: 24, text: 11 };

/** It runs in the page, so it is text: this file is compiled without the browser's types. */
const MEASURE = `[...document.querySelectorAll("#buttons button")].map((button) => {
  const style = getComputedStyle(button);
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  const world = document.getElementById("world").getBoundingClientRect();
  const at = (across, down) => {
    const { x, y, w } = new DOMMatrix(style.transform).transformPoint({ x: across * width, y: down * height });
    return { x: world.x + x / w, y: world.y + y / w };
  };
  const tall = Math.abs(at(0.5, 1).y - at(0.5, 0).y);
  return {
    name: button.ariaLabel ?? button.textContent,
    ...at(0.5, 0.5),
    width: Math.abs(at(1, 0.5).x - at(0, 0.5).x),
    height: tall,
    text: button.textContent.trim() === "" ? undefined : (parseFloat(style.fontSize) * tall) / height,
  };
})`;

/** Measures every button on the table, in the order of the picture's buttons. They must read upright. */
export function measuredButtons(page: Page): Promise<ButtonSize[]> {
  return page.evaluate<ButtonSize[]>(MEASURE);
}

export function predictedSize(button: ButtonPicture, view: View, lens: Lens): Omit<ButtonSize, "name"> {
  const { position, width, height, fontSize, label } = button;
  const at = (right: number, away: number): Pixel =>
    pixelOf(view, lens, [position[0] + right, position[1], position[2] + away]);
  const tall = at(0, -height / 2).y - at(0, height / 2).y;
  return {
    ...at(0, 0),
    width: at(width / 2, 0).x - at(-width / 2, 0).x,
    height: tall,
    text: label.trim() === "" ? undefined : (fontSize * tall) / height,
  };
}

/** The buttons that are under 24 pixels either way, or whose text is under 11. */
export function tooSmall(sizes: readonly ButtonSize[]): ButtonSize[] {
  return sizes.filter(
    ({ width, height, text = LEAST.text }) => Math.min(width, height) < LEAST.side || text < LEAST.text,
  );
}
