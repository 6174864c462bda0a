// Faults in where board.json puts things: whatever would make the map mislead or hide something.
import { at } from "tablewright";
import type { Fault } from "tablewright/tooling";
import { along, cross, depthIn, distance, distanceTo, edgesOf, type Segment } from "./geometry";
import type { BoardFile } from "./schema";
import { type Board, type Outline, type SideName, SIDES, type Spot } from "./types";

/** A space narrower than this share of the map would be too small to click. */
const SMALLEST_SPACE = 1 / 50;
/** Borders that are typed in by hand may miss each other by this share of the map. */
const SLACK = 1 / 500;

/** A space, a seat or an alliance's tag. */
export interface Disc extends Spot {
  radius: number;
  name: string;
  place: string;
}

export function discsOf({ radius, regions, spaces, alliances }: BoardFile): Disc[] {
  const disc = ({ x, y }: Spot, size: number, name: string, place: string): Disc => {
    return { x, y, radius: size, name, place };
  };
  return [
    ...regions.map(({ id, seat }, index) =>
      disc(seat, radius.seat, `the seat of ${id}`, `regions[${index}].seat`),
    ),
    ...spaces.map((space, index) => disc(space, radius.space, space.id, `spaces[${index}]`)),
    ...alliances.map((tag, index) =>
      disc(tag, radius.allianceTag, `alliance ${tag.number}`, `alliances[${index}]`),
    ),
  ];
}

export function roadsOf({ spaces, sides }: Pick<Board, "spaces" | "sides">, side: SideName): Segment[] {
  const spotOf = (id: string): Spot =>
    at(
      spaces,
      spaces.findIndex((space) => space.id === id),
    );
  return sides[side].roads.map(([from, to]) => [spotOf(from), spotOf(to)]);
}

function* outlineFaults({ size }: BoardFile, outline: Outline, place: string): Generator<Fault> {
  const edges = edgesOf(outline);
  for (const [index, [x, y]] of outline.entries())
    if (x > size.width || y > size.height) yield [`${place}[${index}]`, "it lies off the map"];
  if (edges.some((edge) => edges.some((other) => cross(edge, other)))) yield [place, "it crosses itself"];
}

function* regionFaults(file: BoardFile): Generator<Fault> {
  const { regions, spaces, alliances, radius, size } = file;
  const borders = new Map(regions.map(({ id, outline }) => [id, edgesOf(outline)]));
  const depth = (region: string, spot: Spot): number => depthIn(borders.get(region) ?? [], spot);
  const reaches = (region: string, into: string): boolean =>
    (borders.get(region) ?? []).some((edge) =>
      [0, 0.25, 0.5, 0.75].some((share) => depth(into, along(edge, share)) > size.width * SLACK),
    );

  const gapBetween = (one: string, other: string): number => {
    const gaps = (from: string, to: string): number[] =>
      (borders.get(from) ?? []).map(([corner]) => Math.abs(depth(to, corner)));
    return Math.min(...gaps(one, other), ...gaps(other, one));
  };
  const isIsland = (id: string): boolean =>
    regions.every((other) => other.id === id || gapBetween(id, other.id) > size.width * SLACK);
  /** An island's tag lies in the water, so it may be as far from either shore as they are apart. */
  const straitBetween = (pair: [string, string]): number => (pair.some(isIsland) ? gapBetween(...pair) : 0);

  yield* outlineFaults(file, file.lake, "lake");
  for (const [index, { outline }] of regions.entries())
    yield* outlineFaults(file, outline, `regions[${index}].outline`);
  for (const [index, { id, seat }] of regions.entries()) {
    if (depth(id, seat) <= 0) yield [`regions[${index}].seat`, `it lies outside ${id}`];
    for (const other of regions)
      if (other.id !== id && (reaches(id, other.id) || depth(other.id, seat) > 0))
        yield [`regions[${index}].outline`, `${id} overlaps ${other.id}`];
  }
  for (const [index, space] of spaces.entries())
    if (depth(space.region, space) <= 0)
      yield [`spaces[${index}]`, `${space.id} lies outside ${space.region}`];
  for (const [index, tag] of alliances.entries())
    if (
      tag.regions.some((id) => Math.abs(depth(id, tag)) > 2 * radius.allianceTag + straitBetween(tag.regions))
    )
      yield [
        `alliances[${index}]`,
        `alliance ${tag.number} is not on the border of ${tag.regions.join(" and ")}`,
      ];
}

function* discFaults({ size, radius }: BoardFile, discs: readonly Disc[]): Generator<Fault> {
  if (2 * radius.space < SMALLEST_SPACE * Math.max(size.width, size.height))
    yield ["radius.space", "a space must be at least a fiftieth of the map across"];
  if (radius.seat < 1.5 * radius.space)
    yield ["radius.seat", "to hold its emissaries, a seat must be at least 1.5 times as large as a space"];
  for (const [index, disc] of discs.entries()) {
    if (Math.min(disc.x, disc.y, size.width - disc.x, size.height - disc.y) < disc.radius)
      yield [disc.place, `${disc.name} lies off the map`];
    for (const other of discs.slice(0, index))
      if (distance(disc, other) < disc.radius + other.radius)
        yield [disc.place, `${disc.name} overlaps ${other.name}`];
  }
}

function* roadFaults(file: BoardFile, side: SideName, discs: readonly Disc[]): Generator<Fault> {
  const { roads } = file.sides[side];
  const segments = roadsOf(file, side);
  const named = (index: number): string => `the road between ${at(roads, index).join(" and ")}`;
  for (const [index, segment] of segments.entries()) {
    const place = `sides.${side}.roads[${index}]`;
    for (const disc of discs)
      if (!at(roads, index).includes(disc.name) && distanceTo(segment, disc) < disc.radius)
        yield [place, `${named(index)} runs over ${disc.name}`];
    const crossed = segments.slice(0, index).findIndex((other) => cross(segment, other));
    if (crossed >= 0) yield [place, `${named(index)} crosses ${named(crossed)}`];
  }
}

/** The file must have passed `referenceFaults` first. */
export function* drawingFaults(file: BoardFile): Generator<Fault> {
  const discs = discsOf(file);
  yield* discFaults(file, discs);
  yield* regionFaults(file);
  for (const side of SIDES) yield* roadFaults(file, side, discs);
}
