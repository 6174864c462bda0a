// The images and models, and the pieces that are made of them.
import {
  type Appearance,
  at,
  type Model,
  ownerModels,
  recordOf,
  rgb,
  type Sheet,
  tileAppearance,
} from "tablewright";
import { type Colour, COLOURS, MAX_PLAYERS, SIDES } from "../data/types";
import { TILE_FACES } from "../rules/land";
import { BOARD_DEPTH, BOARD_WIDTHS, type Shape, SHAPES } from "./board-layout";
import {
  AID_HALVES,
  CARD_SCALE,
  EMISSARY_SIZE,
  HOUSE_SIZE,
  MAP,
  SEATING,
  SPACE_BUTTON,
  SPACE_SIZE,
  TAG_SIZE,
} from "./layout";

export const MAP_APPEARANCES = recordOf(SIDES, (side) => tileAppearance(`map-${side}`, MAP.width, MAP.depth));
export const AID_APPEARANCES = AID_HALVES.map(({ width, depth }, half) =>
  tileAppearance(`aid-${half + 1}`, width, depth),
);
export const TILES = recordOf(TILE_FACES, (face) =>
  tileAppearance(`tile-${face}`, SPACE_SIZE, SPACE_SIZE, true),
);
export const SCORED_APPEARANCE = tileAppearance("scored", 0.75 * SPACE_SIZE, 0.75 * SPACE_SIZE, true);

export function boardAppearance(place: number, shape: Shape): Appearance {
  return tileAppearance(
    `board-${shape}-${at(SEATING.places, place).color}`,
    BOARD_WIDTHS[shape],
    BOARD_DEPTH,
  );
}

function wooden(name: string, width: number, height: number, depth = width): Model {
  return { name, width, height, depth, material: "wood" };
}

export const HOUSES = ownerModels(MAX_PLAYERS, wooden("house", HOUSE_SIZE, 1, 0.85 * HOUSE_SIZE));
/** It must not be nearly a unit cube, or the table could not tell that its file is missing. */
export const EMISSARIES = ownerModels(MAX_PLAYERS, wooden("emissary", EMISSARY_SIZE, 1.22));
/** A token is its owner's shape. It marks their score, and what they lead. */
export const TOKENS = ownerModels(MAX_PLAYERS, wooden("token", 1.15, 0.18));
export const WALL = wooden("wall", SPACE_BUTTON, 0.35);
export const STONE = rgb(0x8f8a86);
/** It frames the number of an alliance that nobody holds. */
export const TAG_FRAME = wooden("tag", 1.6 * TAG_SIZE, 0.05);
export const EMPEROR: Model = { name: "emperor", width: 1.3, height: 1, depth: 1.3, material: "metal" };
export const MODELS = HOUSES.concat(EMISSARIES, TOKENS, [WALL, TAG_FRAME, EMPEROR]);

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

export const IMAGES: readonly string[] = [MAP_APPEARANCES.A, MAP_APPEARANCES.B, SCORED_APPEARANCE]
  .concat(
    AID_APPEARANCES,
    SHAPES.flatMap((shape) => SEATING.places.map((_place, place) => boardAppearance(place, shape))),
    TILE_FACES.map((face) => TILES[face]),
  )
  .map(({ id }) => id)
  .concat([CARD_SHEET.image, CARD_SHEET.back]);
