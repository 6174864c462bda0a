// The images, and the pieces that are made of them.
import { recordOf } from "../../../engine/lists";
import type { Look, Sheet } from "../../../table/scene";
import { tileLook } from "../../../table/widgets";
import { type Colour, COLOURS, SIDES } from "../data/types";
import { TILE_FACES } from "../rules/types";
import { BOARD_SIZE, CARD_SCALE, EMISSARY_SIZE, MAP, PLACES, SPACE_SIZE, SUPPLY_SIZE } from "./layout";

/** A kind of piece, as it lies on the map and in a supply. */
export interface Sizes {
  onMap: Look;
  inSupply: Look;
}

function sizes(image: string, onMap: number, round: boolean): Sizes {
  return {
    onMap: tileLook(image, onMap, onMap, round),
    inSupply: tileLook(image, SUPPLY_SIZE, SUPPLY_SIZE, round),
  };
}

export const MAP_LOOKS = recordOf(SIDES, (side) => tileLook(`map-${side}`, MAP.width, MAP.depth));
export const BOARD_LOOKS = PLACES.map(({ color }) =>
  tileLook(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);
export const HOUSES = PLACES.map(({ color }) => sizes(`house-${color}`, SPACE_SIZE, false));
export const EMISSARIES = PLACES.map(({ color }) => sizes(`emissary-${color}`, EMISSARY_SIZE, true));
/** Its walls show around a house. */
export const FORTIFICATION = sizes("fortification", 1.4 * SPACE_SIZE, false);
export const TILES = recordOf(TILE_FACES, (face) => sizes(`tile-${face}`, 0.92 * SPACE_SIZE, true));
export const EMPEROR_LOOK = tileLook("emperor", 1.6, 1.6, true);
export const SCORED_LOOK = tileLook("scored", 0.62 * SPACE_SIZE, 0.62 * SPACE_SIZE, true);

export const CARD_SHEET: Sheet = { key: 1, image: "cards", back: "card-back", columns: 4, rows: 2 };
/** The deck is one card whose face shows the back, so that nothing on the table holds its order. */
export type CardFace = Colour | "deck";
export const CARD_FACES = (COLOURS as readonly CardFace[]).concat(["deck"]);

function cardLooks(scale: number): Record<CardFace, Look> {
  return recordOf(CARD_FACES, (face, slot): Look => {
    return { id: `card-${face}`, form: "card", sheet: CARD_SHEET, slot, scale };
  });
}

export const HAND_CARDS = cardLooks(1);
export const TABLE_CARDS = cardLooks(CARD_SCALE);

export const IMAGES: readonly string[] = [MAP_LOOKS.A, MAP_LOOKS.B, EMPEROR_LOOK, SCORED_LOOK]
  .concat(
    BOARD_LOOKS,
    HOUSES.concat(
      EMISSARIES,
      [FORTIFICATION],
      TILE_FACES.map((face) => TILES[face]),
    ).map(({ onMap }) => onMap),
  )
  .map(({ id }) => id)
  .concat([CARD_SHEET.image, CARD_SHEET.back]);
