// Each place has a shape as well as a colour, for those who cannot tell the colours apart.
import { at } from "../../engine/lists";
import type { Box, Model } from "../../table/ui/pieces";
import { OWNER_COLORS } from "../../table/ui/places";
import { canvasOf, css, INK, PAPER, WHITE } from "./canvas";
import { type Point2, prism, type Solid, union } from "./solids";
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

function ring(corners: number, radiusAt: (corner: number) => number): Point2[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [radiusAt(corner) * Math.sin(angle), radiusAt(corner) * Math.cos(angle)];
  });
}

/** The same shapes as outlines, with +z away from the player. */
// prettier-ignore
const OUTLINES: readonly (readonly Point2[])[] = [
  ring(16, () => 44),
  [[0, 46], [50, -40], [-50, -40]],
  ring(10, (corner) => (corner % 2 === 0 ? 54 : 24)),
  [[-39, -39], [39, -39], [39, 39], [-39, 39]],
  [[0, 52], [44, 0], [0, -52], [-44, 0]],
  [[-16, 46], [16, 46], [16, 16], [46, 16], [46, -16], [16, -16], [16, -46], [-16, -46], [-16, -16], [-46, -16], [-46, 16], [-16, 16]],
  [[-46, 32], [46, 32], [40, 0], [23, -24], [0, -32], [-23, -24], [-40, 0]],
  [[-42, 42], [42, 42], [8, 0], [42, -42], [-42, -42], [-8, 0]],
];

/** A place's shape as a solid, to add to a piece or to cut out of one. */
export function ownerSolid(place: number, size: number, height: number): Solid {
  return prism(at(OUTLINES, place), height).scaled(size / 100, 1, size / 100);
}

/** A flat token in a place's shape. Its raised middle shows the outline where colours are alike. */
export function ownerToken(place: number): Solid {
  return union(ownerSolid(place, 1.15, 0.1), ownerSolid(place, 0.8, 0.18));
}

/** The art's entries for the models that `ownerModels` lists. */
export function ownerSolids(
  models: readonly Model[],
  make: (place: number) => Solid,
): Record<string, () => Solid> {
  return Object.fromEntries(models.map(({ name }, place) => [name, () => make(place)]));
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
    rect(0, 0, width, 2 * mark.y + mark.height, PAPER),
    plate(marker, css(main), 0, 0.25, stroke(css(dark), 4)),
    ownerShape(place, mark.x + mark.width / 2, mark.y + mark.height / 2, mark.width * 0.72),
    rect(0, 0, width, height, "none", 0, stroke(css(main), 22)),
  );
}
