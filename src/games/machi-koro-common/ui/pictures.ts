// The images that both tables have, and the sheets that their cards lie on.
import { type Appearance, at, type Box, CARD_DEPTH, range, type Sheet, tileAppearance } from "tablewright";
import { type Shape, SHAPES } from "./board-layout";
import { SEAT_COLORS } from "./layout";

export const CARD_BACK = "card-back";
export const PRINTS = { aid: "aid", smallAid: "small-aid", banner: "banner" };

/** A sheet of this many upright cards is nearly as large as TTS allows. */
const SHEET = { columns: 8, rows: 5 };
/** Each further sheet of a kind has a key that is this much higher. */
const KEY_STEP = 10;

/** The faces of one kind, on as many sheets as they need. */
export interface Faces<Id extends string = string> {
  ids: readonly Id[];
  sheets: Sheet[];
  /** The position of each id, which is looked up when it is first drawn. */
  slots: Partial<Record<string, number>>;
}

export function facesOf<Id extends string>(
  image: string,
  key: number,
  ids: readonly Id[],
  aspect?: number,
): Faces<Id> {
  const size = SHEET.columns * SHEET.rows;
  const columns = Math.min(SHEET.columns, Math.max(2, Math.ceil(ids.length / 3)));
  const sheets = range(Math.ceil(ids.length / size)).map((index): Sheet => ({
    key: key + index * KEY_STEP,
    image: index === 0 ? image : `${image}-${index + 1}`,
    back: CARD_BACK,
    columns,
    // TTS needs at least two rows.
    rows: Math.max(2, Math.ceil(Math.min(size, ids.length - index * size) / columns)),
    aspect,
  }));
  return { ids, sheets, slots: {} };
}

export function idsOnSheet<Id extends string>({ ids }: Faces<Id>, sheet: number): Id[] {
  const size = SHEET.columns * SHEET.rows;
  return ids.slice(sheet * size, (sheet + 1) * size);
}

/** The card is as deep as the box. */
export function faceAppearance({ ids, sheets, slots }: Faces, id: string, { depth }: Box): Appearance {
  const position = (slots[id] ??= ids.indexOf(id));
  if (position < 0) throw `no sheet has ${id}`;
  const [size, scale] = [SHEET.columns * SHEET.rows, depth / CARD_DEPTH];
  const sheet = at(sheets, Math.floor(position / size));
  return {
    id: `${sheet.image}-${id}@${Math.floor(scale * 100)}`,
    form: "card",
    sheet,
    slot: position % size,
    scale,
  };
}

export function boardImage(place: number, shape: Shape): string {
  return `board-${at(SEAT_COLORS, place)}-${shape}`;
}

/** A printed board that fills a box. One image can serve several sizes, so the size is part of the id. */
export function printed(image: string, { width, depth }: Box): Appearance {
  return { ...tileAppearance(image, width, depth), id: `${image}@${Math.floor(width)}` };
}

export function imagesWith(...kinds: Faces[]): string[] {
  const images = [CARD_BACK, PRINTS.aid, PRINTS.smallAid, PRINTS.banner];
  for (const { sheets } of kinds) for (const { image } of sheets) images.push(image);
  for (const shape of SHAPES)
    for (let place = 0; place < SEAT_COLORS.length; place++) images.push(boardImage(place, shape));
  return images;
}
