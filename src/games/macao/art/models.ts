// The shape of each solid piece. They are drawn at about the sizes that ui/appearances.ts gives them.
import {
  type Art,
  box,
  cylinder,
  hull,
  lathe,
  ownerSolid,
  ownerSolids,
  ownerToken,
  prism,
  type Solid,
  union,
} from "tablewright/art";
import { COIN, ROSE, SHIPS, TOKENS } from "../ui/appearances";
import { ROSE_SIDES, ROSE_SIZE } from "../ui/board-layout";

/** The sail leans back, so that the owner's shape in it shows from the players' side. */
function ship(place: number): Solid {
  const deck = prism(
    [
      [-0.85, 0],
      [-0.4, 0.3],
      [0.75, 0.24],
      [0.75, -0.24],
      [-0.4, -0.3],
    ],
    0.04,
  );
  const body = hull(deck.moved(0, 0.26, 0), deck.scaled(0.7, 1, 0.5));
  const sail = box(0.95, 0.07, 0.85).without(ownerSolid(place, 0.55, 1).moved(0, -0.5, 0));
  return union(
    body,
    box(0.35, 0.45, 0.44).moved(0.55, 0, 0),
    sail.moved(-0.08, 0, 0.42).tilted(-42).moved(0, 0.26, -0.08),
  );
}

/** The arrow is cut through it, and points at its far side. A thin round foot keeps its middle on its origin. */
function rose(): Solid {
  const radius = ROSE_SIZE / 2;
  const corners = Array.from({ length: ROSE_SIDES }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + 0.5)) / ROSE_SIDES;
    return [radius * Math.sin(angle), radius * Math.cos(angle)] as const;
  });
  const plate = prism(corners, 0.2);
  const arrow = prism(
    [
      [0, 1.85],
      [0.55, 1],
      [0.2, 1],
      [0.2, -0.5],
      [-0.2, -0.5],
      [-0.2, 1],
      [-0.55, 1],
    ],
    1,
  );
  const foot = lathe(
    [
      [radius - 0.01, 0],
      [radius, 0],
      [radius, 0.01],
      [radius - 0.01, 0.01],
    ],
    28,
  );
  return union(hull(plate, plate.scaled(0.93, 1.5, 0.93)).without(arrow.moved(0, -0.5, 0)), foot);
}

function coin(): Solid {
  return cylinder(0.55, 0.17).without(
    cylinder(0.44, 1).moved(0, 0.12, 0),
    box(0.26, 1, 0.26).moved(0, -0.5, 0),
  );
}

export const MODEL_SHAPES: Art["models"] = {
  ...ownerSolids(SHIPS, ship),
  ...ownerSolids(TOKENS, ownerToken),
  [ROSE.name]: rose,
  [COIN.name]: coin,
};
