// The landmarks' own solids. Players see them small and from nearly overhead, so the tall ones lean back.
import { range } from "tablewright";
import {
  around,
  ball,
  bevelled,
  box,
  cylinder,
  inRow,
  lathe,
  nearAndFar,
  rod,
  roof,
  type Solid,
  union,
  upright,
} from "tablewright/art";
import { DOME, HALL, OFFICES, ROCKET, WORKS } from "../ui/appearances";

function rocket(): Solid {
  // prettier-ignore
  const [body, fin] = [
    lathe([[0, 0.2], [0.3, 0.2], [0.42, 0.7], [0.42, 1.6], [0.26, 2.2], [0, 2.6]], 20),
    upright([[0.3, 0.9], [0.85, 0.3], [0.85, 0], [0.3, 0.3]], 0.12),
  ];
  return union(cylinder(0.9, 0.14), union(body, around(4, fin)).tilted(32).moved(0, 0.4, -0.35));
}

function hall(): Solid {
  const columns = inRow(5, 0.46, cylinder(0.11, 0.9, 0.11, 10)).moved(0, 0.2, -0.62);
  const steps = union(box(2.5, 0.1, 2.2), box(2.3, 0.2, 1.9).moved(0, 0, 0.1));
  return union(
    steps,
    columns,
    box(1.9, 1.1, 1.1).moved(0, 0, 0.4),
    roof(1.3, 0.4, 2.3).turned(90).moved(0, 1.05, 0.35),
    box(2.1, 0.1, 0.4).moved(0, 1, -0.5),
  );
}

function dome(): Solid {
  const cupola = ball(0.78)
    .moved(0, 0.7, 0)
    .without(box(0.2, 1, 1).moved(0, 1, -0.45));
  return union(
    cylinder(1.1, 0.2, 1.05, 8),
    cylinder(0.84, 0.7),
    cupola,
    rod([0, 0.9, 0], [0, 1.55, -0.6], 0.09),
  );
}

function works(): Solid {
  // prettier-ignore
  const shed = upright([[-0.3, 0], [0.3, 0], [0.3, 1.05], [-0.3, 0.65]], 1.5);
  const chimney = cylinder(0.22, 1.6, 0.17, 12).without(cylinder(0.1, 1, 0.1, 12).moved(0, 1.2, 0));
  return union(
    inRow(3, 0.6, shed).moved(-0.3, 0, -0.2),
    nearAndFar(chimney.moved(0, 0, 0.4)).moved(0.95, 0, 0.3),
  );
}

function officeTowers(): Solid {
  const tower = (width: number, storeys: number): Solid =>
    union(
      ...range(storeys).map((storey) => bevelled(width, 0.32, 1, 0.06).moved(0, 0.3 * storey, 0.07 * storey)),
    );
  return union(
    tower(0.9, 6).moved(0, 0, 0.2),
    tower(0.7, 4).moved(-0.85, 0, -0.2),
    tower(0.7, 3).moved(0.85, 0, -0.45),
  );
}

export const OWN_SHAPES = {
  [ROCKET.name]: rocket,
  [HALL.name]: hall,
  [DOME.name]: dome,
  [WORKS.name]: works,
  [OFFICES.name]: officeTowers,
};
