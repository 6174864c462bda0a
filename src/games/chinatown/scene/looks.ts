// The images, and the pieces that are made of them.
import { at, recordOf } from "../../../engine/lists";
import type { Look, Sheet } from "../../../table/scene";
import { tileLook } from "../../../table/widgets";
import { BUSINESSES } from "../rules/data";
import type { Lot } from "../rules/map";
import { BOARD_HALVES, BOARD_SIZE, MAP, PLACES, RACK_TILE, SHOP_SIZE } from "./layout";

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
