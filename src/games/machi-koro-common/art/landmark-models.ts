// The six landmarks as solids. Players see them small, in one colour and from nearly overhead, so each has
// an open outline with no base plate, and whatever is known by its side view leans back.
import { range } from "tablewright";
import {
  around,
  ball,
  bevelled,
  box,
  cylinder,
  hull,
  inRow,
  lathe,
  leftAndRight,
  nearAndFar,
  prism,
  ring,
  rod,
  roller,
  roof,
  type Solid,
  union,
  upright,
} from "tablewright/art";

const CARS = 8;

function sailingBoat(): Solid {
  // prettier-ignore
  const [deck, keel, mainsail, jib] = [
    prism([[-0.95, -0.2], [-0.5, -0.29], [0.4, -0.27], [1.05, 0], [0.4, 0.27], [-0.5, 0.29], [-0.95, 0.2]], 0.04),
    prism([[-0.7, -0.3], [0.55, -0.3], [0.55, 0], [-0.7, 0]], 0.04),
    upright([[-0.85, 0.42], [-0.02, 0.42], [-0.02, 1.75]], 0.07),
    upright([[0.17, 0.42], [0.85, 0.42], [0.17, 1.5]], 0.07),
  ];
  const boom = rod([-0.3, 0.46, 0], [0.4, 0.46, 0], 0.04);
  const rig = union(mainsail, jib, boom, rod([0, 0, 0], [0, 1.8, 0], 0.05));
  return union(hull(deck.moved(0, 0.34, 0), keel), rig.tilted(50).moved(0, 0.3, -0.02));
}

function lighthouse(): Solid {
  // prettier-ignore
  return lathe([
    [0, 0], [0.33, 0], [0.28, 0.42], [0.32, 0.44], [0.3, 0.56], [0.25, 0.58], [0.17, 1.2], [0.32, 1.28], [0.32, 1.35],
    [0.12, 1.35], [0.12, 1.64], [0.25, 1.64], [0, 2],
  ], 16);
}

export function harbor(): Solid {
  const rock = cylinder(0.42, 0.34, 0.3, 8).moved(0, 0, 0.04);
  const beacon = lighthouse().tilted(53).moved(0, 0.28, 0);
  return union(
    union(rock, beacon).moved(0.84, 0, -0.66),
    bevelled(2.4, 0.14, 0.22, 0.04).moved(0, 0, -1),
    inRow(3, 0.6, cylinder(0.08, 0.26, 0.08, 8)).moved(-0.4, 0, -1),
    box(0.14, 0.08, 0.4).moved(-0.45, 0, -0.8),
    sailingBoat().scaled(0.85, 0.95, 1).moved(-0.42, 0, -0.45),
  );
}

/** It is in relief, and lies on its side. */
function locomotive(): Solid {
  const wheel = (radius: number, x: number): Solid =>
    cylinder(radius, 0.26, radius * 0.85, 16)
      .without(cylinder(radius * 0.3, 0.12, radius * 0.6, 16).moved(0, 0.15, 0))
      .moved(x, 0, radius);
  const cab = union(box(0.56, 0.2, 0.8).moved(0, 0, 0.7), box(0.72, 0.24, 0.1).moved(0, 0, 1.12));
  // prettier-ignore
  const [chimney, plough] = [
    prism([[0.44, 0.7], [0.6, 0.7], [0.7, 1.18], [0.34, 1.18]], 0.18),
    prism([[0.66, 0.4], [0.76, 0.06], [1.02, 0.06], [0.78, 0.4]], 0.16),
  ];
  return union(
    cab.without(box(0.3, 1, 0.26).moved(0, -0.5, 0.86)).moved(-0.55, 0, 0),
    union(roller(0.23, 1), ball(0.23, 16).scaled(0.6, 1, 1).moved(0.5, 0, 0)).moved(0.2, 0.04, 0.56),
    ball(0.12, 12).moved(0.05, 0.1, 0.8),
    chimney,
    plough,
    wheel(0.29, -0.53),
    wheel(0.19, 0.04),
    wheel(0.19, 0.48),
  );
}

export function trainStation(): Solid {
  const track = union(
    inRow(8, 0.335, box(0.14, 0.06, 0.56)),
    nearAndFar(box(2.5, 0.12, 0.08).moved(0, 0, 0.15)),
  );
  const canopy = union(roof(2.4, 0.3, 0.6, 1.8).moved(0, 0.85, 0), inRow(2, 2.14, box(0.14, 0.86, 0.14)));
  const hands = leftAndRight(box(0.07, 0.2, 0.2).moved(0, 0, 0.07).turned(50));
  const clock = union(ring(0.27, 0.1, 0.2), cylinder(0.27, 0.08), hands);
  return union(
    track.moved(0, 0, -0.82),
    leftAndRight(box(0.14, 0.06, 1.3).moved(1.07, 0, 0)),
    locomotive().tilted(-38).moved(-0.05, 0.06, -0.62),
    canopy.moved(0, 0, 0.62),
    clock.tilted(-35).moved(0, 1.15, 0.8),
  );
}

/** It lies on its back, with its bottom at the origin. */
function shoppingBag(): Solid {
  const body = hull(
    box(1, 0.02, 0.02),
    box(0.84, 0.02, 0.02).moved(0, 0, 0.8),
    box(0.7, 0.18, 0.56).moved(0, 0, 0.4),
  );
  return union(body, ring(0.23, 0.1, 0.08).scaled(1, 1, 1.45).moved(0, 0, 0.8));
}

