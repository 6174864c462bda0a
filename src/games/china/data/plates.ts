// Finds each region a free spot for its name.
import { best, range } from "tablewright";
import { type Disc, discsOf, roadsOf } from "./drawing";
import { depthIn, distance, distanceToAny, edgesOf, encloses } from "./geometry";
import type { BoardFile } from "./schema";
import { type Rectangle, SIDES, type Spot } from "./types";

/** A plate holds the region's badge and its name. These sizes are multiples of a space's radius. */
const HEIGHT = 1.5;
const BADGE_WIDTH = 1.9;
const LETTER_WIDTH = 0.62;
const SEARCH_RADIUS = 7;
/** This many of the best spots from the coarse search get a finer search. */
const FINALISTS = 4;
/** Clearance beyond this does not improve a spot's score, so the plate stays near its seat. */
const ROOM_ENOUGH = 0.35;

/** A name that does not fit is tried again at a smaller scale. */
const SCALES = [1, 0.8, 0.6];

type Listed = BoardFile["regions"][number];

/** Buttons are square, and those of a plate and a disc must not overlap. */
function gapTo({ x, y, radius }: Disc, plate: Rectangle): number {
  return Math.max(Math.abs(x - plate.x) - plate.width / 2, Math.abs(y - plate.y) - plate.height / 2) - radius;
}

function bestPlate(file: BoardFile, { name, seat, outline }: Listed, scale: number): Rectangle {
  const unit = file.radius.space;
  const width = (BADGE_WIDTH + LETTER_WIDTH * Math.max(3, name.length)) * unit * scale;
  const height = HEIGHT * unit * scale;
  const edges = edgesOf(outline);
  const isNear = (spot: Spot): boolean => depthIn(edges, spot) > -2 * unit;
  const discs = discsOf(file).filter(isNear);
  const roads = SIDES.flatMap((side) => roadsOf(file, side)).filter((road) => road.some(isNear));

  const score = (middle: Spot): number => {
    const spots = [-1, -0.5, 0, 0.5, 1].map((share) => ({
      x: middle.x + (share * (width - height)) / 2,
      y: middle.y,
    }));
    const gaps = discs.map((disc) => gapTo(disc, { ...middle, width, height }));
    const room = spots.map((spot) => Math.min(depthIn(edges, spot), distanceToAny(roads, spot)) - height / 2);
    return Math.min(ROOM_ENOUGH * unit, ...gaps.map((gap) => 4 * gap), ...room) - distance(middle, seat) / 50;
  };
  const grid = ({ x, y }: Spot, reach: number, step: number): Spot[] => {
    const offsets = range(2 * reach + 1).map((index) => (index - reach) * step * unit);
    return offsets.flatMap((right) => offsets.map((down) => ({ x: x + right, y: y + down })));
  };
  const rough = grid(seat, SEARCH_RADIUS, 1)
    .filter((spot) => encloses(edges, spot) && discs.every((disc) => distance(disc, spot) > disc.radius))
    .map((spot) => ({ spot, score: score(spot) }))
    .sort((a, b) => b.score - a.score);
  const fine = rough.slice(0, FINALISTS).flatMap(({ spot }) => grid(spot, 2, 1 / 4));
  return { ...(best(fine, score) ?? seat), width, height };
}

export function plateOf(file: BoardFile, region: Listed): Rectangle | undefined {
  for (const scale of SCALES) {
    const plate = bestPlate(file, region, scale);
    if (discsOf(file).every((disc) => gapTo(disc, plate) >= 0)) return plate;
  }
  return undefined;
}
