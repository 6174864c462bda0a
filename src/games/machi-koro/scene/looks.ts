// Which picture each piece shows. The art fills the sheets from these same lists.
import { recordOf } from "../../../engine/lists";
import type { Look, Sheet } from "../../../table/scene";
import { GOLD, rgb, tileLook } from "../../../table/widgets";
import { CARD_IDS, type CardId, REGULAR_IDS } from "../rules/cards";
import { LANDMARK_IDS } from "../rules/landmarks";
import { type Options, showsDiamine } from "../rules/options";
import { DECK_IDS, type DeckId } from "../rules/types";
import { BOARD_SIZE, MAIN, MAIN_LAYOUT, OPTIONS_PANEL, PLACES } from "./layout";
import { LANDMARK_CARDS, type LandmarkCard } from "./types";

/** A card as it is named and drawn. */
export type Title = CardId | "diamine";

export type Face =
  | { kind: "establishment"; title: Title; closed: boolean }
  | { kind: "landmark"; landmark: LandmarkCard; built: boolean }
  | { kind: "deck"; deck: DeckId };

export function titleOf(card: CardId, options: Options): Title {
  return card === "mine" && showsDiamine(options) ? "diamine" : card;
}

export const CARD_BACK = "card-back";

export interface FaceSheet extends Sheet {
  faces: readonly Face[];
}

const establishments = (ids: readonly CardId[], closed: boolean): Face[] =>
  [...ids, "diamine" as const].map((title) => ({ kind: "establishment", title, closed }));

export const SHEETS: readonly FaceSheet[] = [
  {
    key: 1,
    image: "establishments",
    back: CARD_BACK,
    columns: 8,
    rows: 5,
    faces: establishments(CARD_IDS, false),
  },
  { key: 2, image: "closed", back: CARD_BACK, columns: 8, rows: 4, faces: establishments(REGULAR_IDS, true) },
  {
    key: 3,
    image: "landmarks",
    back: CARD_BACK,
    columns: 6,
    rows: 3,
    faces: [
      ...LANDMARK_CARDS.map((landmark): Face => ({ kind: "landmark", landmark, built: true })),
      ...LANDMARK_IDS.map((landmark): Face => ({ kind: "landmark", landmark, built: false })),
      ...DECK_IDS.map((deck): Face => ({ kind: "deck", deck })),
    ],
  },
];

function idOf(face: Face): string {
  if (face.kind === "establishment") return face.closed ? `${face.title}-closed` : face.title;
  if (face.kind === "landmark") return face.built ? face.landmark : `${face.landmark}-unbuilt`;
  return `deck-${face.deck}`;
}

const CELLS: Partial<Record<string, { sheet: Sheet; slot: number }>> = {};
for (const sheet of SHEETS) sheet.faces.forEach((face, slot) => (CELLS[idOf(face)] = { sheet, slot }));

export function cardLook(face: Face, scale: number): Look {
  const id = idOf(face);
  const cell = CELLS[id];
  if (cell === undefined) throw `no sheet has ${id}`;
  return { id: `${id}@${Math.floor(scale * 100)}`, form: "card", sheet: cell.sheet, slot: cell.slot, scale };
}

export const MAIN_LOOK = tileLook("main-board", MAIN.width, MAIN.depth);
export const PANEL_LOOK = tileLook("panel", OPTIONS_PANEL.width, OPTIONS_PANEL.depth);
export const BANNER_LOOK = tileLook("banner", MAIN_LAYOUT.banner.width, MAIN_LAYOUT.banner.depth);
export const COIN_LOOK = tileLook("coin", 2.4, 2.4, true);

const COLORS = PLACES.map(({ color }) => color);
export const BOARD_LOOKS = recordOf(COLORS, (color) =>
  tileLook(`board-${color}`, BOARD_SIZE.width, BOARD_SIZE.depth),
);

/** A gold edge around the roller's board. */
export const TURN_LOOK: Look = {
  id: "turn",
  form: "block",
  width: BOARD_SIZE.width + 0.8,
  height: 0.05,
  depth: BOARD_SIZE.depth + 0.8,
  tint: GOLD,
};

export const DIE_LOOK: Look = { id: "die", form: "die", size: 2.15, tint: rgb(0xffffff) };
export const TUNA_DIE_LOOK: Look = { id: "tuna-die", form: "die", size: 1.6, tint: rgb(0x9fd8ff) };

export const PENDING_BORDER = rgb(0xffe600);

export const IMAGES: readonly string[] = [
  ...SHEETS.map(({ image }) => image),
  CARD_BACK,
  ...[MAIN_LOOK, PANEL_LOOK, BANNER_LOOK, COIN_LOOK, ...COLORS.map((color) => BOARD_LOOKS[color])].map(
    ({ id }) => id,
  ),
];
