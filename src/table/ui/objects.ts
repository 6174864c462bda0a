// From a piece to TTS's object data. The save writer and the running script share it.
import { fields } from "../../engine/characters";
import { at } from "../../engine/lists";
import { PLAYER_TINTS } from "../../tts/colors";
import { DIE_FACES, DIE_SIZE } from "../../tts/dice";
import type { ObjectData, Xyz } from "../../tts/save";
import type { Appearance, Model, Piece } from "./pieces";
import { HAND_DEPTH } from "./private-areas";
import { BOARD_TOP, CARD_DEPTH, cardWidthOf, rgb } from "./widgets";

export const TABLE_TOP = 0.96;
/** How far above the table a label or a button lies, unless it says otherwise. */
export const DEFAULT_LABEL_LIFT = 0.3;

/**
 * A card's origin is in its middle, so it floats this far above what it lies on, or half of it would be
 * inside.
 */
const CARD_CLEARANCE = 0.08;

const UPRIGHT = 180;
const PLAIN_CARD_HEIGHT = 0.06;
/** Both light and dark labels have a contrast of 3 to 1 on either of these colours. */
const PLAIN_BOARD = rgb(0x68748a);
const PLAIN_PIECE = rgb(0x8a6e4b);
const TILE_EDGE = { r: 0.2, g: 0.18, b: 0.25 };
const WIDEST_TOKEN = 6;
const HAND_HEIGHT = 6;
/** They are in the order of TTS's `MaterialIndex`. */
const MATERIALS = ["plastic", "wood", "metal", "cardboard"];
const MARK = "tablewright";
/** A piece that only one colour may see has this tag, so that a load can find it at once. */
export const PRIVATE_TAG = "tablewright_private";

/** The address of each image by its name, and of each model by its `meshName`. */
export type Addresses = Partial<Record<string, string>>;

/** A model may have the same name as an image, so its file is known by a name of its own. */
export function meshName({ name }: Model): string {
  return `${name}.obj`;
}

/** A board carries labels of its own. Any other tile is a token. */
export function isBoard(appearance: Appearance): boolean {
  return appearance.form === "tile" && Math.max(appearance.width, appearance.depth) > WIDEST_TOKEN;
}

/**
 * The block keeps the model's tint, which may say whose it is or what it is worth. It is no taller than a
 * die, since a block hides far more than a slim shape of the same height.
 */
function blockFor({ id, model, scale, tint }: Appearance & { form: "model" }): Appearance {
  const [width, depth] = [model.width * scale, model.depth * scale];
  return {
    id: `plain-${id}`,
    form: "block",
    width,
    depth,
    height: Math.min(model.height * scale, DIE_SIZE),
    tint,
  };
}

/** Returns the appearance to spawn. If its file is missing, it is a plain block of the same size. */
export function usableAppearance(appearance: Appearance, addresses: Addresses): Appearance {
  const plain = (width: number, depth: number, height: number): Appearance => {
    return {
      id: `plain-${appearance.id}`,
      form: "block",
      width,
      depth,
      height,
      tint: isBoard(appearance) ? PLAIN_BOARD : PLAIN_PIECE,
    };
  };
  if (appearance.form === "tile" && addresses[appearance.image] === undefined)
    return plain(appearance.width, appearance.depth, appearance.thickness ?? BOARD_TOP);
  if (appearance.form === "model" && addresses[meshName(appearance.model)] === undefined)
    return blockFor(appearance);
  if (
    appearance.form === "card" &&
    (addresses[appearance.sheet.image] === undefined || addresses[appearance.sheet.back] === undefined)
  ) {
    return plain(
      cardWidthOf(appearance.sheet) * appearance.scale,
      CARD_DEPTH * appearance.scale,
      PLAIN_CARD_HEIGHT,
    );
  }
  return appearance;
}

/** From the underside of a piece up to its object's origin. */
function originHeight(appearance: Appearance): number {
  switch (appearance.form) {
    case "card":
      return CARD_CLEARANCE;
    case "tile":
    case "model":
      return 0;
    case "die":
      return appearance.size / 2;
    case "block":
      return appearance.height / 2;
    case "hand":
      return HAND_HEIGHT / 2;
  }
}

export function positionOf(piece: Piece, appearance: Appearance): Xyz {
  return { x: piece.x, y: TABLE_TOP + piece.lift + originHeight(appearance), z: piece.z };
}

export function rotationOf({ turn = 0, face }: Piece): Xyz {
  const y = (UPRIGHT + turn) % 360;
  if (face === undefined) return { x: 0, y, z: 0 };
  const { x, z } = at(DIE_FACES, face - 1);
  return { x, y, z };
}

