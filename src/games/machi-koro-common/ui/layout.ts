// Where everything lies, for each party of players. The far side looks smaller, so its text is larger.
import {
  at,
  type Box,
  inside,
  type Party,
  type Place,
  type PlayerColor,
  rgb,
  type Seating,
} from "tablewright";
import { BOARD_DEPTH, BOARD_WIDTHS, type BoardLayout, boardLayout, type Shape } from "./board-layout";

export const TABLE_SIZE = { width: 69, depth: 42 };

/** TTS seats the host at White. */
export const SEAT_COLORS: readonly PlayerColor[] = ["White", "Red", "Yellow", "Green", "Blue"];
/** The places in the order in which their boards lie, from the left side round to the right. */
const LEFT_TO_RIGHT = [2, 1, 0, 4, 3];

const EDGE = 34.2;
const FAR = 20.7;
const NEAR_Z = -13.05;
const SIDE_Z = 2.65;
/** A hand zone's middle is this far outside the cloth. */
const HAND_GAP = 3.6;

/** The box between a left and a right edge, and a far and a near one. */
function span(left: number, right: number, far: number, near: number): Box {
  return { x: (left + right) / 2, z: (far + near) / 2, width: right - left, depth: far - near };
}

/** The dice tray, and the buttons to its right. */
export interface Station {
  tray: Box;
  caption: Box;
  /** The column has four rows. A row can be whole, or split into parts. */
  buttons: Box;
}

/** The part of the table that is not a player's board. */
interface Middle {
  market: Box;
  aid: Box;
  banner: Box | undefined;
  ledger: Box;
  ledgerLines: number;
  ledgerText: number;
  bank: Box;
  options: Box;
  menu: Box;
  station: Station;
}

export interface Layout extends Middle, Pick<Seating, "places" | "controls"> {
  boards: Partial<Record<number, BoardLayout>>;
}

export const AID = span(-EDGE, -15.6, FAR, 10.9);
export const SMALL_AID = span(-EDGE, -12.6, FAR, 17.4);
export const BANNER = span(-12, 12, FAR, 10.9);

/** With two or three players, all boards are at the near edge. */
function roomyMiddle(): Middle {
  return {
    market: span(-15.2, 15.2, FAR, -4.7),
    aid: AID,
    banner: span(15.6, EDGE, 18.2, 18.2 - (18.6 * BANNER.depth) / BANNER.width),
    ledger: span(-EDGE, -15.6, 10.4, -3.8),
    ledgerLines: 11,
    ledgerText: 0.8,
    bank: span(20.4, 29.4, 10, 7.4),
    options: span(15.6, 28.2, FAR, 18.5),
    menu: span(28.5, EDGE, FAR, 18.5),
    station: {
      tray: span(15.6, 23.4, 6.6, -1.6),
      caption: span(15.4, 23.6, -1.9, -3.8),
      buttons: span(23.8, EDGE, 6.8, -3.8),
    },
  };
}

/** With more, two boards lie beside the market, and the rest moves to the far corners. */
function crowdedMiddle(): Middle {
  return {
    market: span(-12.2, 12.2, 18.5, -5),
    aid: SMALL_AID,
    banner: undefined,
    ledger: span(-EDGE, -12.6, 17.2, 11.1),
    ledgerLines: 5,
    ledgerText: 0.88,
    bank: span(-12.2, -6, FAR, 18.7),
    options: span(-5.4, 6.6, FAR, 18.6),
    menu: span(6.8, 12.2, FAR, 18.6),
    station: {
      tray: span(12.8, 21, 20.3, 13.6),
      caption: span(12.5, 21.3, 13.3, 11.6),
      buttons: span(21.5, EDGE, FAR, 11.7),
    },
  };
}

/** The lobby has five boards, and its own things in the middle. The open options cover the far strip. */
export const LOBBY = {
  presets: span(-12, 12, 9.9, 0.3),
  menu: span(6, 12, 2.45, 0.3),
  start: span(-4.5, 4.5, -0.5, -3.4),
  underStart: span(-12, 12, -3.6, -4.9),
  decks: span(17.6, 29.2, FAR, 11.4),
  options: span(-EDGE, EDGE, FAR, 11.3),
};

interface Slot {
  x: number;
  isBeside: boolean;
  shape: Shape;
}

function slotsFor(players: number): Slot[] {
  const shape: Shape = players % 2 === 0 ? "wide" : "narrow";
  const outer = EDGE - BOARD_WIDTHS[shape] / 2;
  const near = (shape === "wide" ? [-outer, outer] : [-outer, 0, outer]).map((x): Slot => ({
    x,
    isBeside: false,
    shape,
  }));
  const beside = (side: number): Slot => ({
    x: side * (EDGE - BOARD_WIDTHS.narrow / 2),
    isBeside: true,
    shape: "narrow",
  });
  return players <= 3 ? near : [beside(-1)].concat(near, [beside(1)]);
}

