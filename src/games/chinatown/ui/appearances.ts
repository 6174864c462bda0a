// The images and models, and the pieces that are made of them.
import {
  type Appearance,
  at,
  CARD_DEPTH,
  type Model,
  ownerModels,
  type Sheet,
  tileAppearance,
} from "tablewright";
import { type Business, BUSINESSES } from "../rules/data";
import type { Lot } from "../rules/map";
import type { Asset, Board } from "../rules/packed";
import { BOARD_DEPTH, BOARD_WIDTHS, type Shape, WALLET } from "./board-layout";
import { LOT_SIZE, MAP, MARKET, SEATING } from "./layout";

export const MAP_APPEARANCE = tileAppearance("map", MAP.width, MAP.depth);
export const MARKET_APPEARANCE = tileAppearance("market", MARKET.width, MARKET.depth);
export const WALLET_APPEARANCE = tileAppearance("notes", WALLET.width, WALLET.depth);
export const SHAPES: readonly Shape[] = ["narrow", "wide"];

export function boardAppearance(place: number, shape: Shape): Appearance {
  return tileAppearance(
    `board-${shape}-${at(SEATING.places, place).color}`,
    BOARD_WIDTHS[shape],
    BOARD_DEPTH,
  );
}

export function shopImage(business: Business): string {
  return `shop-${business}`;
}

export const MARKER_HEIGHT = 0.06;
/** An owner's marker covers its lot, and has their shape cut out of it. */
export const MARKERS = ownerModels(SEATING.places.length, {
  name: "marker",
  width: LOT_SIZE,
  height: MARKER_HEIGHT,
  depth: LOT_SIZE,
  material: "plastic",
});
export const STAR: Model = { name: "star", width: 1.05, height: 0.2, depth: 1, material: "metal" };
export const LANTERN: Model = { name: "lantern", width: 1.2, height: 1, depth: 1.2, material: "wood" };
export const BAG_MODEL: Model = { name: "bag", width: 4, height: 3, depth: 3.6, material: "cardboard" };
export const GATE_MODEL: Model = { name: "gate", width: 6, height: 2.8, depth: 1.5, material: "wood" };
export const MODELS = MARKERS.concat([STAR, LANTERN, BAG_MODEL, GATE_MODEL]);

export const CARD_BACK = "card-back";
export const CARDS_ON_A_SHEET = 45;
export const LOT_SHEETS: readonly Sheet[] = [1, 2].map((key) => ({
  key,
  image: `lots-${key}`,
  back: CARD_BACK,
  columns: 10,
  rows: 5,
}));

export function cardAppearance(lot: Lot): Appearance {
  const index = lot - 1;
  const sheet = at(LOT_SHEETS, Math.floor(index / CARDS_ON_A_SHEET));
  return { id: `lot-${lot}`, form: "card", sheet, slot: index % CARDS_ON_A_SHEET, scale: 1 };
}

/** The things in an offer: each loose tile, each shop on its lot, an empty lot, and cash. */
export const THINGS: Sheet = { key: 3, image: "things", back: CARD_BACK, columns: 7, rows: 4, aspect: 1 };

function slotOf(asset: Asset, { shops }: Board): number {
  const kinds = BUSINESSES.length;
  if (asset.kind === "tile") return BUSINESSES.indexOf(asset.business);
  if (asset.kind === "cash") return 2 * kinds + 1;
  const shop = shops[asset.lot];
  return kinds + (shop === undefined ? kinds : BUSINESSES.indexOf(shop));
}

export function thingAppearance(asset: Asset, board: Board, size: number): Appearance {
  const slot = slotOf(asset, board);
  const id = `thing-${slot}@${Math.floor(100 * size)}`;
  return { id, form: "card", sheet: THINGS, slot, scale: size / CARD_DEPTH };
}

export const IMAGES: readonly string[] = [MAP_APPEARANCE, MARKET_APPEARANCE, WALLET_APPEARANCE]
  .concat(SHAPES.flatMap((shape) => SEATING.places.map((_place, place) => boardAppearance(place, shape))))
  .map(({ id }) => id)
  .concat(
    BUSINESSES.map((business) => shopImage(business)),
    LOT_SHEETS.map(({ image }) => image),
    [THINGS.image, CARD_BACK],
  );
