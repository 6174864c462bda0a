// Where everything lies. The art reads these too, so a picture always fits what is put on it.
import { type Box, CARD_DEPTH, CARD_WIDTH, inside } from "tablewright";

export const CLOTH: Box = { x: 0, z: 0, width: 60, depth: 33 };
export const BAIZE_SIZE = { width: 59.8, depth: 32.8 };
/** The players sit on its two long sides, and the aids lie to its left and right. */
export const MIDDLE: Box = { x: 0, z: 0, width: 28, depth: 20.4 };
const LEFT: Box = { x: -21.8, z: 0, width: 14.8, depth: 17.4 };
/** It keeps clear of the table's edge, where a player's panel lies over it on the screen. */
const RIGHT: Box = { x: 18.8, z: 0, width: 9, depth: LEFT.depth };

export const HAND_SCALE = 1.25;
export const STOCK_SCALE = 2.2;
export const TOP_SCALE = 2.5;
const PILES_Z = 3.5;

function cardBox(x: number, scale: number): Box {
  return { x, z: PILES_Z, width: CARD_WIDTH * scale, depth: CARD_DEPTH * scale };
}

export const STOCK = cardBox(-10.2, STOCK_SCALE);
export const STOCK_SIZE: Box = { x: STOCK.x, z: -1, width: 7.4, depth: 1.3 };
export const RESHUFFLES: Box = { x: STOCK.x, z: 9, width: 7.8, depth: 2.4 };
export const TOP = cardBox(0, TOP_SCALE);
/** The arrows of the direction go round the pile. */
export const RING_BOX: Box = { x: 0, z: PILES_Z, width: 12.8, depth: 12.8 };
export const EFFECT: Box = { x: 10.3, z: PILES_Z, width: 7.4, depth: 7.2 };
export const EFFECT_TITLE = inside(EFFECT, 0.2, 0.3, 7, 1.3);
export const EFFECT_VALUE = inside(EFFECT, 0.2, 1.7, 7, 3.7);
export const EFFECT_NOTE = inside(EFFECT, 0.1, 5.6, 7.2, 1.3);

/** Each button has a slot of its own, so that a second click never lands on another. */
function slot(column: number, row: number): Box {
  return { x: 9.6 * column, z: -4.7 - 2.7 * row, width: 7.8, depth: 2.2 };
}

export const BUTTONS = {
  draw: slot(-1, 0),
  play: slot(0, 0),
  accept: slot(1, 0),
  pass: slot(-1, 1),
  macao: slot(0, 1),
  catch: slot(1, 1),
};
export const REMATCH: Box = { ...EFFECT, depth: 2.8 };

export const LOBBY: Box = { ...MIDDLE, width: 27.8, depth: LEFT.depth };
export const TURN_AID = inside(LEFT, 0, 0, LEFT.width, 6.9);
export const CARDS_AID = inside(LEFT, 0, 6.9, LEFT.width, 10.5);
export const HOUSE_AIDS = [0, 1, 2].map((row) => inside(RIGHT, 0, 4.3 * row, RIGHT.width, 4.3));
/** At the end it takes the place of the aid. */
export const STANDINGS: Box = { ...LEFT, width: 15.6 };
export const OPTIONS_LINE = inside(RIGHT, 0, 13.2, RIGHT.width, 2);
export const TABLE_CONTROLS = {
  menu: inside(RIGHT, 2, 15.4, 5, 2),
  // While it is open, it takes the place of the lower aid.
  vote: inside(CARDS_AID, 0, 1, CARDS_AID.width, 5.4),
};
