// Faults in what board.json names and counts.
import { range, sum } from "tablewright";
import type { Fault } from "tablewright/tooling";
import type { BoardFile } from "./schema";
import {
  COLOURS,
  DISPLAY_SIZE,
  HAND_SIZE,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type SideName,
  SIDES,
  TILES_PER_REGION,
} from "./types";

/** The deck must be this large so that the discard pile can always make a second deck. */
const SMALLEST_DECK = 10;
/** A space with more roads than this is a junction, where no bonus tile may start. */
const MAX_ROADS_AT_TILE = 2;
/** The search for the best chain takes about twice as long with each loop. */
const MAX_LOOPS = 12;

const PLAYER_COUNTS = range(MAX_PLAYERS - MIN_PLAYERS + 1).map((index) => MIN_PLAYERS + index);

function isRepeat(keys: readonly unknown[], index: number): boolean {
  return keys.indexOf(keys[index]) < index;
}

function pairKey(pair: readonly string[]): string {
  return pair.toSorted().join();
}

function* idFaults({ regions, spaces }: BoardFile): Generator<Fault> {
  const ids = [...regions, ...spaces].map(({ id }) => id);
  const names = regions.map(({ name }) => name.toLowerCase());
  for (const [index, { id, name }] of regions.entries()) {
    if (isRepeat(ids, index)) yield [`regions[${index}].id`, `${id} is used twice`];
    if (isRepeat(names, index)) yield [`regions[${index}].name`, `${name} is used twice`];
  }
  for (const [index, { id, region }] of spaces.entries()) {
    if (isRepeat(ids, regions.length + index)) yield [`spaces[${index}].id`, `${id} is used twice`];
    if (!regions.some((known) => known.id === region))
      yield [`spaces[${index}].region`, `there is no region ${region}`];
  }
  for (const [index, { id, spaceCount }] of regions.entries()) {
    const { length } = spaces.filter(({ region }) => region === id);
    if (length !== spaceCount)
      yield [`regions[${index}].spaceCount`, `it says ${spaceCount}, but ${id} has ${length} spaces`];
  }
}

function* allianceFaults({ regions, alliances }: BoardFile): Generator<Fault> {
  const numbers = alliances.map(({ number }) => number);
  const pairs = alliances.map((alliance) => pairKey(alliance.regions));
  for (const [index, { number, regions: pair }] of alliances.entries()) {
    const place = `alliances[${index}]`;
    if (isRepeat(numbers, index)) yield [`${place}.number`, `${number} is used twice`];
    for (const id of pair)
      if (!regions.some((known) => known.id === id)) yield [`${place}.regions`, `there is no region ${id}`];
    if (pair[0] === pair[1]) yield [`${place}.regions`, `${pair[0]} cannot be its own ally`];
    if (isRepeat(pairs, index)) yield [`${place}.regions`, `${pair.join(" and ")} have an alliance already`];
  }
}

/** Counts the groups of spaces that roads connect. An island is a group of its own. */
function networksIn(spaces: BoardFile["spaces"], roads: readonly [string, string][]): number {
  const unreached = new Set(spaces.map(({ id }) => id));
  let networks = 0;
  for (const first of unreached) {
    networks += 1;
    const reached = new Set([first]);
    for (const id of reached) {
      unreached.delete(id);
      for (const road of roads) if (road.includes(id)) reached.add(road[0]).add(road[1]);
    }
  }
  return networks;
}

function* roadFaults({ spaces, sides }: BoardFile, side: SideName): Generator<Fault> {
  const { roads } = sides[side];
  const pairs = roads.map(pairKey);
  for (const [index, road] of roads.entries()) {
    const place = `sides.${side}.roads[${index}]`;
    for (const id of road)
      if (!spaces.some((known) => known.id === id)) yield [place, `there is no space ${id}`];
    if (road[0] === road[1]) yield [place, `it leads from ${road[0]} to itself`];
    if (isRepeat(pairs, index)) yield [place, `the road between ${road.join(" and ")} is listed twice`];
  }
  const loops = roads.length - spaces.length + networksIn(spaces, roads);
  if (loops > MAX_LOOPS)
    yield [`sides.${side}.roads`, `they make ${loops} loops, and the limit is ${MAX_LOOPS}`];
}

function* bonusFaults({ regions, spaces, sides }: BoardFile, side: SideName): Generator<Fault> {
  const { roads, bonusSpaces } = sides[side];
  for (const [region, ids] of Object.entries(bonusSpaces)) {
    const place = `sides.${side}.bonusSpaces.${region}`;
    if (!regions.some(({ id }) => id === region)) yield [place, `there is no region ${region}`];
    for (const [index, id] of ids.entries()) {
      const { length } = roads.filter((road) => road.includes(id));
      if (spaces.find((space) => space.id === id)?.region !== region)
        yield [`${place}[${index}]`, `${region} has no space ${id}`];
      if (isRepeat(ids, index)) yield [`${place}[${index}]`, `${id} is listed twice`];
      if (length > MAX_ROADS_AT_TILE)
        yield [`${place}[${index}]`, `${id} is a junction of ${length} roads, where no bonus tile may start`];
    }
  }
  for (const { id } of regions)
    if ((bonusSpaces[id]?.length ?? 0) < TILES_PER_REGION)
      yield [`sides.${side}.bonusSpaces.${id}`, `a region needs at least ${TILES_PER_REGION} bonus spaces`];
}

function* boxFaults(file: BoardFile): Generator<Fault> {
  const removals: Partial<Record<string, number>> = file.cardsRemovedPerColour;
  for (const players of PLAYER_COUNTS) {
    const removed = removals[players] ?? 0;
    for (const colour of COLOURS)
      if (removed > file.cards[colour])
        yield [`cardsRemovedPerColour.${players}`, `there are only ${file.cards[colour]} ${colour} cards`];
    const left = sum(COLOURS.map((colour) => file.cards[colour] - removed));
    const needed = players * HAND_SIZE + DISPLAY_SIZE + SMALLEST_DECK;
    if (left < needed) yield ["cards", `${players} players need ${needed} cards, and would have ${left}`];
    if (!SIDES.some((side) => file.sides[side].players.includes(players)))
      yield ["sides", `neither side is for ${players} players`];
  }
  const [tiles, needed] = [sum(Object.values(file.bonusTiles)), TILES_PER_REGION * file.regions.length];
  if (tiles < needed) yield ["bonusTiles", `the regions need ${needed} tiles, and there are ${tiles}`];
}

/** Each check may rely on those before it, so only the first fault counts. */
export function* referenceFaults(file: BoardFile): Generator<Fault> {
  yield* idFaults(file);
  yield* allianceFaults(file);
  for (const side of SIDES) {
    yield* roadFaults(file, side);
    yield* bonusFaults(file, side);
  }
  yield* boxFaults(file);
}
