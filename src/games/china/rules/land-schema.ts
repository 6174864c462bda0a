// How the board is stored. It takes one number for each space, which holds its house, its fortification and its tile.

import {
  between,
  custom,
  fieldsLayout,
  type Layout,
  type LayoutField,
  layoutOf,
  nameLayout,
  numberLayout,
  oneOf,
  range,
  rowLayout,
  spend,
} from "tablewright";
import { MAX_PLAYERS, MIN_PLAYERS, SIDES } from "../data/types";
import { addHouse, emptyLand, type Land, presenceIn, TILE_FACES } from "./land";
import { REGION_IDS, REGIONS } from "./map";

const REGION_COST = 1200;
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
    ["side", layoutOf(side)],
    ["players", layoutOf(playerCount)],
    ["places", fieldsLayout("record", places)],
  ]);
}

export const LandSchema = custom<Land>({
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
});
