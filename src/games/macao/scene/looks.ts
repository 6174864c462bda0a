// The images, and the pieces that are made of them.
import { at, recordOf } from "../../../engine/lists";
import type { Look, Sheet } from "../../../table/scene";
import { tileLook } from "../../../table/widgets";
import { type Card, COLOURS, GOODS } from "../data/types";
import type { Tile } from "../rules/types";
import { BOARD_SIZE, CUBE_SIZE } from "./board-layout";
import { CARD_SCALES, MAP, PLACES, SCALE, SHIP } from "./layout";

export const MAP_LOOK = tileLook("map", MAP.width, MAP.depth);
export const BOARD_LOOKS = PLACES.map(({ color }) =>
  tileLook(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);
export const SHIP_LOOKS = PLACES.map(({ color }) =>
  tileLook(`ship-${color}`, SHIP * SCALE, SHIP * SCALE, true),
);
export const CUBE_LOOKS = recordOf(COLOURS, (colour) => tileLook(`cube-${colour}`, CUBE_SIZE, CUBE_SIZE));
export const TILES = (GOODS as readonly Tile[]).concat(["joker"]);
export const TRIBUTE_IMAGE = "tribute";

export function ownerImage(place: number): string {
  return `owner-${at(PLACES, place).color}`;
}

export function discLook(place: number, size: number): Look {
  return tileLook(ownerImage(place), size, size, true);
}

export function tileOf(tile: Tile, size: number): Look {
  return tileLook(`tile-${tile}`, size, size);
}

export const SHEETS: readonly Sheet[] = [1, 2].map((key) => {
  return { key, image: `cards-${key}`, back: "card-back", columns: 10, rows: 6 };
});
export const SHEET_SIZE = 60;

export type CardSize = keyof typeof CARD_SCALES;

export function cardLook({ index }: Card, size: CardSize): Look {
  const sheet = at(SHEETS, Math.floor(index / SHEET_SIZE));
  return { id: `${size}-${index}`, form: "card", sheet, slot: index % SHEET_SIZE, scale: CARD_SCALES[size] };
}

export const IMAGES: readonly string[] = [MAP_LOOK]
  .concat(
    BOARD_LOOKS,
    SHIP_LOOKS,
    COLOURS.map((colour) => CUBE_LOOKS[colour]),
    TILES.map((tile) => tileOf(tile, 1)),
  )
  .map(({ id }) => id)
  .concat(
    PLACES.map((_place, place) => ownerImage(place)),
    SHEETS.map(({ image }) => image),
    [TRIBUTE_IMAGE, at(SHEETS, 0).back],
  );