export function shoppingMall(): Solid {
  const stripe = rod([0, 0, -0.24], [0, 0, 0.14], 0.21).scaled(1, 0.8, 1).tilted(-14).moved(0, 0.72, -0.08);
  const window = box(0.5, 2, 0.34).moved(0, -1, -0.74);
  const front = hull(box(2.2, 0.06, 1.2).moved(0, 0, -0.5), box(2.2, 0.56, 0.4).moved(0, 0, -0.1));
  return union(
    front.without(leftAndRight(window.moved(0.68, 0, 0)), box(0.46, 2, 0.7).moved(0, -1, -0.9)),
    box(2.2, 0.76, 0.5).moved(0, 0, 0),
    inRow(6, 0.41, stripe),
    bevelled(2.4, 0.22, 0.22, 0.07).moved(0, 0.74, 0.16),
    shoppingBag().scaled(1.15, 0.9, 0.9).tilted(-32).moved(0, 0.88, 0.22),
  );
}

export function amusementPark(): Solid {
  const frame = union(
    ring(0.98, 0.09, 0.1),
    around(CARS, box(0.07, 0.08, 1).moved(0, 0, 0.5)),
    ball(0.18, 12).moved(0, 0.08, 0),
  );
  const car = hull(
    box(0.42, 0.16, 0.16),
    box(0.3, 0.24, 0.1).moved(0, 0, -0.02),
    box(0.26, 0.16, 0.38).moved(0, 0, -0.02),
  );
  // Each car hangs level, wherever it is on the wheel.
  const cars = range(CARS).map((index) =>
    car
      .turned((-360 * index) / CARS)
      .moved(0, 0, 1.04)
      .turned((360 * index) / CARS),
  );
  const legs = leftAndRight(
    union(rod([0, 1.22, 0.1], [0.62, 0.09, -0.98], 0.085), rod([0, 1.15, 0.2], [0.3, 0.07, 0.4], 0.07)),
  );
  return union(
    union(frame, ...cars)
      .tilted(-46)
      .moved(0, 1.22, 0.22),
    legs,
    bevelled(1.7, 0.14, 0.26, 0.05).moved(0, 0, -0.98),
  );
}

/** The arcs on either side of an aerial that show it sending. */
function waves(): Solid {
  const gaps = nearAndFar(
    prism(
      [
        [0, 0],
        [1, 1],
        [-1, 1],
      ],
      1,
    ).moved(0, -0.5, 0),
  );
  const arcs = union(ring(0.4, 0.12, 0.08), ring(0.68, 0.12, 0.08)).without(gaps);
  return union(arcs, box(1.36, 0.05, 0.05), ball(0.19, 16).moved(0, 0.04, 0));
}

export function radioTower(): Solid {
  const top = [0, 2.95, 0.6] as const;
  const feet = [
    [0.85, 0.08, -0.87],
    [0.5, 0.08, 0.6],
  ] as const;
  const [near, far] = feet;
  const up = (
    [x, y, z]: readonly [number, number, number],
    share: number,
    side = 1,
  ): [number, number, number] => [side * x * (1 - share), y + (top[1] - y) * share, z + (top[2] - z) * share];
  const storeys = [
    [0.14, 0.42],
    [0.42, 0.66],
  ] as const;
  const bracing = storeys.flatMap(([low, high]) => [
    rod(up(near, low), up(near, high, -1), 0.04),
    rod(up(near, high), up(near, high, -1), 0.06),
    rod(up(near, high), up(far, high), 0.04),
  ]);
  const frame = leftAndRight(union(rod(near, top, 0.085), rod(far, top, 0.06), ...bracing));
  return union(
    frame,
    waves()
      .tilted(-40)
      .moved(...top),
  );
}

function airliner(): Solid {
  // prettier-ignore
  const [body, wing, tailplane, fin] = [
    lathe([[0, -1.1], [0.07, -1.08], [0.18, -0.5], [0.18, 0.75], [0.15, 0.95], [0.08, 1.08], [0, 1.12]], 16),
    prism([[0, 0.45], [1.12, -0.22], [1.12, -0.42], [0, -0.15]], 0.07),
    prism([[0, -0.7], [0.48, -1], [0.48, -1.14], [0, -1.02]], 0.06),
    upright([[0.6, 0], [1.1, 0], [1.15, 0.48], [1, 0.48]], 0.07),
  ];
  const engine = roller(0.09, 0.34).turned(90).moved(0.48, -0.06, 0.16);
  return union(
    body.tilted(90),
    leftAndRight(union(wing.moved(0, -0.04, 0), tailplane, engine)),
    fin.turned(90),
  );
}

export function airport(): Solid {
  // prettier-ignore
  const tower = lathe([[0, 0], [0.2, 0], [0.11, 0.85], [0.29, 1.02], [0.29, 1.14], [0.04, 1.24], [0.03, 1.42], [0, 1.42]], 8);
  const plane = union(
    airliner().tilted(-10).moved(0, 0.5, 0),
    box(0.14, 0.45, 0.4),
    box(0.24, 0.06, 1.3).moved(0, 0, -0.2),
  );
  const terminal = union(bevelled(0.7, 0.26, 0.34, 0.08), tower.tilted(26).moved(0.06, 0.1, 0));
  return union(
    plane.turned(35).moved(-0.3, 0, 0.2),
    terminal.moved(1, 0, -0.85),
    box(1.6, 0.06, 0.1).moved(0, 0, -0.97),
    box(0.2, 0.06, 0.5).moved(-0.72, 0, -0.72),
  );
}
