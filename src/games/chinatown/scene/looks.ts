// The images, and the pieces that are made of them.
import { at, recordOf } from "../../../engine/lists";
import type { Look, Rgba, Sheet } from "../../../table/scene";
import { rgb, tileLook } from "../../../table/widgets";
import { BUSINESSES } from "../rules/data";
import type { Lot } from "../rules/map";
import { BOARD_HALVES, BOARD_SIZE, MAP, PLACES, RACK_TILE, SHOP_SIZE } from "./layout";

export interface OwnerColors {
  main: number;
  dark: number;
  /** For text on a dark ground. */
  light: Rgba;
}

/** By place. */
export const OWNER_COLORS: readonly OwnerColors[] = [
  { main: 0xf1eef5, dark: 0x5c6074, light: rgb(0xffffff) },
  { main: 0xdb4038, dark: 0x7d2a2c, light: rgb(0xff9d94) },
  { main: 0xf2d01f, dark: 0x6f6222, light: rgb(0xffe866) },
  { main: 0x35a845, dark: 0x235c33, light: rgb(0x8ee69a) },
  { main: 0x2f83e6, dark: 0x244c82, light: rgb(0x9bcaff) },
  { main: 0x9b4fdb, dark: 0x553180, light: rgb(0xd9b0ff) },
];

export const MAP_LOOK = tileLook("map", MAP.width, MAP.depth);
export const YEAR_LOOK = tileLook("year", 1.4, 1.4, true);
export const BOARD_LOOKS = PLACES.map(({ color }) =>
  BOARD_HALVES.map((depth, half) => tileLook(`board-${color}-${half + 1}`, BOARD_SIZE.width, depth)),
);
export const PLATE_LOOKS = PLACES.map(({ color }) => tileLook(`owner-${color}`, 2.2, 1.6));
export const SHOP_LOOKS = recordOf(BUSINESSES, (business) =>
  tileLook(`shop-${business}`, SHOP_SIZE, SHOP_SIZE),
);
export const RACK_LOOKS = recordOf(BUSINESSES, (business) =>
  tileLook(`shop-${business}`, RACK_TILE, RACK_TILE),
);

export const CARD_BACK = "card-back";
export const CARDS_ON_A_SHEET = 45;
export const SHEETS: readonly Sheet[] = [1, 2].map((key) => ({
  key,
  image: `lots-${key}`,
  back: CARD_BACK,
  columns: 10,
  rows: 5,
}));

export function cardLook(lot: Lot): Look {
  const index = lot - 1;
  const sheet = at(SHEETS, Math.floor(index / CARDS_ON_A_SHEET));
  return { id: `lot-${lot}`, form: "card", sheet, slot: index % CARDS_ON_A_SHEET, scale: 1 };
}

export const IMAGES: readonly string[] = [MAP_LOOK, YEAR_LOOK]
  .concat(
    BOARD_LOOKS.flatMap((halves) => halves),
    PLATE_LOOKS,
    BUSINESSES.map((business) => SHOP_LOOKS[business]),
  )
  .map(({ id }) => id)
  .concat(
    SHEETS.map(({ image }) => image),
    [CARD_BACK],
  );