export function scaleOf(appearance: Appearance): Xyz {
  switch (appearance.form) {
    case "card":
      return { x: appearance.scale, y: 1, z: appearance.scale };
    case "tile":
      // A tile is 2 deep at scale 1, and its width follows its image.
      return { x: appearance.depth / 2, y: 1, z: appearance.depth / 2 };
    case "model":
      return { x: appearance.scale, y: appearance.scale, z: appearance.scale };
    case "die":
      return { x: appearance.size / DIE_SIZE, y: appearance.size / DIE_SIZE, z: appearance.size / DIE_SIZE };
    case "block":
      return { x: appearance.width, y: appearance.height, z: appearance.depth };
    case "hand":
      return { x: appearance.width, y: HAND_HEIGHT, z: HAND_DEPTH };
  }
}

function bodyOf(appearance: Appearance, addresses: Addresses): Omit<ObjectData, "Transform"> {
  switch (appearance.form) {
    case "card": {
      const { key, image, back, columns, rows } = appearance.sheet;
      const sheet = {
        FaceURL: addresses[image] ?? "",
        BackURL: addresses[back] ?? "",
        NumWidth: columns,
        NumHeight: rows,
      };
      return {
        Name: "Card",
        ColorDiffuse: { r: 0.713, g: 0.713, b: 0.713 },
        CardID: key * 100 + appearance.slot,
        CustomDeck: { [`${key}`]: { ...sheet, BackIsHidden: true, UniqueBack: false, Type: 0 } },
        SidewaysCard: false,
        HideWhenFaceDown: true,
      };
    }
    case "tile": {
      const CustomTile = {
        Type: appearance.round ? 2 : 0,
        Thickness: appearance.thickness ?? BOARD_TOP,
        Stackable: false,
        Stretch: true,
      };
      const ImageURL = addresses[appearance.image] ?? "";
      const CustomImage = { ImageURL, ImageSecondaryURL: "", ImageScalar: 1, WidthScale: 0, CustomTile };
      return { Name: "Custom_Tile", ColorDiffuse: appearance.edge ?? TILE_EDGE, CustomImage };
    }
    case "model": {
      const CustomMesh = {
        MeshURL: addresses[meshName(appearance.model)] ?? "",
        DiffuseURL: "",
        NormalURL: "",
        ColliderURL: "",
        Convex: true,
        MaterialIndex: MATERIALS.indexOf(appearance.model.material),
        TypeIndex: 0,
        CastShadows: true,
      };
      return { Name: "Custom_Model", ColorDiffuse: appearance.tint, CustomMesh };
    }
    case "die": {
      const RotationValues = DIE_FACES.map((Rotation, index) => ({ Value: `${index + 1}`, Rotation }));
      return { Name: "Die_6", ColorDiffuse: appearance.tint, MaterialIndex: 0, RotationValues };
    }
    case "block":
      return { Name: "BlockSquare", ColorDiffuse: appearance.tint };
    case "hand":
      return {
        Name: "HandTrigger",
        ColorDiffuse: { ...PLAYER_TINTS[appearance.color], a: 0 },
        FogColor: appearance.color,
      };
  }
}

export function objectData(piece: Piece, appearance: Appearance, addresses: Addresses): ObjectData {
  const position = positionOf(piece, appearance);
  const rotation = rotationOf(piece);
  const scale = scaleOf(appearance);
  const data = bodyOf(appearance, addresses) as ObjectData;
  // prettier-ignore
  data.Transform = {
    posX: position.x, posY: position.y, posZ: position.z,
    rotX: rotation.x, rotY: rotation.y, rotZ: rotation.z,
    scaleX: scale.x, scaleY: scale.y, scaleZ: scale.z,
  };
  data.Nickname = piece.name;
  data.Description = piece.tooltip;
  // GUIDs can change, so a piece is known again by its notes, which only the game master's seat sees.
  data.GMNotes = `${MARK} ${piece.key} ${appearance.id}`;
  data.Locked = piece.grip !== "loose";
  data.Tooltip = piece.name !== "";
  data.Hands = piece.heldBy !== undefined;
  if (piece.seenBy !== undefined) data.Tags = [PRIVATE_TAG];
  data.Grid = false;
  data.Snap = false;
  data.Sticky = false;
  // Two dice are thrown together by drawing a box round them.
  data.DragSelectable = appearance.form === "die" && piece.grip === "loose";
  return data;
}

/** The address of a tile's image, or of a model's mesh. */
export function addressOf({ CustomImage, CustomMesh }: ObjectData): string | undefined {
  return CustomImage?.ImageURL ?? CustomMesh?.MeshURL;
}

export interface Identity {
  key: string;
  appearanceId: string;
  /** A built keeper has the hash of its file, which an uploaded address no longer shows. */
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
  const [, key, appearanceId, imageHash] = fields(notes, " ");
  return key === undefined || appearanceId === undefined ? undefined : { key, appearanceId, imageHash };
}
