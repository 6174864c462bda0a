// Each place has a shape as well as a colour, for those who cannot tell the colours apart.
import { at } from "../../engine/lists";
import type { Box } from "../../table/ui/pieces";
import { OWNER_COLORS } from "../../table/ui/places";
import { canvasOf, css, INK, PAPER, PIXELS, WHITE } from "./canvas";
import { burst, circle, document, fade, moved, path, rect, stroke, type Svg } from "./svg";

/** One shape for each place. Each extends about 50 units from its centre. */
const SHAPES: readonly ((fill: string) => Svg)[] = [
  (fill) => circle(0, 0, 44, fill),
  (fill) => path("M0 -44L48 40H-48Z", fill, stroke(fill, 6)),
  (fill) => burst(0, 4, 52, 22, 5, fill),
  (fill) => rect(-39, -39, 78, 78, fill, 6),
  (fill) => path("M0 -50L44 0L0 50L-44 0Z", fill, stroke(fill, 4)),
  (fill) => path("M-15 -45H15V-15H45V15H15V45H-15V15H-45V-15H-15Z", fill, stroke(fill, 4)),
  (fill) => path("M-46 -32H46A46 64 0 0 1 -46 -32Z", fill, stroke(fill, 4)),
  (fill) => path("M-42 -42H42L8 0L42 42H-42L-8 0Z", fill, stroke(fill, 4)),
];
/** White, Yellow, Orange and Pink need a dark mark. */
const LIGHT_PLACES = [0, 2, 6, 7];

/** Returns a colour that contrasts with the place's colour. */
export function inkOn(place: number): string {
  return LIGHT_PLACES.includes(place) ? INK : WHITE;
}

export function ownerShape(place: number, x: number, y: number, size: number, fill = inkOn(place)): Svg {
  return moved(x, y, size / 100, at(SHAPES, place)(fill));
}

/** A board in its place's colour, with a light strip for the name and the place's shape at `marker`. */
export function boardPicture(place: number, board: Box, marker: Box, night: string, scenery: Svg): Svg {
  const { width, height, plate, area } = canvasOf(board);
  const { main, dark } = at(OWNER_COLORS, place);
  const mark = area(marker);
  return document(
    width,
    height,
    fade(0, 0, width, height, css(dark), night),
    scenery,
    rect(0, 0, width, 2.25 * PIXELS, PAPER),
    plate(marker, css(main), 0, 0.25, stroke(css(dark), 4)),
    ownerShape(place, mark.x + mark.width / 2, mark.y + mark.height / 2, mark.width * 0.72),
    rect(0, 0, width, height, "none", 0, stroke(css(main), 32)),
  );
}
