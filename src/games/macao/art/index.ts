import { at, type Sheet } from "tablewright";
import { type Art, type Face, png } from "tablewright/art";
import { BOARD } from "../data/files";
import { COLOURS } from "../data/types";
import type { PrintedText } from "../messages/amounts";
import { CARDS, TILES } from "../rules/components";
import {
  AID_APPEARANCES,
  boardAppearance,
  cubeImage,
  MAP_APPEARANCE,
  SHEET_SIZE,
  SHEETS,
  SMALL_SHEETS,
  tileImage,
  TRIBUTE_IMAGE,
} from "../ui/appearances";
import { SHAPES } from "../ui/board-layout";
import { MAP, SCALE, SEATING } from "../ui/layout";
import { aid } from "./aids";
import { playerBoard } from "./boards";
import { CARD, card, cover, smallCard } from "./cards";
import { map } from "./map";
import { MODEL_SHAPES } from "./models";
import { cubePiece, tilePiece, tributeDisc } from "./pieces";

export default function art(say: PrintedText): Art {
  const images: Art["images"] = {
    [MAP_APPEARANCE.id]: async () => png(await map(say)),
    [TRIBUTE_IMAGE]: () => png(tributeDisc()),
    [at(SHEETS, 0).back]: async () => png(await cover(say, CARD.width, CARD.height)),
  };
  const sheets: Art["sheets"] = {};
  const fill = (some: readonly Sheet[], faces: readonly Face[]): void =>
    some.forEach((sheet, index) => {
      sheets[sheet.image] = { ...sheet, faces: faces.slice(index * SHEET_SIZE, (index + 1) * SHEET_SIZE) };
    });
  fill(
    SHEETS,
    CARDS.map((entry) => ({ id: entry.id, draw: () => card(say, entry) })),
  );
  fill(
    SMALL_SHEETS,
    CARDS.map((entry) => ({ id: `${entry.id}-small`, draw: () => smallCard(say, entry) })),
  );
  AID_APPEARANCES.forEach(({ id }, index) => (images[id] = async () => png(await aid(say, index))));
  for (const shape of SHAPES)
    for (const place of SEATING.places.keys())
      images[boardAppearance(place, shape).id] = async () => png(await playerBoard(say, place, shape));
  for (const colour of COLOURS) images[cubeImage(colour)] = () => png(cubePiece(colour));
  for (const tile of TILES) images[tileImage(tile)] = () => png(tilePiece(tile));
  const area = { ...MAP, width: SCALE * BOARD.size.w, depth: SCALE * BOARD.size.h };
  const scanAreas = { [MAP_APPEARANCE.id]: { board: MAP, area } };
  return {
    images,
    sheets,
    scanAreas,
    models: MODEL_SHAPES,
    thumbnail: async () => png(await cover(say, 256, 256)),
  };
}
