// The stored form of the state and of moves.
import {
  between,
  type Codec,
  counts,
  list,
  oneOf,
  optional,
  positionIn,
  struct,
  upTo,
  variants,
} from "../../../engine/codec";
import {
  fieldsLayout,
  type Layout,
  type LayoutField,
  mapLayout,
  nameLayout,
  numberLayout,
  rowLayout,
} from "../../../engine/layout";
import { range } from "../../../engine/lists";
import { optionsCodec } from "../../../engine/options";
import { spend } from "../../../engine/pace";
import {
  type Colour,
  COLOURS,
  DISPLAY_SIZE,
  HAND_SIZE,
  MAX_PLAYERS,
  MIN_PLAYERS,
  SIDES,
  TILE_COLOURS,
} from "../data/types";
import { stepNames } from "./final";
import { addHouse, emptyLand, presenceIn } from "./land";
import { REGION_IDS, REGIONS, SPACE_IDS } from "./map";
import { SLOTS } from "./moves";
import {
  CATEGORIES,
  type China,
  type Land,
  LAST_EXHAUSTION,
  type Move,
  OPTIONS,
  PHASES,
  PIECES,
  type Player,
  type State,
  TILE_FACES,
} from "./types";

const MAX_CARDS = 100;
const REGION_COST = 1200;

export const seatCodec = upTo(MAX_PLAYERS - 1);
export const targetCodec = oneOf(SPACE_IDS.concat(REGION_IDS));
const regionCodec = oneOf(REGION_IDS);
const chinaOptionsCodec = optionsCodec<China>({ options: OPTIONS });

const card = oneOf(COLOURS);
const cards = list(card, HAND_SIZE);
const side = oneOf(SIDES);
const playerCount = between(MIN_PLAYERS, MAX_PLAYERS);

const TILE_NUMBERS = { yellow: 1, orange: 2, green: 3, hidden: 4 };
const OWNERS = MAX_PLAYERS + 1;

function landLayout(): Layout {
  const space = fieldsLayout("packed", [
    ["owner", nameLayout(["none"].concat(range(MAX_PLAYERS).map((seat) => `${seat}`)))],
    ["fortified", nameLayout([false, true])],
    ["tile", nameLayout(["none", ...TILE_FACES])],
  ]);
  const places = REGIONS.flatMap(({ id, spaces }): LayoutField[] => [
    [id, rowLayout(MAX_PLAYERS, numberLayout())],
    ...spaces.map((each): LayoutField => [each, space]),
  ]);
  return fieldsLayout("record", [
    ["side", side.layout()],
    ["players", playerCount.layout()],
    ["places", fieldsLayout("record", places)],
  ]);
}

/** One number for each space, which holds its house, its fortification and its tile. */
const landCodec: Codec<Land> = {
  write: (land, write) => {
    const { houses, fortified, tiles } = land;
    side.write(land.side, write);
    playerCount.write(presenceIn(land, REGION_IDS[0] ?? "").emissaries.length, write);
    for (const { id, spaces } of REGIONS) {
      spend(REGION_COST);
      const { emissaries } = presenceIn(land, id);
      for (let seat = 0; seat < MAX_PLAYERS; seat++) write(emissaries[seat] ?? 0);
      for (const space of spaces) {
        const tile = tiles[space];
        const rest = (fortified[space] === true ? 1 : 0) + 2 * (tile === undefined ? 0 : TILE_NUMBERS[tile]);
        write((houses[space] ?? -1) + 1 + OWNERS * rest);
      }
    }
  },
  read: (reader) => {
    const sideName = side.read(reader);
    const players = playerCount.read(reader);
    const land = emptyLand(sideName, players);
    for (const { id, spaces } of REGIONS) {
      spend(2 * REGION_COST);
      const { emissaries } = presenceIn(land, id);
      for (let seat = 0; seat < players; seat++) emissaries[seat] = reader.next(spaces.length);
      for (let seat = players; seat < MAX_PLAYERS; seat++) reader.next(0);
      for (const space of spaces) {
        const value = reader.next(OWNERS * 2 * (TILE_FACES.length + 1) - 1);
        const owner = (value % OWNERS) - 1;
        const rest = Math.floor(value / OWNERS);
        if (owner >= players) land.houses[space] = owner;
        else if (owner >= 0) addHouse(land, space, owner);
        if (rest % 2 === 1) land.fortified[space] = true;
        if (rest >= 2) land.tiles[space] = TILE_FACES[Math.floor(rest / 2) - 1];
      }
    }
    return land;
  },
  layout: landLayout,
};

/** One number for each key: 0 where it has no value. */
function sparse<Key extends string | number, Value extends string>(
  keys: readonly Key[],
  values: readonly Value[],
): Codec<Partial<Record<Key, Value>>> {
  return {
    write: (record, write) => {
      spend(40 * keys.length);
      for (const key of keys) {
        const value: Value | undefined = record[key];
        write(value === undefined ? 0 : values.indexOf(value) + 1);
      }
    },
    read: (reader) => {
      spend(40 * keys.length);
      const record: Partial<Record<Key, Value>> = {};
      for (const key of keys) {
        const number = reader.next(values.length);
        if (number > 0) record[key] = values[number - 1];
      }
      return record;
    },
    layout: () =>
      mapLayout(
        keys.map((key) => `${key}`),
        nameLayout(["none", ...values]),
      ),
  };
}

const player = struct<Player>()([
  ["hand", cards],
  ["supply", counts(PIECES)],
  ["tiles", counts(TILE_COLOURS)],
  ["points", counts(CATEGORIES)],
]);

export const stateCodec = struct<State>()([
  ["options", chinaOptionsCodec],
  ["phase", oneOf(PHASES)],
  ["startPlayer", seatCodec],
  ["current", seatCodec],
  ["region", optional(regionCodec)],
  ["step", positionIn(["none"].concat(stepNames()))],
  ["exhaustions", upTo(LAST_EXHAUSTION)],
  ["display", sparse<number, Colour>(SLOTS, COLOURS)],
  ["discards", list(card, MAX_CARDS)],
  ["deck", list(card, MAX_CARDS)],
  ["land", landCodec],
  ["hidden", sparse(SPACE_IDS, TILE_COLOURS)],
  ["players", list(player, MAX_PLAYERS)],
]);

export const moveCodec = variants<"move", Move>(
  "move",
  ["place", "open", "placeHouse", "done", "exchange", "pass", "take", "drawDeck", "score"],
  {
    place: [
      ["piece", oneOf(PIECES)],
      ["target", targetCodec],
      ["payment", cards],
    ],
    open: [
      ["region", regionCodec],
      ["payment", cards],
    ],
    placeHouse: [["space", oneOf(SPACE_IDS)]],
    exchange: [["card", card]],
    take: [["slot", upTo(DISPLAY_SIZE - 1)]],
  },
);
