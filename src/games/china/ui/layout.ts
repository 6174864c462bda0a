// Where everything lies. The art reads these too, so a picture always fits what is put on it.
import {
  at,
  type Box,
  CARD_DEPTH,
  CARD_WIDTH,
  inside,
  most,
  placesInRow,
  type Point,
  type SeatBoxes,
} from "tablewright";
import { BOARD } from "../data/board";
import { MAX_PLAYERS, type Rectangle, type Region, type Spot } from "../data/types";

export const TABLE_SIZE = { width: 88, depth: 49.6 };
export const MAP: Box = { x: 0, z: 4.6, width: 51.2, depth: 39.6 };
export const LEFT_PANEL: Box = { x: -34.8, z: MAP.z, width: 17.6, depth: MAP.depth };
export const RIGHT_PANEL: Box = { ...LEFT_PANEL, x: 34.8 };

export const TITLE = inside(MAP, 0, 0, 9.6, 3.2);
export const HEADLINE = inside(MAP, 10, 0.35, 40.6, 1.6);
export const PROMPT = inside(MAP, 10, 1.9, 40.6, 1.1);
/** The board's canvas is fitted into this. */
const COUNTRY = inside(MAP, 0.4, 3.25, 50.4, 36);

/** World units in one unit of board.json. */
export const SCALE = Math.min(COUNTRY.width / BOARD.size.width, COUNTRY.depth / BOARD.size.height);
export const CORNER: Point = {
  x: COUNTRY.x - (SCALE * BOARD.size.width) / 2,
  z: COUNTRY.z + (SCALE * BOARD.size.height) / 2,
};

export function squareAt({ x, y }: Spot, size: number): Box {
  return { x: CORNER.x + x * SCALE, z: CORNER.z - y * SCALE, width: size, depth: size };
}

export function boxAt(rectangle: Rectangle): Box {
  return { ...squareAt(rectangle, rectangle.width * SCALE), depth: rectangle.height * SCALE };
}

export const SPACE_SIZE = 2 * BOARD.radius.space * SCALE;
export const SEAT_SIZE = 2 * BOARD.radius.seat * SCALE;
export const TAG_SIZE = 2 * BOARD.radius.allianceTag * SCALE;

/** Emissaries stand in a ring, and with more than six one stands in its middle. */
const ringOf = (capacity: number): number => (capacity > 6 ? capacity - 1 : capacity);
const WIDEST_GAP = Math.sin(
  Math.PI / Math.max(5, most(BOARD.regions.map(({ spaces }) => ringOf(spaces.length)))),
);
export const EMISSARY_SIZE = (1.08 * SEAT_SIZE * WIDEST_GAP) / (1 + WIDEST_GAP);

export function emissarySpot({ seat, spaces }: Region, index: number): Point {
  const { x, z } = squareAt(seat, 0);
  const ring = ringOf(spaces.length);
  const radius =
    index < ring ? EMISSARY_SIZE / 2 / Math.max(WIDEST_GAP, Math.sin(Math.PI / Math.max(5, ring))) : 0;
  const angle = (2 * Math.PI * index) / ring;
  return { x: x + radius * Math.sin(angle), z: z + radius * Math.cos(angle) };
}

/** Emissaries touch their neighbours, and would flicker at one height. No two neighbours get the same level. */
export function emissaryLevel({ spaces }: Region, index: number): number {
  const ring = ringOf(spaces.length);
  if (index >= ring) return 3;
  return index === ring - 1 ? 2 : index % 2;
}

export const CARD_SCALE = 1.75;
export const TURN_HELP = inside(LEFT_PANEL, 0, 0, LEFT_PANEL.width, 19);

/** A card on the left panel has a strip above it for its name and one below it for its button. */
export interface CardPlace {
  above: Box;
  card: Box;
  below: Box;
}