/** A player sits at their board. A colour that has none watches from the far edge. */
function placeAt(place: number, slot: Slot | undefined): Place {
  const color = at(SEAT_COLORS, place);
  const [across, along] = [TABLE_SIZE.width / 2 + HAND_GAP, TABLE_SIZE.depth / 2 + HAND_GAP];
  if (slot === undefined)
    return { color, hand: { x: (LEFT_TO_RIGHT.indexOf(place) - 2) * 13, z: along }, facing: 180 };
  const side = slot.x < 0 ? -1 : 1;
  return slot.isBeside
    ? { color, hand: { x: side * across, z: SIDE_Z }, facing: 180 + side * 90 }
    : { color, hand: { x: slot.x, z: -along }, facing: 0 };
}

export const LOBBY_PLACES: readonly Place[] = (() => {
  const slots = slotsFor(SEAT_COLORS.length);
  return SEAT_COLORS.map((_color, place) => placeAt(place, slots[LEFT_TO_RIGHT.indexOf(place)]));
})();
export const LOBBY_CONTROLS: Seating["controls"] = { menu: LOBBY.menu, vote: LOBBY.presets };

function layoutFor(taken: readonly number[], isLobby: boolean): Layout {
  const slots = slotsFor(taken.length);
  const middle = taken.length <= 3 ? roomyMiddle() : crowdedMiddle();
  const boards: Layout["boards"] = {};
  taken.forEach((place, index) => {
    const { x, isBeside, shape } = at(slots, index);
    boards[place] = boardLayout(
      { x, z: isBeside ? SIDE_Z : NEAR_Z, width: BOARD_WIDTHS[shape], depth: BOARD_DEPTH },
      shape,
    );
  });
  // The vote takes the place of the ledger.
  const vote = inside(middle.ledger, 1, 0.2, middle.ledger.width - 2, 5.6);
  return {
    ...middle,
    boards,
    places: isLobby
      ? LOBBY_PLACES
      : SEAT_COLORS.map((_color, place) => placeAt(place, slots[taken.indexOf(place)])),
    controls: isLobby ? LOBBY_CONTROLS : { menu: middle.menu, vote },
  };
}

/** Each layout is computed when it is first drawn, which keeps that work out of the frame that loads the game. */
const layouts: Partial<Record<number, Layout>> = {};

export function layoutOf({ seats, view }: Party): Layout {
  if (view === undefined) return (layouts[0] ??= layoutFor(LEFT_TO_RIGHT, true));
  let party = 0;
  for (const { place } of seats) party += 2 ** place;
  const isTaken = (place: number): boolean => seats.some((seat) => seat.place === place);
  return (layouts[party] ??= layoutFor(
    LEFT_TO_RIGHT.filter((place) => isTaken(place)),
    false,
  ));
}

/** The board at a place. It must be taken, or the game must not have started. */
export function boardAt(party: Party, place: number): BoardLayout {
  const board = layoutOf(party).boards[place];
  if (board === undefined) throw `there is no board at place ${place}`;
  return board;
}

const BUTTON_GAP = 0.22;

/** A row of the buttons beside the dice, or one of its parts. A row that is split has two, unless it says more. */
type ButtonSpot = [row: number, part?: number, parts?: number];

/** No button appears where the one before it was pressed, so a double click cannot make two moves. */
// prettier-ignore
const BUTTON_SPOTS = {
  oneDie: [0, 0], twoDice: [0, 1], average1: [1, 0], average2: [1, 1], threeDice: [2, 0], average3: [2, 1],
  drop0: [0, 0, 3], drop1: [0, 1, 3], drop2: [0, 2, 3],
  accept: [1], plusTwo: [2, 0], reroll: [2, 1], pass: [3, 0], invest: [3, 1],
  cancel: [0], open: [1], closed: [2], waiting: [3], skip: [2], rematch: [1],
} satisfies Record<string, ButtonSpot>;

export type ButtonName = keyof typeof BUTTON_SPOTS;

export function buttonBox({ station: { buttons } }: Layout, name: ButtonName): Box {
  const spot: ButtonSpot = BUTTON_SPOTS[name];
  const [row, part] = spot;
  const parts = part === undefined ? 1 : (spot[2] ?? 2);
  const [pitch, across] = [(buttons.depth + BUTTON_GAP) / 4, (buttons.width + BUTTON_GAP) / parts];
  return inside(buttons, (part ?? 0) * across, row * pitch, across - BUTTON_GAP, pitch - BUTTON_GAP);
}

export const SEATING: Seating = {
  size: TABLE_SIZE,
  felt: rgb(0x1f5a52),
  places: LOBBY_PLACES,
  controls: LOBBY_CONTROLS,
  arranged: layoutOf,
};
