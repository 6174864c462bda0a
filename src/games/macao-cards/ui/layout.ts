// Where everything lies. The art reads these too, so a picture always fits what is put on it.
import {
  at,
  type Box,
  CARD_DEPTH,
  CARD_WIDTH,
  inside,
  type Place,
  PLACE_COLORS,
  type SeatBoxes,
} from "tablewright";

export const TABLE_SIZE = { width: 72, depth: 36 };
export const BOARD_SIZE = { width: 17.4, depth: 6.4 };

/** Each place has a column and a flag for the far side. They are listed clockwise round the table. */
// prettier-ignore
const RING: readonly (readonly [number, boolean])[] = [
  [0.5, false], [-0.5, false], [-1.5, false], [-1.5, true], [-0.5, true], [0.5, true], [1.5, true], [1.5, false],
];

/** The far hands face the same way as the near ones, since every player's camera does. */
export const PLACES: readonly Place[] = RING.map(([column, isFar], place) => ({
  color: at(PLACE_COLORS, place),
  hand: { x: column * 17.8, z: isFar ? 20.2 : -20.2 },
  facing: 0,
  handWidth: BOARD_SIZE.width,
}));

export const MAT: Box = { x: -1.6, z: 0, width: 30, depth: 21.6 };
export const LEFT_PANEL: Box = { x: -26.2, z: 0, width: 18.4, depth: MAT.depth };
/** In a game its right half is left free, since a player's panel lies over it on the screen. */
export const RIGHT_PANEL: Box = { x: 24.6, z: 0, width: 21.6, depth: MAT.depth };

export const HEADLINE = inside(MAT, 1, 0.6, 28, 1.7);
export const PROMPT = inside(MAT, 1, 2.3, 28, 1.1);

export const HAND_SCALE = 1.25;
export const STOCK_SCALE = 2;
export const TOP_SCALE = 2.7;
const MIDDLE = 0.9;

function cardBox(x: number, scale: number): Box {
  return { x: MAT.x + x, z: MIDDLE, width: CARD_WIDTH * scale, depth: CARD_DEPTH * scale };
}

export const STOCK = cardBox(-10.4, STOCK_SCALE);
export const STOCK_SIZE: Box = { x: STOCK.x, z: 5, width: 7.4, depth: 1.1 };
export const RESHUFFLES: Box = { ...STOCK_SIZE, z: -3.2 };
export const TOP = cardBox(0, TOP_SCALE);
/** The arrows of the direction go round the pile. */
export const RING_BOX: Box = { x: MAT.x, z: MIDDLE, width: 12.6, depth: 12.6 };
export const EFFECT: Box = { x: MAT.x + 10.6, z: MIDDLE, width: 6.8, depth: 6.8 };
export const EFFECT_TITLE = inside(EFFECT, 0.3, 0.35, 6.2, 1.2);
export const EFFECT_VALUE = inside(EFFECT, 0.3, 1.6, 6.2, 3.6);
export const EFFECT_NOTE = inside(EFFECT, 0.3, 5.3, 6.2, 1.1);

/** Each button has a slot of its own, so that a second click never lands on another. */
export const BUTTONS = {
  draw: inside(MAT, 1.2, 16.5, 6.8, 1.9),
  play: inside(MAT, 11.6, 16.5, 6.8, 1.9),
  accept: inside(MAT, 22.2, 16.5, 6.8, 1.9),
  pass: inside(MAT, 1.2, 18.8, 6.8, 1.9),
  macao: inside(MAT, 11.6, 18.8, 6.8, 1.9),
  catch: inside(MAT, 22.2, 18.8, 6.8, 1.9),
};
export const START = inside(MAT, 10, 16.8, 10, 3);
export const REMATCH: Box = { ...EFFECT, depth: 2.6 };
export const TITLE = inside(MAT, 2, 6, 26, 6);

export const TABLE_CONTROLS = {
  tools: inside(LEFT_PANEL, 0.6, 0.7, 4.4, 11.4),
  vote: inside(LEFT_PANEL, 0.6, 14.4, 4.4, 12),
};
export const HELP = inside(LEFT_PANEL, 4.7, 0, 13.9, LEFT_PANEL.depth);
export const STANDINGS = inside(RIGHT_PANEL, 0.3, 0.3, 11.6, 21);
export const LOBBY_STANDINGS = inside(LEFT_PANEL, 6.2, 0.3, 11.6, 21);
export const OPTIONS_PANEL = inside(RIGHT_PANEL, 0, 0.4, RIGHT_PANEL.width, 6.4);
export const LOBBY_HELP = inside(RIGHT_PANEL, 0, 7, RIGHT_PANEL.width, 14);

export const SHOWN_SCALE = 1.1;

export interface BoardLayout extends SeatBoxes {
  board: Box;
  marker: Box;
  back: Box;
  count: Box;
  note: Box;
  moveOn: Box;
  /** The hand is shown here once the game is over. */
  shown: Box;
}

export function boardLayout(board: Box): BoardLayout {
  return {
    board,
    marker: inside(board, 0.4, 0.4, 1.6, 1.6),
    name: inside(board, 2.2, 0.45, 12.3, 1.5),
    handOver: inside(board, 14.75, 0.65, 2.2, 1.1),
    setup: inside(board, 0.7, 2.7, 8.2, 3.1),
    fillers: [inside(board, 9.6, 2.7, 7.1, 1.4), inside(board, 9.6, 4.4, 7.1, 1.4)],
    leave: inside(board, 11.3, 3.5, 5, 1.5),
    back: inside(board, 0.8, 2.5, CARD_WIDTH * SHOWN_SCALE, CARD_DEPTH * SHOWN_SCALE),
    count: inside(board, 3.5, 2.7, 7, 3),
    note: inside(board, 10.8, 2.6, 6, 1.6),
    moveOn: inside(board, 11.3, 4.4, 5, 1.4),
    shown: inside(board, 0.6, 2.4, 16.2, 3.6),
  };
}

const boards: Partial<Record<number, BoardLayout>> = {};

export function boardAt(place: number): BoardLayout {
  const { x, z } = at(PLACES, place).hand;
  return (boards[place] ??= boardLayout({ x, z: z > 0 ? 14.4 : -14.4, ...BOARD_SIZE }));
}
