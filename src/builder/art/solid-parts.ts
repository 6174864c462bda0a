// Shapes that many solid pieces are built from.
import { box, cylinder, hull, lathe, type Point2, prism, type Solid, union } from "./solids";

const EDGE = 0.01;

/** Copies a part round the upright axis. */
export function around(count: number, part: Solid): Solid {
  return union(...Array.from({ length: count }, (_, index) => part.turned((360 * index) / count)));
}

/** Copies a part along x, centred on where it is. */
export function inRow(count: number, pitch: number, part: Solid): Solid {
  return union(
    ...Array.from({ length: count }, (_, index) => part.moved((index - (count - 1) / 2) * pitch, 0, 0)),
  );
}

export function leftAndRight(part: Solid): Solid {
  return union(part, part.scaled(-1, 1, 1));
}

export function nearAndFar(part: Solid): Solid {
  return union(part, part.scaled(1, 1, -1));
}

/** A roof whose ridge runs along x. A shorter ridge gives it sloping ends, and none makes a pyramid. */
export function roof(width: number, height: number, depth: number, ridge = width): Solid {
  return hull(box(width, 0.04, depth), box(Math.max(ridge, EDGE), height, EDGE));
}

/** A box with bevelled upper edges, which catch the light where flat tops of one colour would merge. */
export function bevelled(width: number, height: number, depth: number, bevel: number): Solid {
  return hull(box(width, height - bevel, depth), box(width - 2 * bevel, height, depth - 2 * bevel));
}

/** A flat ring that lies round the origin. */
export function ring(radius: number, width: number, height: number): Solid {
  const [inner, outer] = [radius - width / 2, radius + width / 2];
  // prettier-ignore
  return lathe([[inner, 0], [outer, 0], [outer, height], [inner, height]]);
}

/** Stands an outline of `[x, y]` points up, facing the player. */
export function upright(outline: readonly Point2[], thickness: number): Solid {
  return prism(outline, thickness)
    .moved(0, -thickness / 2, 0)
    .tilted(-90);
}

/** A cylinder that lies along x, centred on the origin. */
export function roller(radius: number, length: number): Solid {
  return cylinder(radius, length, radius, 16)
    .moved(0, -length / 2, 0)
    .rolled(90);
}
