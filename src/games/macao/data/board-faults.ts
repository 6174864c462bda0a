// What a board.json of the right form can still get wrong.
import { type Fault, repeats } from "tablewright/tooling";
import type { BoardFile } from "./board-schema";
import { GOODS, JOKERS, type Rectangle, ROSE_SLOTS, ROUNDS, SIZES, type Spot } from "./types";

export function* cityFaults({ city: { quarters } }: BoardFile): Generator<Fault> {
  const ids = quarters.map(({ id }) => id);
  yield* repeats(ids, (index) => `city.quarters[${index}].id`);
  const dark = quarters.filter(({ shade }) => shade === "dark").length;
  if (dark !== JOKERS) yield ["city.quarters", `${JOKERS} must be dark, not ${dark}`];
  for (const [index, { id, adjacent, w, h }] of quarters.entries()) {
    const place = `city.quarters[${index}]`;
    yield* repeats(adjacent, (each) => `${place}.adjacent[${each}]`);
    for (const other of adjacent) {
      const back = quarters[ids.indexOf(other)]?.adjacent;
      if (back === undefined) yield [`${place}.adjacent`, `there is no quarter ${other}`];
      else if (other === id) yield [`${place}.adjacent`, `${id} is not next to itself`];
      else if (!back.includes(id))
        yield [`${place}.adjacent`, `${id} lists ${other}, but ${other} does not list ${id}`];
    }
    const least = SIZES.smallestQuarter;
    if (w < least.w || h < least.h)
      yield [place, `${id} needs a w of ${least.w} and an h of ${least.h} or more`];
  }
}

export function neighboursOf({ sea: { routes } }: BoardFile, id: string): string[] {
  return routes.flatMap(([from, to]) => (from === id ? [to] : to === id ? [from] : []));
}

function* portFaults({ sea: { spaces } }: BoardFile): Generator<Fault> {
  const names = spaces.map((space) => (space.kind === "port" ? space.name : `#${space.id}`));
  yield* repeats(names, (index) => `sea.spaces[${index}].name`);
  for (const good of GOODS) {
    const count = spaces.filter((space) => space.kind === "port" && space.good === good).length;
    if (count !== 1) yield ["sea.spaces", `one port must take ${good}, not ${count}`];
  }
  for (const [index, space] of spaces.entries())
    if (
      space.kind === "port" &&
      space.slots.some((points, slot) => points > (space.slots[slot - 1] ?? points))
    )
      yield [`sea.spaces[${index}].slots`, "the best slot comes first"];
}

export function* seaFaults(file: BoardFile): Generator<Fault> {
  const { spaces, routes, start } = file.sea;
  const ids = spaces.map(({ id }) => id);
  yield* repeats(ids, (index) => `sea.spaces[${index}].id`);
  const starts = spaces.filter(({ kind }) => kind === "start").map(({ id }) => id);
  if (starts.join() !== start) yield ["sea.start", `${start} must be the one space of the kind start`];
  yield* portFaults(file);
  for (const [index, ends] of routes.entries()) {
    for (const end of ends)
      if (!ids.includes(end)) yield [`sea.routes[${index}]`, `there is no space ${end}`];
    if (ends[0] === ends[1]) yield [`sea.routes[${index}]`, "a route joins two different spaces"];
  }
  yield* repeats(
    routes.map((ends) => ends.toSorted().join(" to ")),
    (index) => `sea.routes[${index}]`,
  );
  const reached = new Set([start]);
  for (const id of reached) for (const next of neighboursOf(file, id)) reached.add(next);
  for (const [index, id] of ids.entries())
    if (!reached.has(id)) yield [`sea.spaces[${index}]`, `no route leads from the start to ${id}`];
}

function* countingFaults<Key extends string>(
  list: string,
  items: Record<Key, number>[],
  key: Key,
  first = 0,
): Generator<Fault> {
  for (const [index, item] of items.entries())
    if (item[key] !== first + index)
      yield [`${list}[${index}].${key}`, `it must be ${first + index}, not ${item[key]}`];
}

export function* trackFaults({ wall, tributeTrack, prestigeTrack, rounds }: BoardFile): Generator<Fault> {
  yield* countingFaults("wall.spaces", wall.spaces, "index");
  yield* countingFaults("tributeTrack.rows", tributeTrack.rows, "value");
  yield* countingFaults("prestigeTrack.spaces", prestigeTrack.spaces, "value");
  yield* countingFaults("rounds.slots", rounds.slots, "round", 1);
  for (const [index, { maxDie }] of rounds.slots.entries())
    if (maxDie > Math.min(ROSE_SLOTS, ROUNDS - index))
      yield [`rounds.slots[${index}].maxDie`, `the cubes of a ${maxDie} would come after the last round`];
}

function* footprints(file: BoardFile): Generator<[place: string, Rectangle]> {
  const { city, sea, wall, tributeTrack, prestigeTrack } = file;
  const square = ({ x, y }: Spot, side: number): Rectangle => ({ x, y, w: side, h: side });
  for (const [index, cell] of prestigeTrack.spaces.entries())
    yield [`prestigeTrack.spaces[${index}]`, square(cell, prestigeTrack.cell)];
  for (const [index, { goldX, prestigeX, y }] of tributeTrack.rows.entries())
    for (const x of [goldX, prestigeX])
      yield [`tributeTrack.rows[${index}]`, square({ x, y }, SIZES.tribute)];
  for (const [index, space] of wall.spaces.entries())
    yield [`wall.spaces[${index}]`, { ...space, ...SIZES.wall }];
  for (const [index, quarter] of city.quarters.entries()) yield [`city.quarters[${index}]`, quarter];
  for (const [index, space] of sea.spaces.entries()) {
    const place = `sea.spaces[${index}]`;
    yield [place, space.kind === "port" ? { ...space, ...SIZES.port } : square(space, SIZES.sea)];
    if (space.kind === "start") for (const [x, y] of space.slips) yield [place, square({ x, y }, SIZES.sea)];
  }
}

export function* drawingFaults(file: BoardFile): Generator<Fault> {
  const all = [...footprints(file)];
  for (const [index, [place, { x, y, w, h }]] of all.entries()) {
    if (x < w / 2 || y < h / 2 || x + w / 2 > file.size.w || y + h / 2 > file.size.h)
      yield [place, "it lies off the board"];
    for (const [earlier, other] of all.slice(0, index))
      if (
        earlier !== place &&
        Math.abs(x - other.x) < (w + other.w) / 2 &&
        Math.abs(y - other.y) < (h + other.h) / 2
      )
        yield [place, `it overlaps ${earlier}`];
  }
}
