// The form of board.json, and its limits.
import { among, having, isObject, only, z } from "tablewright/tooling";
import { COLOURS, MAX_PLAYERS, MIN_PLAYERS, TILE_COLOURS } from "./types";

const MAX_REGIONS = 12;
const MAX_SPACES = 72;
const MAX_SPACES_IN_REGION = 10;
const MAX_ROADS = 100;
const MAX_ALLIANCES = 30;
const MAX_CORNERS = 100;
const MAX_NAME_LENGTH = 12;
const MIN_SIZE = 300;
const MAX_SIZE = 100_000;

const id = z
  .string()
  .toLowerCase()
  .regex(/^[a-z][a-z0-9]{0,15}$/, "an id is a letter and up to 15 more letters or digits")
  .refine((text) => !(text in Object.prototype), "this word cannot be an id");
const coordinate = z.number().min(0).max(MAX_SIZE);
const length = z.number().positive().max(MAX_SIZE);
const spot = { x: coordinate, y: coordinate };
const outline = z.array(z.tuple([coordinate, coordinate])).max(MAX_CORNERS);

function each<Key extends string>(keys: readonly Key[], count: z.ZodInt): z.ZodType<Record<Key, number>> {
  return only(Object.fromEntries(keys.map((key) => [key, count]))) as z.ZodType<Record<Key, number>>;
}

function inLowerCase(value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]))
    : value;
}

const region = only({
  id,
  name: z
    .string()
    .trim()
    .min(1)
    .max(MAX_NAME_LENGTH)
    .regex(/^[\p{L}\p{N} '’.-]*$/u, "a name has only letters, digits, spaces, hyphens and apostrophes"),
  colour: among(COLOURS),
  spaceCount: z.int().min(2).max(MAX_SPACES_IN_REGION),
  seat: only(spot),
  outline: outline.min(3),
});

const side = only({
  players: z.array(z.int().min(MIN_PLAYERS).max(MAX_PLAYERS)).max(MAX_PLAYERS),
  roads: z.array(z.tuple([id, id])).max(MAX_ROADS),
  bonusSpaces: z.preprocess(inLowerCase, z.record(z.string(), z.array(id).max(MAX_SPACES_IN_REGION))),
});

export const boardFile = having({
  layout: z.string().toLowerCase(),
  size: only({ width: length.min(MIN_SIZE), height: length.min(MIN_SIZE) }),
  radius: only({ space: length, seat: length, allianceTag: length }),
  cards: each(COLOURS, z.int().min(1).max(20)),
  cardsRemovedPerColour: each(["3", "4", "5"], z.int().min(0).max(20)),
  supply: only({
    houses: z.int().min(1).max(20),
    emissaries: z.int().min(0).max(20),
    fortifications: z.int().min(1).max(5),
  }),
  bonusTiles: each(
    TILE_COLOURS,
    z
      .int()
      .min(0)
      .max(2 * MAX_REGIONS),
  ),
  regions: z.array(region).min(2).max(MAX_REGIONS),
  lake: outline.default([]),
  spaces: z.array(only({ id, region: id, ...spot })).max(MAX_SPACES),
  alliances: z
    .array(only({ number: z.int().min(1).max(99), regions: z.tuple([id, id]), ...spot }))
    .max(MAX_ALLIANCES),
  sides: only({ A: side, B: side }),
});

export type BoardFile = z.output<typeof boardFile>;
