// The form of board.json, and its limits.
import { among, having, oneShapeOf, only, z, fileId as id, fileWords as words } from "tablewright/tooling";
import { cost, ownDesign } from "./fields";
import {
  type Good,
  GOODS,
  JOKERS,
  MAX_PLAYERS,
  ROSE_SLOTS,
  ROUNDS,
  type Spot,
  TILES_PER_GOOD,
} from "./types";

const MAX_SPACES = 48;
const MAX_ROUTES = 100;
const MAX_WALL = 24;
const QUARTERS = GOODS.length * TILES_PER_GOOD + JOKERS;
/** The track runs from 0 to the highest sum that six cards can show. */
const TRIBUTE_ROWS = 13;

const provenance = z.unknown().optional();
const coordinate = z.number();
const spot = { x: coordinate, y: coordinate };
const length = z.number().positive();

function exactly<Item>(count: number, item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(item).length(count, `there must be ${count}`);
}

const quarter = only({
  id,
  shade: among(["light", "dark"]),
  cost: cost(6),
  adjacent: z.array(id).max(QUARTERS),
  ...spot,
  w: length,
  h: length,
});

type SpaceEntry = Spot & { id: string } & (
    | { kind: "sea" }
    | { kind: "start"; slips: [number, number][] }
    | { kind: "port"; name: string; good: Good; slots: number[] }
  );

const space = oneShapeOf<SpaceEntry>(
  "kind",
  {
    sea: { id, ...spot },
    start: { id, ...spot, slips: exactly(MAX_PLAYERS, z.tuple([coordinate, coordinate])) },
    port: {
      id,
      ...spot,
      name: words(14),
      good: among(GOODS),
      slots: exactly(TILES_PER_GOOD, z.int().min(0).max(99)),
    },
  },
  only,
);

export const boardFile = having({
  size: only({ w: length.min(1000).max(1800), h: length.min(700).max(1200) }),
  city: only({ provenance: ownDesign("cost", "adjacent"), quarters: exactly(QUARTERS, quarter) }),
  sea: only({
    provenance: ownDesign("routes", "portGood"),
    start: id,
    spaces: z.array(space).max(MAX_SPACES),
    routes: z.array(z.tuple([id, id])).max(MAX_ROUTES),
  }),
  wall: only({
    provenance,
    spaces: z
      .array(only({ index: z.int(), ...spot }))
      .min(2)
      .max(MAX_WALL),
  }),
  tributeTrack: only({
    provenance,
    rows: exactly(
      TRIBUTE_ROWS,
      only({ value: z.int(), goldX: coordinate, prestigeX: coordinate, y: coordinate }),
    ),
  }),
  rounds: only({
    provenance,
    slots: exactly(ROUNDS, having({ round: z.int(), maxDie: z.int().min(1).max(ROSE_SLOTS) })),
  }),
  prestigeTrack: only({
    provenance,
    cell: length.min(40),
    spaces: exactly(100, only({ value: z.int(), ...spot })),
  }),
});

export type BoardFile = z.output<typeof boardFile>;
