// Where everything lies. The art reads these too, so a picture always fits what is put on it.
import { type Box, CARD_DEPTH, CARD_WIDTH, inside, most, type Point, rgb, seatsInRow } from "tablewright";
import { BOARD } from "../data/board";
import { MAX_PLAYERS, type Rectangle, type Region, type Spot } from "../data/types";

export const MAP: Box = { x: -2, z: 3.4, width: 44.4, depth: 32.2 };
/** The cards lie on the cloth to the left of the map. */
export const CARDS: Box = { x: -30.1, z: MAP.z, width: 11, depth: MAP.depth };
const RIGHT: Box = { x: 28.1, z: MAP.z, width: 15.2, depth: MAP.depth };

/** The scoring track runs round the map, and the board's canvas is fitted inside it. */
export const TRACK_WIDTH = 1.25;
const COUNTRY = inside(
  MAP,
  TRACK_WIDTH,
  TRACK_WIDTH,
  MAP.width - 2 * TRACK_WIDTH,
  MAP.depth - 2 * TRACK_WIDTH,
);
const TRACK = { across: 30, down: 20 };
export const TRACK_LENGTH = 2 * (TRACK.across + TRACK.down);

/** The track starts at the near left corner, and runs clockwise. */
export function trackSpot(points: number): Point {
  const { across, down } = TRACK;
  const step = points % TRACK_LENGTH;
  const between = (from: number, length: number): number => Math.min(1, Math.max(0, (step - from) / length));
  const right = between(down, across) - between(2 * down + across, across);
  const up = between(0, down) - between(down + across, down);
  return {
    x: MAP.x + (right - 0.5) * (MAP.width - TRACK_WIDTH),
    z: MAP.z + (up - 0.5) * (MAP.depth - TRACK_WIDTH),
  };
}

/** World units in one unit of board.json. */
export const SCALE = Math.min(COUNTRY.width / BOARD.size.width, COUNTRY.depth / BOARD.size.height);
export const CORNER: Point = {
  x: COUNTRY.x - (SCALE * BOARD.size.width) / 2,
  z: COUNTRY.z + (SCALE * BOARD.size.height) / 2,
};

/** Where the canvas of board.json lies. */
export const BOARD_AREA: Box = {
  ...COUNTRY,
  width: SCALE * BOARD.size.width,
  depth: SCALE * BOARD.size.height,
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
/** A house, and the button over a space, are larger than the printed space. */
export const HOUSE_SIZE = 1.25 * SPACE_SIZE;
export const SPACE_BUTTON = 1.44 * SPACE_SIZE;

/** Emissaries stand in a ring, and with more than six one stands in its middle. */
const ringOf = (capacity: number): number => (capacity > 6 ? capacity - 1 : capacity);
const WIDEST_GAP = Math.sin(
  Math.PI / Math.max(5, most(BOARD.regions.map(({ spaces }) => ringOf(spaces.length)))),
);
export const EMISSARY_SIZE = (1.3 * SEAT_SIZE * WIDEST_GAP) / (1 + WIDEST_GAP);

export function emissarySpot({ seat, spaces }: Region, index: number): Point {
  const { x, z } = squareAt(seat, 0);
  const ring = ringOf(spaces.length);
  const radius =
    index < ring ? EMISSARY_SIZE / 2 / Math.max(WIDEST_GAP, Math.sin(Math.PI / Math.max(5, ring))) : 0;
  const angle = (2 * Math.PI * index) / ring;
  return { x: x + radius * Math.sin(angle), z: z - radius * Math.cos(angle) };
}

/** Emissaries that touch would flicker at one height, so no two neighbours get the same level. */
export function emissaryLevel({ spaces }: Region, index: number): number {
  const ring = ringOf(spaces.length);
  if (index >= ring) return 3;
  return index === ring - 1 ? 2 : index % 2;
}

export const CARD_SCALE = 1.85;

function cardAt(column: number, top: number): Box {
  const width = CARD_WIDTH * CARD_SCALE;
  return inside(CARDS, (0.25 + column / 2) * CARDS.width - width / 2, top, width, CARD_DEPTH * CARD_SCALE);
}

export const ROUND_LINE = inside(CARDS, -0.3, 0.1, CARDS.width + 0.6, 1.4);
export const DECK = cardAt(0, 2.1);
export const DISCARDS = cardAt(1, 2.1);
export const DISPLAY = [0, 1, 2, 3].map((slot) => cardAt(slot % 2, 10.3 + 6.1 * Math.floor(slot / 2)));

export function captionUnder({ x, z, depth }: Box): Box {
  return { x, z: z - depth / 2 - 0.85, width: CARDS.width / 2, depth: 1.3 };
}

/** The rows hold Exchange or Pass, Fortify, Done, and Move on, in that order. */
export const ACTIONS = [0, 1, 2, 3].map((row) =>
  inside(CARDS, 0.8, 22.9 + 2.3 * row, CARDS.width - 1.6, 2.05),
);

export const AID = inside(RIGHT, 0, 0, RIGHT.width, 24.9);
/** We have not confirmed how TTS sizes a tile that is deeper than wide, so the aid is two tiles. */
export const AID_HALVES = [0, 1].map((half) =>
  inside(AID, 0, (half * AID.depth) / 2, AID.width, AID.depth / 2),
);
export const LOBBY = inside(MAP, 6.7, 12.4, 31, 17.6);
export const OPTIONS_LINE = inside(RIGHT, 0, 30.2, 9.8, 1.8);
export const REMATCH = inside(CARDS, 0.8, 27.5, CARDS.width - 1.6, 3);

export const SEATING = seatsInRow(MAX_PLAYERS, {
  size: { width: 72, depth: 39.4 },
  felt: rgb(0x24454c),
  controls: { menu: inside(RIGHT, 10, 30.2, 5, 1.8), vote: inside(RIGHT, 0.6, 25, 14, 5) },
});
