// The images, and the pieces that are made of them.
import { type Appearance, recordOf, type Sheet, tileAppearance } from "tablewright";
import { type Colour, COLOURS, SIDES } from "../data/types";
import { TILE_FACES } from "../rules/land";
import { BOARD_SIZE, CARD_SCALE, EMISSARY_SIZE, MAP, PLACES, SPACE_SIZE, SUPPLY_SIZE } from "./layout";

/** A kind of piece has one size on the map and another in a supply. */
export interface Sizes {
  onMap: Appearance;
  inSupply: Appearance;
}

function sizes(image: string, onMap: number, round: boolean): Sizes {
  return {
    onMap: tileAppearance(image, onMap, onMap, round),
    inSupply: tileAppearance(image, SUPPLY_SIZE, SUPPLY_SIZE, round),
  };
}

export const MAP_APPEARANCES = recordOf(SIDES, (side) => tileAppearance(`map-${side}`, MAP.width, MAP.depth));
export const BOARD_APPEARANCES = PLACES.map(({ color }) =>
  tileAppearance(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);
export const HOUSES = PLACES.map(({ color }) => sizes(`house-${color}`, SPACE_SIZE, false));
export const EMISSARIES = PLACES.map(({ color }) => sizes(`emissary-${color}`, EMISSARY_SIZE, true));
/** A fortification is larger than a space, so that its walls show around a house. */
export const FORTIFICATION = sizes("fortification", 1.4 * SPACE_SIZE, false);
export const TILES = recordOf(TILE_FACES, (face) => sizes(`tile-${face}`, 0.92 * SPACE_SIZE, true));
export const EMPEROR_APPEARANCE = tileAppearance("emperor", 1.6, 1.6, true);
export const SCORED_APPEARANCE = tileAppearance("scored", 0.62 * SPACE_SIZE, 0.62 * SPACE_SIZE, true);

export const CARD_SHEET: Sheet = { key: 1, image: "cards", back: "card-back", columns: 4, rows: 2 };
/** The deck is one card whose face shows the back, so that nothing on the table holds its order. */
export type CardFace = Colour | "deck";
export const CARD_FACES = (COLOURS as readonly CardFace[]).concat(["deck"]);

function cardAppearances(scale: number): Record<CardFace, Appearance> {
  return recordOf(CARD_FACES, (face, slot): Appearance => {
    return { id: `card-${face}`, form: "card", sheet: CARD_SHEET, slot, scale };
  });
}

export const HAND_CARDS = cardAppearances(1);
export const TABLE_CARDS = cardAppearances(CARD_SCALE);

export const IMAGES: readonly string[] = [
  MAP_APPEARANCES.A,
  MAP_APPEARANCES.B,
  EMPEROR_APPEARANCE,
  SCORED_APPEARANCE,
]
  .concat(
    BOARD_APPEARANCES,
    HOUSES.concat(
      EMISSARIES,
      [FORTIFICATION],
      TILE_FACES.map((face) => TILES[face]),
    ).map(({ onMap }) => onMap),
  )
  .map(({ id }) => id)
  .concat([CARD_SHEET.image, CARD_SHEET.back]);
