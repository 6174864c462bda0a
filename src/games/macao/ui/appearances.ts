// The images and models, and the pieces that are made of them.
import {
  type Appearance,
  at,
  type Box,
  CARD_DEPTH,
  type Model,
  ownerModels,
  recordOf,
  rgb,
  type Sheet,
  thickTile,
  tileAppearance,
} from "tablewright";
import { type Card, type Colour, COLOURS, MAX_PLAYERS } from "../data/types";
import { type Tile, TILES } from "../rules/components";
import { BOARD_DEPTH, BOARD_WIDTHS, ROSE_SIZE, type Shape, SHAPES, SMALL_CARD_ASPECT } from "./board-layout";
import { ACTIONS_AID, MAP, ROUND_AID, SCALE, SEATING, SHIP } from "./layout";

export const MAP_APPEARANCE = tileAppearance("map", MAP.width, MAP.depth);
export const AIDS = [ROUND_AID, ACTIONS_AID];
export const AID_APPEARANCES = AIDS.map(({ width, depth }, index) =>
  tileAppearance(`aid-${index + 1}`, width, depth),
);
export const TRIBUTE_IMAGE = "tribute";

export function boardAppearance(place: number, shape: Shape): Appearance {
  return tileAppearance(
    `board-${shape}-${at(SEATING.places, place).color}`,
    BOARD_WIDTHS[shape],
    BOARD_DEPTH,
  );
}

export const CUBE_TINTS = {
  red: 0xcf3a30,
  blue: 0x1f6fc4,
  green: 0x2c8a43,
  black: 0x26232b,
  gray: 0xb4b8bf,
  violet: 0x8746b8,
};
export const CUBE_HEIGHT = 0.4;
const CUBE_EDGES = recordOf(COLOURS, (colour) => rgb(CUBE_TINTS[colour]));

export function cubeImage(colour: Colour): string {
  return `cube-${colour}`;
}

/** A cube's top has its colour's sign, for those who cannot tell the colours apart. */
export function cubeAppearance(colour: Colour, size: number): Appearance {
  return thickTile(cubeImage(colour), size, CUBE_HEIGHT, CUBE_EDGES[colour]);
}

/** This one has a bare top, for a number to lie on. */
export function bareCube(colour: Colour, size: number): Appearance {
  return {
    id: `bare-${colour}`,
    form: "block",
    width: size,
    depth: size,
    height: CUBE_HEIGHT,
    tint: CUBE_EDGES[colour],
  };
}

export function tileImage(tile: Tile): string {
  return `tile-${tile}`;
}

export const TILE_THICKNESS = 0.15;

export function tileOf(tile: Tile, size: number): Appearance {
  return thickTile(tileImage(tile), size, TILE_THICKNESS);
}

export const SHIP_HEIGHT = 0.9;
export const SHIPS = ownerModels(MAX_PLAYERS, {
  name: "ship",
  width: 1.2 * SHIP * SCALE,
  height: SHIP_HEIGHT,
  depth: 0.8 * SHIP * SCALE,
  material: "wood",
});
/** A token is its owner's shape. */
export const TOKEN_HEIGHT = 0.16;
export const TOKENS = ownerModels(MAX_PLAYERS, {
  name: "token",
  width: 1,
  height: TOKEN_HEIGHT,
  depth: 1,
  material: "wood",
});
export const ROSE: Model = {
  name: "rose",
  width: ROSE_SIZE,
  height: 0.3,
  depth: ROSE_SIZE,
  material: "wood",
};
export const COIN: Model = { name: "coin", width: 1.1, height: 0.17, depth: 1.1, material: "metal" };
export const MODELS = SHIPS.concat(TOKENS, [ROSE, COIN]);

export const SHEET_SIZE = 60;

function sheets(name: string, firstKey: number, aspect?: number): Sheet[] {
  return [0, 1].map((index) => ({
    key: firstKey + index,
    image: `${name}-${index + 1}`,
    back: "card-back",
    columns: 10,
    rows: 6,
    aspect,
  }));
}

export const SHEETS = sheets("cards", 1);
export const SMALL_SHEETS = sheets("small-cards", 3, SMALL_CARD_ASPECT);

/** A card fills its box. In one that is wider than deep, it shows its small face. */
export function cardAppearance({ index }: Card, { width, depth }: Box): Appearance {
  const sheet = at(width > depth ? SMALL_SHEETS : SHEETS, Math.floor(index / SHEET_SIZE));
  return {
    id: `card-${index}@${Math.floor(100 * depth)}`,
    form: "card",
    sheet,
    slot: index % SHEET_SIZE,
    scale: depth / CARD_DEPTH,
  };
}

export const IMAGES: readonly string[] = [MAP_APPEARANCE]
  .concat(
    AID_APPEARANCES,
    SHAPES.flatMap((shape) => SEATING.places.map((_place, place) => boardAppearance(place, shape))),
  )
  .map(({ id }) => id)
  .concat(
    COLOURS.map((colour) => cubeImage(colour)),
    TILES.map((tile) => tileImage(tile)),
    SHEETS.concat(SMALL_SHEETS).map(({ image }) => image),
    [TRIBUTE_IMAGE, at(SHEETS, 0).back],
  );
