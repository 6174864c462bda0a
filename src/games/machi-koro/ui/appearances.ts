// Which picture each piece shows. The art fills the sheets from these same lists.
import { type Appearance, at, type Box, CARD_DEPTH, rgb, type Sheet, tileAppearance } from "tablewright";
import { CARD_IDS } from "../rules/cards";
import { LANDMARK_CARDS, LANDMARK_IDS, type LandmarkCard } from "../rules/landmarks";
import type { Title } from "../rules/options";
import { DECK_IDS, type DeckId } from "../rules/state";
import { type Shape, SHAPES, TILE_ASPECT } from "./board-layout";
import { COLORS } from "./layout";

/** A card is upright in the market, and wide in a city. */
export type Face =
  | { kind: "market" | "city"; title: Title }
  | { kind: "landmark"; landmark: LandmarkCard; built: boolean }
  | { kind: "deck"; deck: DeckId };

export const CARD_BACK = "card-back";

export interface FaceSheet extends Sheet {
  /** Lists the faces in the order of their slots. It is a function so that loading need not build the list. */
  faces: () => Face[];
}

function establishments(kind: "market" | "city"): Face[] {
  return (CARD_IDS as readonly Title[]).concat(["diamine"]).map((title) => ({ kind, title }));
}

function landmarks(): Face[] {
  return LANDMARK_CARDS.map((landmark): Face => ({ kind: "landmark", landmark, built: true })).concat(
    LANDMARK_IDS.map((landmark): Face => ({ kind: "landmark", landmark, built: false })),
  );
}

const decks = (): Face[] => DECK_IDS.map((deck) => ({ kind: "deck", deck }));
const [back, aspect] = [CARD_BACK, TILE_ASPECT];

export const SHEETS: Record<Face["kind"], FaceSheet> = {
  market: {
    key: 1,
    image: "establishments",
    back,
    columns: 8,
    rows: 5,
    faces: () => establishments("market"),
  },
  city: {
    key: 2,
    image: "city-cards",
    back,
    columns: 8,
    rows: 5,
    aspect,
    faces: () => establishments("city"),
  },
  landmark: { key: 3, image: "landmarks", back, columns: 5, rows: 3, aspect, faces: landmarks },
  deck: { key: 4, image: "decks", back, columns: 2, rows: 2, faces: decks },
};

function idOf(face: Face): string {
  if (face.kind === "landmark") return face.built ? face.landmark : `${face.landmark}-unbuilt`;
  return `${face.kind}-${face.kind === "deck" ? face.deck : face.title}`;
}

const slots: Partial<Record<string, number>> = {};

/** The card is as deep as the box. */
export function cardAppearance(face: Face, { depth }: Box): Appearance {
  const id = idOf(face);
  const sheet = SHEETS[face.kind];
  if (slots[id] === undefined) sheet.faces().forEach((each, slot) => (slots[idOf(each)] = slot));
  const slot = slots[id];
  if (slot === undefined) throw `no sheet has ${id}`;
  const scale = depth / CARD_DEPTH;
  return { id: `${id}@${Math.floor(scale * 100)}`, form: "card", sheet, slot, scale };
}

export function boardImage(place: number, shape: Shape): string {
  return `board-${at(COLORS, place)}-${shape}`;
}

/** A printed board that fills a box. One image can serve several sizes, so the size is part of the id. */
export function printed(image: string, { width, depth }: Box): Appearance {
  return { ...tileAppearance(image, width, depth), id: `${image}@${Math.floor(width)}` };
}

export const PRINTS = { aid: "aid", smallAid: "small-aid", banner: "banner" };

export const DIE_APPEARANCE: Appearance = { id: "die", form: "die", size: 2.3, tint: rgb(0xffffff) };
export const TUNA_DIE_APPEARANCE: Appearance = {
  id: "tuna-die",
  form: "die",
  size: 1.5,
  tint: rgb(0x9fd8ff),
};

export const IMAGES: readonly string[] = [
  SHEETS.market.image,
  SHEETS.city.image,
  SHEETS.landmark.image,
  SHEETS.deck.image,
  CARD_BACK,
  PRINTS.aid,
  PRINTS.smallAid,
  PRINTS.banner,
].concat(SHAPES.flatMap((shape) => COLORS.map((_color, place) => boardImage(place, shape))));
