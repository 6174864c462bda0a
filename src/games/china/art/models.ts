// The shape of each solid piece. They are drawn at about the sizes that ui/appearances.ts gives them.
import {
  around,
  type Art,
  ball,
  box,
  cylinder,
  hull,
  inRow,
  lathe,
  ownerSolid,
  ownerSolids,
  ownerToken,
  type Solid,
  union,
} from "tablewright/art";
import { EMISSARIES, EMPEROR, HOUSES, TAG_FRAME, TOKENS, WALL } from "../ui/appearances";

/** The eaves flare out under a steep roof, and the owner's shape is sunk into its top. */
function house(place: number): Solid {
  const eaves = hull(box(1.8, 0.05, 1.5), box(1.3, 0.16, 1.05)).moved(0, 0.5, 0);
  const roof = hull(box(1.3, 0.02, 1.05), box(1, 0.36, 0.9)).moved(0, 0.64, 0);
  const door = box(0.34, 0.36, 0.3).moved(0, 0, -0.55);
  return union(box(1.35, 0.55, 1.1), eaves, roof).without(door, ownerSolid(place, 0.75, 2).moved(0, -0.5, 0));
}

/** The owner's shape is the emissary's hat. */
function emissary(place: number): Solid {
  const robe = lathe(
    [
      [0, 0],
      [0.5, 0],
      [0.46, 0.15],
      [0.2, 0.62],
      [0, 0.62],
    ],
    14,
  );
  return union(robe, ball(0.22, 12).moved(0, 0.76, 0), ownerSolid(place, 0.62, 0.16).moved(0, 0.94, 0));
}

function wall(): Solid {
  const side = union(
    box(1.9, 0.2, 0.16),
    inRow(3, 0.42, box(0.22, 0.29, 0.16)),
    box(0.36, 0.35, 0.36).moved(0.87, 0, -0.03),
  );
  return around(4, side.moved(0, 0, 0.9));
}

function tagFrame(): Solid {
  return box(1, 0.08, 1)
    .without(box(0.8, 1, 0.8).moved(0, -0.5, 0))
    .turned(45);
}

/** A crown. */
function emperor(): Solid {
  const point = union(cylinder(0.2, 0.6, 0.04, 6), ball(0.1, 8).moved(0, 0.62, 0)).moved(0, 0.28, 0.48);
  return union(cylinder(0.62, 0.34), around(6, point), ball(0.34, 12).moved(0, 0.4, 0));
}

export const MODEL_SHAPES: Art["models"] = {
  ...ownerSolids(HOUSES, house),
  ...ownerSolids(EMISSARIES, emissary),
  ...ownerSolids(TOKENS, ownerToken),
  [WALL.name]: wall,
  [TAG_FRAME.name]: tagFrame,
  [EMPEROR.name]: emperor,
};
