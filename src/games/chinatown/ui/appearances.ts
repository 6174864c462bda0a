// The images, and the pieces that are made of them.
import { type Appearance, at, recordOf, type Sheet, tileAppearance } from "tablewright";
import { BUSINESSES } from "../rules/data";
import type { Lot } from "../rules/map";
import { BOARD_HALVES, BOARD_SIZE, MAP, PLACES, RACK_TILE, SHOP_SIZE } from "./layout";

export const MAP_APPEARANCE = tileAppearance("map", MAP.width, MAP.depth);
export const YEAR_APPEARANCE = tileAppearance("year", 1.4, 1.4, true);
export const BOARD_APPEARANCES = PLACES.map(({ color }) =>
  BOARD_HALVES.map((depth, half) => tileAppearance(`board-${color}-${half + 1}`, BOARD_SIZE.width, depth)),
);
export const PLATE_APPEARANCES = PLACES.map(({ color }) => tileAppearance(`owner-${color}`, 2.2, 1.6));
export const SHOP_APPEARANCES = recordOf(BUSINESSES, (business) =>
  tileAppearance(`shop-${business}`, SHOP_SIZE, SHOP_SIZE),
);
export const RACK_APPEARANCES = recordOf(BUSINESSES, (business) =>
  tileAppearance(`shop-${business}`, RACK_TILE, RACK_TILE),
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

export function cardAppearance(lot: Lot): Appearance {
  const index = lot - 1;
  const sheet = at(SHEETS, Math.floor(index / CARDS_ON_A_SHEET));
  return { id: `lot-${lot}`, form: "card", sheet, slot: index % CARDS_ON_A_SHEET, scale: 1 };
}

export const IMAGES: readonly string[] = [MAP_APPEARANCE, YEAR_APPEARANCE]
  .concat(
    BOARD_APPEARANCES.flatMap((halves) => halves),
    PLATE_APPEARANCES,
    BUSINESSES.map((business) => SHOP_APPEARANCES[business]),
  )
  .map(({ id }) => id)
  .concat(
    SHEETS.map(({ image }) => image),
    [CARD_BACK],
  );
