// The cards, quarters and sea spaces, by their ids.
import { BOARD, CARD_SET } from "../data/files";
import {
  type Card,
  type CardId,
  type Good,
  GOODS,
  type Quarter,
  type QuarterId,
  type Space,
  type SpaceId,
  TILES_PER_GOOD,
} from "../data/types";

function finder<Item extends { id: string }>(items: readonly Item[]): [ids: string[], (id: string) => Item] {
  const ids: string[] = [];
  const byId: Partial<Record<string, Item>> = {};
  let count = 0;
  for (const item of items) {
    ids[count] = item.id;
    byId[item.id] = item;
    count += 1;
  }
  const find = (id: string): Item => {
    const item = byId[id];
    if (item === undefined) throw `there is no ${id}`;
    return item;
  };
  return [ids, find];
}

export const CARDS: readonly Card[] = CARD_SET.cards;
export const [CARD_IDS, cardOf]: [readonly CardId[], (id: CardId) => Card] = finder(CARDS);
export const [QUARTER_IDS, quarterOf]: [readonly QuarterId[], (id: QuarterId) => Quarter] = finder(
  BOARD.quarters,
);
export const [SPACE_IDS, spaceOf]: [readonly SpaceId[], (id: SpaceId) => Space] = finder(BOARD.spaces);

export const WALL_END = BOARD.wall.length - 1;

export function portFor(good: Good): SpaceId {
  return BOARD.spaces.find(({ port }) => port?.good === good)?.id ?? BOARD.start;
}

export function isOpenSea(id: SpaceId): boolean {
  return id !== BOARD.start && spaceOf(id).port === undefined;
}

export type Tile = Good | "joker";
export const TILES = (GOODS as readonly Tile[]).concat(["joker"]);

export function goodsTiles(): Good[] {
  const tiles: Good[] = [];
  for (const good of GOODS) for (let copy = 0; copy < TILES_PER_GOOD; copy++) tiles.push(good);
  return tiles;
}

/** Puts the goods on the light quarters in `order`, taking them from the end of the list. */
export function tilesFrom(goods: Good[], order: readonly QuarterId[]): Tile[] {
  const tiles = QUARTER_IDS.map((): Tile => "joker");
  for (const id of order) {
    const { index, isDark } = quarterOf(id);
    if (!isDark) tiles[index] = goods.pop() ?? "joker";
  }
  return tiles;
}

const distances: Partial<Record<SpaceId, Partial<Record<SpaceId, number>>>> = {};

function distancesFrom(start: SpaceId): Partial<Record<SpaceId, number>> {
  const found: Partial<Record<SpaceId, number>> = { [start]: 0 };
  const reached = [start];
  for (const id of reached) {
    for (const next of spaceOf(id).neighbours) {
      if (found[next] === undefined) {
        found[next] = (found[id] ?? 0) + 1;
        reached.push(next);
      }
    }
  }
  return found;
}

/** The number of routes on the shortest way. */
export function distance(from: SpaceId, to: SpaceId): number {
  return (distances[from] ??= distancesFrom(from))[to] ?? 0;
}

export function nextToward(from: SpaceId, to: SpaceId): SpaceId {
  return spaceOf(from).neighbours.find((next) => distance(to, next) < distance(to, from)) ?? to;
}
