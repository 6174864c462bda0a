// The shape of each solid piece. They are drawn at about the sizes that ui/appearances.ts gives them.
import {
  around,
  type Art,
  box,
  cylinder,
  hull,
  lathe,
  leftAndRight,
  ownerSolid,
  ownerSolids,
  prism,
  roof,
  type Solid,
  union,
} from "tablewright/art";
import { BAG_MODEL, GATE_MODEL, LANTERN, MARKER_HEIGHT, MARKERS, STAR } from "../ui/appearances";
import { LOT_SIZE, NOTCH } from "../ui/layout";

function marker(place: number): Solid {
  const half = LOT_SIZE / 2;
  const notch = box(NOTCH.width + 0.2, 1, NOTCH.depth + 0.2).moved(
    NOTCH.width / 2 - half - 0.1,
    -0.5,
    half - NOTCH.depth / 2 + 0.1,
  );
  const shape = ownerSolid(place, 0.62, 1).moved(half - 0.52, -0.5, half - 0.42);
  return box(LOT_SIZE, MARKER_HEIGHT, LOT_SIZE).without(notch, shape);
}

function star(): Solid {
  const point = prism(
    [
      [0, 0],
      [0.15, 0.2],
      [0, 0.55],
      [-0.15, 0.2],
    ],
    0.06,
  );
  return around(5, hull(point, cylinder(0.02, 0.2, 0.02, 4)));
}

function lantern(): Solid {
  // prettier-ignore
  return lathe([[0, 0], [0.3, 0], [0.3, 0.1], [0.52, 0.24], [0.6, 0.5], [0.52, 0.76], [0.26, 0.88], [0.26, 1], [0.12, 1], [0.12, 0.92], [0, 0.92]], 12);
}

/** A sack with a cord round its neck, and folds above that. */
function bag(): Solid {
  // prettier-ignore
  const body = lathe([[0, 0], [1.4, 0], [1.9, 0.4], [2, 1], [1.6, 1.7], [0.7, 2.1], [0.8, 2.2], [0.8, 2.35], [0.6, 2.4], [0, 2.4]], 14);
  return union(body, around(7, cylinder(0.2, 0.75, 0.42, 6).tilted(35).moved(0, 2.2, 0.3)));
}

function gate(): Solid {
  const posts = [1, 2.2].map((x) => cylinder(0.16, 1.7, 0.16, 8).moved(x, 0, 0));
  return union(
    leftAndRight(union(...posts, roof(2.2, 0.55, 1.3, 1.4).moved(1.9, 1.6, 0))),
    box(2.4, 0.7, 0.4).moved(0, 1.5, 0),
    roof(3.4, 0.65, 1.5, 2).moved(0, 2.15, 0),
  );
}

export const MODEL_SHAPES: Art["models"] = {
  ...ownerSolids(MARKERS, marker),
  [STAR.name]: star,
  [LANTERN.name]: lantern,
  [BAG_MODEL.name]: bag,
  [GATE_MODEL.name]: gate,
};
