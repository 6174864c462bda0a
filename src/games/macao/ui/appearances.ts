// The images, and the pieces that are made of them.
import { type Appearance, at, recordOf, type Sheet, tileAppearance } from "tablewright";
import { type Card, COLOURS } from "../data/types";
import { type Tile, TILES } from "../rules/components";
import { BOARD_SIZE, CUBE_SIZE } from "./board-layout";
import { CARD_SCALES, MAP, PLACES, SCALE, SHIP } from "./layout";

export const MAP_APPEARANCE = tileAppearance("map", MAP.width, MAP.depth);
export const BOARD_APPEARANCES = PLACES.map(({ color }) =>
  tileAppearance(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);
export const SHIP_APPEARANCES = PLACES.map(({ color }) =>
  tileAppearance(`ship-${color}`, SHIP * SCALE, SHIP * SCALE, true),
);
export const CUBE_APPEARANCES = recordOf(COLOURS, (colour) =>
  tileAppearance(`cube-${colour}`, CUBE_SIZE, CUBE_SIZE),
);
export const TRIBUTE_IMAGE = "tribute";

export function ownerImage(place: number): string {
  return `owner-${at(PLACES, place).color}`;
}

export function discAppearance(place: number, size: number): Appearance {
  return tileAppearance(ownerImage(place), size, size, true);
}

export function tileOf(tile: Tile, size: number): Appearance {
  return tileAppearance(`tile-${tile}`, size, size);
}

export const SHEETS: readonly Sheet[] = [1, 2].map((key) => {
  return { key, image: `cards-${key}`, back: "card-back", columns: 10, rows: 6 };
});
export const SHEET_SIZE = 60;

export type CardSize = keyof typeof CARD_SCALES;

export function cardAppearance({ index }: Card, size: CardSize): Appearance {
  const sheet = at(SHEETS, Math.floor(index / SHEET_SIZE));
  return { id: `${size}-${index}`, form: "card", sheet, slot: index % SHEET_SIZE, scale: CARD_SCALES[size] };
}

export const IMAGES: readonly string[] = [MAP_APPEARANCE]
  .concat(
    BOARD_APPEARANCES,
    SHIP_APPEARANCES,
    COLOURS.map((colour) => CUBE_APPEARANCES[colour]),
    TILES.map((tile) => tileOf(tile, 1)),
  )
  .map(({ id }) => id)
  .concat(
    PLACES.map((_place, place) => ownerImage(place)),
    SHEETS.map(({ image }) => image),
    [TRIBUTE_IMAGE, at(SHEETS, 0).back],
  );