function cardPlace(column: number, top: number, wide: number): CardPlace {
  const [width, depth] = [CARD_WIDTH * CARD_SCALE, CARD_DEPTH * CARD_SCALE];
  const left = 0.65 + column * 4.15;
  return {
    above: inside(LEFT_PANEL, left - (wide - width) / 2, top, wide, 1),
    card: inside(LEFT_PANEL, left, top + 1.1, width, depth),
    below: inside(LEFT_PANEL, left, top + 1.35 + depth, width, 1.4),
  };
}

export const DECK = cardPlace(0.5, 21.4, 7.6);
export const DISCARDS = cardPlace(2.5, 21.4, 7.6);
export const DISPLAY = [0, 1, 2, 3].map((slot) => cardPlace(slot, 30.5, 4));
export const DISPLAY_TITLE = inside(LEFT_PANEL, 0.6, 30.5, LEFT_PANEL.width - 1.2, 1);
export const ROUND_LINE = inside(LEFT_PANEL, 0.6, 19.9, LEFT_PANEL.width - 1.2, 1.1);

export const SHEET = inside(RIGHT_PANEL, 0, 0, RIGHT_PANEL.width, 17.2);
export const SCORING_HELP = inside(RIGHT_PANEL, 0, 17.2, RIGHT_PANEL.width, 11);
export const OPTIONS_PANEL = inside(RIGHT_PANEL, 0, 0.5, RIGHT_PANEL.width, 6.2);
export const TABLE_CONTROLS = {
  tools: inside(RIGHT_PANEL, 11.4, 28.7, 5.6, 10.3),
  vote: inside(RIGHT_PANEL, 3, 28.7, 5.6, 10.3),
};
export const START = inside(RIGHT_PANEL, 2, 34, 7.6, 2.4);
export const REMATCH = inside(RIGHT_PANEL, 2, 36.6, 7.6, 2.4);

export const BOARD_SIZE = { width: 17.1, depth: 8.8 };
export const PLACES = placesInRow(MAX_PLAYERS, 17.5, -26.9);
export const SUPPLY_SIZE = 2;

/** A kind of piece in a player's supply, and the strip under it. */
export interface Stock {
  piece: Box;
  strip: Box;
}

export interface BoardLayout extends SeatBoxes {
  board: Box;
  marker: Box;
  emperor: Box;
  /** The stocks are houses, emissaries, fortifications and bonus tiles, in that order. */
  stocks: Stock[];
  score: Box;
  points: Box;
  /** The slots hold Exchange or Pass, Fortify, Done, and Move on, in that order. */
  actions: Box[];
}

export function boardLayout(board: Box): BoardLayout {
  return {
    board,
    marker: inside(board, 0.4, 0.4, 1.6, 1.6),
    name: inside(board, 2.2, 0.45, 10.3, 1.5),
    emperor: inside(board, 12.65, 0.4, 1.6, 1.6),
    handOver: inside(board, 14.45, 0.65, 2.2, 1.1),
    stocks: [0, 1, 2, 3].map((index) => ({
      piece: inside(board, 1.05 + index * 3, 2.75, SUPPLY_SIZE, SUPPLY_SIZE),
      strip: inside(board, 0.6 + index * 3, 4.95, 2.9, 1.1),
    })),
    score: inside(board, 12.8, 2.6, 3.8, 2.4),
    points: inside(board, 12.8, 4.95, 3.8, 1.1),
    setup: inside(board, 3.05, 3, 11, 2.8),
    fillers: [inside(board, 0.55, 6.7, 5, 1.5), inside(board, 5.75, 6.7, 6.7, 1.5)],
    leave: inside(board, 12.7, 6.7, 3.85, 1.5),
    actions: [0, 1, 2, 3].map((index) => inside(board, 0.55 + index * 4.05, 6.7, 3.85, 1.5)),
  };
}

const boards: Partial<Record<number, BoardLayout>> = {};

export function boardAt(place: number): BoardLayout {
  return (boards[place] ??= boardLayout({ x: at(PLACES, place).hand.x, z: -20, ...BOARD_SIZE }));
}
