// The land and the sea, in the units of board.json. All of it follows from the outlines.
import { at, range } from "tablewright";
import { clipped, group, line, moved, path, stroke, type Svg, WHITE } from "tablewright/art";
import { BOARD } from "../data/board";
import { roadsOf } from "../data/drawing";
import { along, depthIn, distance, distanceToAny, edgesOf } from "../data/geometry";
import { type Outline, type Region, SIDES, type Spot } from "../data/types";
import { junk, mountains, paddies, pines, polygon, wave } from "./motifs";
import { DEEP_WATER, LACQUER, SAND, SEPIA, TINTS, WATER } from "./palette";

/** The art is drawn for spaces of radius 24, and grows with them. */
export const UNIT = BOARD.radius.space / 24;

/** The wobble depends only on the coordinates, so that two regions still share their border. */
function wobbled(outline: Outline): string {
  const corners = edgesOf(outline).flatMap((edge) => {
    const steps = Math.ceil(distance(edge[0], edge[1]) / (7 * UNIT));
    return range(steps).map((step): [number, number] => {
      const { x, y } = along(edge, step / steps);
      const [u, v] = [x / UNIT, y / UNIT];
      const right = 3.2 * Math.sin(v / 21 + u / 57) + 1.5 * Math.sin(v / 8.3 - u / 19);
      const down = 3.2 * Math.sin(u / 24 - v / 49) + 1.5 * Math.sin(u / 9.1 + v / 17);
      return [x + right * UNIT, y + down * UNIT];
    });
  });
  return polygon(corners);
}

const ROADS = SIDES.flatMap((side) => roadsOf(BOARD, side));

/** The distance to the nearest thing that a player must see. */
function roomAt(spot: Spot): number {
  const { radius, spaces, regions, alliances } = BOARD;
  return Math.min(
    distanceToAny(ROADS, spot) - 4 * UNIT,
    ...spaces.map((space) => distance(space, spot) - radius.space),
    ...alliances.map((tag) => distance(tag, spot) - radius.allianceTag),
    ...regions.flatMap(({ seat, plate }) => [
      distance(seat, spot) - radius.seat * 1.1,
      Math.max(Math.abs(spot.x - plate.x) - plate.width / 2, Math.abs(spot.y - plate.y) - plate.height / 2),
    ]),
  );
}

/** Picks spots that are well apart, starting with those that have the most room. Sizes are in `UNIT`. */
function scatter(room: (spot: Spot) => number, needed: number, apart: number): Spot[] {
  const step = 12 * UNIT;
  const [columns, rows] = [Math.floor(BOARD.size.width / step), Math.floor(BOARD.size.height / step)];
  const free = range(columns * rows)
    .map((index) => ({ x: (index % columns) * step, y: Math.floor(index / columns) * step }))
    .map((spot) => ({ spot, room: room(spot) }))
    .filter((each) => each.room >= needed * UNIT)
    .sort((a, b) => b.room - a.room);
  const chosen: Spot[] = [];
  for (const { spot } of free)
    if (chosen.every((other) => distance(other, spot) > apart * UNIT)) chosen.push(spot);
  return chosen;
}

export function sea(): Svg {
  const coasts = BOARD.regions.map(({ outline }) => edgesOf(outline));
  const { width, height } = BOARD.size;
  const offshore = ({ x, y }: Spot): number =>
    // The far left corner is kept free for the title.
    x < width / 4 && y < height / 9
      ? 0
      : Math.min(x, y, width - x, height - y, ...coasts.map((edges) => -depthIn(edges, { x, y }) - 6 * UNIT));
  const marks = scatter(offshore, 11, 74).map(({ x, y }, index) =>
    index < 3 && offshore({ x, y }) > 22 * UNIT
      ? moved(x, y + 18 * UNIT, 0.5 * UNIT, junk(LACQUER, SEPIA))
      : moved(x, y, 0.3 * UNIT, group({ opacity: 0.55 }, wave(WHITE))),
  );
  const shore = BOARD.regions.map(({ outline }) => wobbled(outline)).join("");
  return [
    line(shore, WHITE, 46 * UNIT, { opacity: 0.16 }),
    line(shore, WHITE, 26 * UNIT, { opacity: 0.26 }),
    line(shore, SAND, 12 * UNIT),
    ...marks,
  ].join("");
}

const MOTIFS = [mountains, pines, mountains, paddies];

function province({ id, colour, outline }: Region, number: number): Svg {
  const { ground, main, dark } = TINTS[colour];
  const edges = edgesOf(outline);
  const room = (spot: Spot): number => {
    const depth = depthIn(edges, spot);
    return depth < 0 ? depth : Math.min(depth, roomAt(spot));
  };
  const scenery = scatter(room, 19, 62).map((spot, index) => {
    const size = Math.min(0.72 * UNIT, room(spot) / 46);
    return moved(
      spot.x,
      spot.y + 30 * size,
      size,
      at(MOTIFS, (index + number) % MOTIFS.length)(ground, dark),
    );
  });
  const shape = wobbled(outline);
  return clipped(
    `region-${id}`,
    path(shape, WHITE),
    path(shape, ground),
    line(shape, main, 34 * UNIT, { opacity: 0.14 }),
    line(shape, main, 16 * UNIT, { opacity: 0.36 }),
    group({ opacity: 0.34 }, ...scenery),
  );
}

function lake(): Svg {
  if (BOARD.lake.length < 3) return "";
  const edges = edgesOf(BOARD.lake);
  const waves = scatter((spot) => depthIn(edges, spot), 14, 34).map(({ x, y }) =>
    moved(x, y, 0.28 * UNIT, wave(DEEP_WATER)),
  );
  return path(wobbled(BOARD.lake), WATER, stroke(SEPIA, 2 * UNIT)) + waves.join("");
}

export function land(): Svg {
  const borders = BOARD.regions.map(({ outline }) => line(wobbled(outline), SEPIA, 2.6 * UNIT));
  return lake() + BOARD.regions.map(province).join("") + borders.join("");
}
