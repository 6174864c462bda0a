// Which picture each piece shows. The art fills the sheets from these same lists.
import { type Appearance, at, GOLD, recordOf, rgb, type Sheet, tileAppearance } from "tablewright";
import { CARD_IDS, REGULAR_IDS } from "../rules/cards";
import { LANDMARK_CARDS, LANDMARK_IDS, type LandmarkCard } from "../rules/landmarks";
import type { Title } from "../rules/options";
import { DECK_IDS, type DeckId } from "../rules/state";
import { BOARD_SIZE, MAIN, MAIN_LAYOUT, OPTIONS_PANEL, PLACES } from "./layout";

export type Face =
  | { kind: "establishment"; title: Title; closed: boolean }
  | { kind: "landmark"; landmark: LandmarkCard; built: boolean }
  | { kind: "deck"; deck: DeckId };

export const CARD_BACK = "card-back";

export interface FaceSheet extends Sheet {
  /** Lists the faces in the order of their slots. It is a function so that loading need not build the list. */
  faces: () => Face[];
}

const establishments = (ids: readonly Title[], closed: boolean): Face[] =>
  ids.concat(["diamine"]).map((title) => ({ kind: "establishment", title, closed }));

function otherFaces(): Face[] {
  return LANDMARK_CARDS.map((landmark): Face => ({ kind: "landmark", landmark, built: true })).concat(
    LANDMARK_IDS.map((landmark): Face => ({ kind: "landmark", landmark, built: false })),
    DECK_IDS.map((deck): Face => ({ kind: "deck", deck })),
  );
}

export const SHEETS: readonly FaceSheet[] = [
  {
    key: 1,
    image: "establishments",
    back: CARD_BACK,
    columns: 8,
    rows: 5,
    faces: () => establishments(CARD_IDS, false),
  },
  {
    key: 2,
    image: "closed",
    back: CARD_BACK,
    columns: 8,
    rows: 4,
    faces: () => establishments(REGULAR_IDS, true),
  },
  { key: 3, image: "landmarks", back: CARD_BACK, columns: 6, rows: 3, faces: otherFaces },
];

function idOf(face: Face): string {
  if (face.kind === "establishment") return face.closed ? `${face.title}-closed` : face.title;
  if (face.kind === "landmark") return face.built ? face.landmark : `${face.landmark}-unbuilt`;
  return `deck-${face.deck}`;
}

function sheetOf(face: Face): FaceSheet {
  return at(SHEETS, face.kind !== "establishment" ? 2 : face.closed ? 1 : 0);
}

const slots: Partial<Record<string, number>> = {};

export function cardAppearance(face: Face, scale: number): Appearance {
  const id = idOf(face);
  const sheet = sheetOf(face);
  if (slots[id] === undefined) sheet.faces().forEach((each, slot) => (slots[idOf(each)] = slot));
  const slot = slots[id];
  if (slot === undefined) throw `no sheet has ${id}`;
  return { id: `${id}@${Math.floor(scale * 100)}`, form: "card", sheet, slot, scale };
}

export const MAIN_APPEARANCE = tileAppearance("main-board", MAIN.width, MAIN.depth);
export const PANEL_APPEARANCE = tileAppearance("panel", OPTIONS_PANEL.width, OPTIONS_PANEL.depth);
export const BANNER_APPEARANCE = tileAppearance("banner", MAIN_LAYOUT.banner.width, MAIN_LAYOUT.banner.depth);
export const COIN_APPEARANCE = tileAppearance("coin", 2.4, 2.4, true);

const COLORS = PLACES.map(({ color }) => color);
export const BOARD_APPEARANCES = recordOf(COLORS, (color) =>
  tileAppearance(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);

/** A gold edge around the roller's board. */
export const TURN_APPEARANCE: Appearance = {
  id: "turn",
  form: "block",
  width: BOARD_SIZE.width + 0.8,
  height: 0.05,
  depth: BOARD_SIZE.depth + 0.8,
  tint: GOLD,
};

export const DIE_APPEARANCE: Appearance = { id: "die", form: "die", size: 2.15, tint: rgb(0xffffff) };
export const TUNA_DIE_APPEARANCE: Appearance = {
  id: "tuna-die",
  form: "die",
  size: 1.6,
  tint: rgb(0x9fd8ff),
};

export const PENDING_BORDER = rgb(0xffe600);

const TILES = [MAIN_APPEARANCE, PANEL_APPEARANCE, BANNER_APPEARANCE, COIN_APPEARANCE].concat(
  COLORS.map((color) => BOARD_APPEARANCES[color]),
);

export const IMAGES: readonly string[] = SHEETS.map(({ image }) => image).concat(
  [CARD_BACK],
  TILES.map(({ id }) => id),
);
