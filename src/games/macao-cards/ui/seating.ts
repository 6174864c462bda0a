// Where the players sit. They share the two long sides, in the order of play, and leave no gaps.
import {
  type Arranged,
  at,
  type Box,
  byParty,
  inside,
  type Party,
  type Place,
  PLACE_COLORS,
  type Point,
  range,
  rgb,
  type SeatBoxes,
} from "tablewright";
import { MAX_PLAYERS } from "../rules/state";
import { CLOTH, TABLE_CONTROLS } from "./layout";

const HAND_Z = CLOTH.depth / 2 + 2.3;
/** The hand zone of a place where nobody plays waits behind the others. */
const SPARE_Z = HAND_Z + 4.5;
const WIDEST_HAND = 22;
const HAND_GAP = 0.4;
export const TAG = { width: 14.4, depth: 2.2 };

/** The order runs clockwise, and its first player sits near the middle of the near side. Every hand faces the camera. */
function placeAt(place: number, order: number, players: number): Place {
  const near = Math.floor(players / 2);
  const slot = (order + (near > 2 ? 1 : 0)) % players;
  const isNear = slot < near;
  const inRow = isNear ? near : players - near;
  const pitch = Math.min(WIDEST_HAND, CLOTH.width / inRow);
  const column = isNear ? (inRow - 1) / 2 - slot : slot - near - (inRow - 1) / 2;
  const hand = { x: column * pitch, z: isNear ? -HAND_Z : HAND_Z };
  return { color: at(PLACE_COLORS, place), hand, facing: 0, handWidth: pitch - HAND_GAP };
}

const LOBBY_PLACES = range(MAX_PLAYERS).map((place) => placeAt(place, place, MAX_PLAYERS));

function spread(taken: readonly number[]): Arranged {
  const places = LOBBY_PLACES.map((free, place) =>
    taken.includes(place)
      ? placeAt(place, taken.filter((other) => other < place).length, taken.length)
      : { ...free, hand: { x: free.hand.x, z: free.hand.z > 0 ? SPARE_Z : -SPARE_Z } },
  );
  return { places, controls: TABLE_CONTROLS };
}

export const SEATING = {
  size: CLOTH,
  felt: rgb(0x14452f),
  places: LOBBY_PLACES,
  controls: TABLE_CONTROLS,
  arranged: byParty({ places: LOBBY_PLACES, controls: TABLE_CONTROLS }, spread),
};

export interface SeatLayout extends SeatBoxes {
  frame: Box;
  /** The card with the player's name. The rest lies on the cloth beside it. */
  tag: Box;
  token: Point;
  count: Box;
  note: Box;
  undo: Box;
  hint: Box;
  moveOn: Box;
  chips: Box;
  wins: Box;
  /** The hand is shown here once the game is over. */
  shown: Box;
}

function seatLayout({ x, z }: Point, isLobby: boolean): SeatLayout {
  const depth = isLobby ? 7.4 : 6;
  const isNear = z < 0;
  const frame = { x, z: ((CLOTH.depth - depth) / 2 - 0.2) * (isNear ? -1 : 1), width: TAG.width, depth };
  const tag = inside(frame, 0, 0, TAG.width, TAG.depth);
  const inRow = (left: number, width: number): Box => inside(frame, left, 2.3, width, 1.55);
  const inFoot = (left: number, width: number): Box =>
    isLobby ? inside(frame, left, 5.65, width, 1.75) : inside(frame, left, 3.9, width, 2.1);
  return {
    tag,
    token: inside(tag, 0.2, 0, 1.5, TAG.depth),
    name: inside(tag, 1.8, 0, 8.7, TAG.depth),
    handOver: inside(tag, 10.6, 0.04, 3.76, TAG.depth - 0.08),
    setup: inside(frame, 1.7, 2.35, 11, 3.15),
    frame,
    fillers: [inFoot(0, 6.4), inFoot(6.6, 7.8)],
    leave: inFoot(7.4, 7),
    count: inRow(0, 6),
    note: inRow(6, 8.4),
    undo: inFoot(0, 5),
    hint: inFoot(5.2, 5),
    moveOn: inFoot(0, 10.2),
    chips: inFoot(isLobby ? 0.4 : 10.6, 1.6),
    wins: inFoot(isLobby ? 2.4 : 12.6, 1.8),
    shown: inside(frame, 0, 2.4, TAG.width, 3.6),
  };
}

const layouts: Partial<Record<string, SeatLayout>> = {};

export function layoutAt(party: Party, place: number): SeatLayout {
  const { hand } = at(SEATING.arranged(party).places, place);
  const isLobby = party.view === undefined;
  const key = `${isLobby ? "lobby" : "play"}${hand.z > 0 ? "far" : "near"}${Math.floor(hand.x)}`;
  return (layouts[key] ??= seatLayout(hand, isLobby));
}
