// From a piece to TTS's object data. The save writer and the running script share it.
import { fields } from "../engine/characters";
import { at } from "../engine/lists";
import { PLAYER_TINTS } from "../tts/colors";
import { DIE_FACES, DIE_SIZE } from "../tts/dice";
import type { ObjectData, Xyz } from "../tts/save";
import { HAND_DEPTH } from "./private-areas";
import type { Look, Piece } from "./scene";
import { BOARD_TOP, CARD_DEPTH, CARD_WIDTH, rgb } from "./widgets";

export const TABLE_TOP = 0.96;
/** How far above the table a label or a button lies, unless it says otherwise. */
export const DEFAULT_LABEL_LIFT = 0.3;

/** A card's origin is in its middle, so it floats this far above what it lies on, or half of it would be inside. */
const CARD_CLEARANCE = 0.08;

const UPRIGHT = 180;
const PLAIN_CARD_HEIGHT = 0.06;
/** Both light and dark labels keep a contrast of 3 to 1 on either of these. */
const PLAIN_BOARD = rgb(0x68748a);
const PLAIN_PIECE = rgb(0x8a6e4b);
const WIDEST_TOKEN = 6;
const HAND_HEIGHT = 6;
const MARK = "tablewright";

/** The address of each image, by its name. */
export type Addresses = Partial<Record<string, string>>;

/** A board carries labels of its own. Any other tile is a token. */
export function isBoard(look: Look): boolean {
  return look.form === "tile" && Math.max(look.width, look.depth) > WIDEST_TOKEN;
}

/** What a piece is made of. With its image lost it is a plain block, which still has its name and tooltip. */
export function usableLook(look: Look, addresses: Addresses): Look {
  const plain = (width: number, depth: number, height: number): Look => {
    return {
      id: `plain-${look.id}`,
      form: "block",
      width,
      depth,
      height,
      tint: isBoard(look) ? PLAIN_BOARD : PLAIN_PIECE,
    };
  };
  if (look.form === "tile" && addresses[look.image] === undefined)
    return plain(look.width, look.depth, BOARD_TOP);
  if (
    look.form === "card" &&
    (addresses[look.sheet.image] === undefined || addresses[look.sheet.back] === undefined)
  ) {
    return plain(CARD_WIDTH * look.scale, CARD_DEPTH * look.scale, PLAIN_CARD_HEIGHT);
  }
  return look;
}

/** From the underside of a piece up to its object's origin. */
function originHeight(look: Look): number {
  switch (look.form) {
    case "card":
      return CARD_CLEARANCE;
    case "tile":
      return 0;
    case "die":
      return look.size / 2;
    case "block":
      return look.height / 2;
    case "hand":
      return HAND_HEIGHT / 2;
  }
}

export function positionOf(piece: Piece, look: Look): Xyz {
  return { x: piece.x, y: TABLE_TOP + piece.lift + originHeight(look), z: piece.z };
}

export function rotationOf({ turn = 0, face }: Piece): Xyz {
  const y = (UPRIGHT + turn) % 360;
  if (face === undefined) return { x: 0, y, z: 0 };
  const { x, z } = at(DIE_FACES, face - 1);
  return { x, y, z };
}

export function scaleOf(look: Look): Xyz {
  switch (look.form) {
    case "card":
      return { x: look.scale, y: 1, z: look.scale };
    case "tile":
      // A tile is 2 deep at scale 1, and its width follows its image.
      return { x: look.depth / 2, y: 1, z: look.depth / 2 };
    case "die":
      return { x: look.size / DIE_SIZE, y: look.size / DIE_SIZE, z: look.size / DIE_SIZE };
    case "block":
      return { x: look.width, y: look.height, z: look.depth };
    case "hand":
      return { x: look.width, y: HAND_HEIGHT, z: HAND_DEPTH };
  }
}

function bodyOf(look: Look, addresses: Addresses): Omit<ObjectData, "Transform"> {
  switch (look.form) {
    case "card": {
      const { key, image, back, columns, rows } = look.sheet;
      const sheet = {
        FaceURL: addresses[image] ?? "",
        BackURL: addresses[back] ?? "",
        NumWidth: columns,
        NumHeight: rows,
      };
      return {
        Name: "Card",
        ColorDiffuse: { r: 0.713, g: 0.713, b: 0.713 },
        CardID: key * 100 + look.slot,
        CustomDeck: { [`${key}`]: { ...sheet, BackIsHidden: true, UniqueBack: false, Type: 0 } },
        SidewaysCard: false,
        HideWhenFaceDown: true,
      };
    }
    case "tile": {
      const CustomTile = { Type: look.round ? 2 : 0, Thickness: BOARD_TOP, Stackable: false, Stretch: true };
      const ImageURL = addresses[look.image] ?? "";
      const CustomImage = { ImageURL, ImageSecondaryURL: "", ImageScalar: 1, WidthScale: 0, CustomTile };
      return { Name: "Custom_Tile", ColorDiffuse: { r: 0.2, g: 0.18, b: 0.25 }, CustomImage };
    }
    case "die": {
      const RotationValues = DIE_FACES.map((Rotation, index) => ({ Value: `${index + 1}`, Rotation }));
      return { Name: "Die_6", ColorDiffuse: look.tint, MaterialIndex: 0, RotationValues };
    }
    case "block":
      return { Name: "BlockSquare", ColorDiffuse: look.tint };
    case "hand":
      return {
        Name: "HandTrigger",
        ColorDiffuse: { ...PLAYER_TINTS[look.color], a: 0 },
        FogColor: look.color,
      };
  }
}

export function objectData(piece: Piece, look: Look, addresses: Addresses): ObjectData {
  const position = positionOf(piece, look);
  const rotation = rotationOf(piece);
  const scale = scaleOf(look);
  const data = bodyOf(look, addresses) as ObjectData;
  // prettier-ignore
  data.Transform = {
    posX: position.x, posY: position.y, posZ: position.z,
    rotX: rotation.x, rotY: rotation.y, rotZ: rotation.z,
    scaleX: scale.x, scaleY: scale.y, scaleZ: scale.z,
  };
  data.Nickname = piece.name;
  data.Description = piece.tooltip;
  // GUIDs can change, so a piece is known again by its notes, which only the game master's seat sees.
  data.GMNotes = `${MARK} ${piece.key} ${look.id}`;
  data.Locked = piece.grip !== "loose";
  data.Tooltip = piece.name !== "";
  data.Hands = piece.heldBy !== undefined;
  data.Grid = false;
  data.Snap = false;
  data.Sticky = false;
  // Two dice are thrown together by drawing a box round them.
  data.DragSelectable = look.form === "die" && piece.grip === "loose";
  return data;
}

export interface Identity {
  key: string;
  lookId: string;
  /** A built keeper has the hash of its image, which an uploaded address no longer shows. */
  imageHash: string | undefined;
}

const HAND_CARD_NOTES = `${MARK} held.`;

/** Whether these are the notes of a card in a hand, or of a copy of one. */
export function isOfHandCard(notes: string): boolean {
  return notes.startsWith(HAND_CARD_NOTES);
}

/** Which piece an object is, if it is one of ours. */
export function identify(notes: string): Identity | undefined {
  if (!notes.startsWith(`${MARK} `)) return undefined;
  const [, key, lookId, imageHash] = fields(notes, " ");
  return key === undefined || lookId === undefined ? undefined : { key, lookId, imageHash };
}
