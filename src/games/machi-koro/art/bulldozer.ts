// The bulldozer as a solid, at about the size that ui/models.ts gives it.
import {
  bevelled,
  box,
  cylinder,
  hull,
  inRow,
  nearAndFar,
  rod,
  roller,
  type Solid,
  union,
  upright,
} from "tablewright/art";

export function bulldozer(): Solid {
  const wheel = roller(0.13, 0.19).turned(90).moved(0, 0.13, 0);
  const track = union(hull(inRow(2, 0.72, wheel)), inRow(5, 0.18, box(0.08, 0.29, 0.2)));
  // prettier-ignore
  const blade = upright([[0.75, 0], [0.63, 0.14], [0.61, 0.28], [0.66, 0.42], [0.53, 0.42], [0.44, 0.26], [0.48, 0]], 0.9);
  return union(
    nearAndFar(union(track.moved(-0.26, 0, 0.31), rod([0.1, 0.24, 0.16], [0.56, 0.2, 0.25], 0.04))),
    bevelled(0.86, 0.34, 0.44, 0.09).moved(-0.2, 0.1, 0),
    box(0.34, 0.5, 0.34)
      .moved(-0.42, 0.1, 0)
      .without(box(0.22, 0.12, 1).moved(-0.42, 0.45, 0)),
    bevelled(0.44, 0.1, 0.44, 0.07).moved(-0.42, 0.6, 0),
    cylinder(0.045, 0.26, 0.045, 8).moved(0.02, 0.4, 0),
    blade,
  );
}
