import { at } from "tablewright";
import { type Art, png, sheet } from "tablewright/art";
import { COLOURS } from "../data/types";
import type { PrintedText } from "../messages/amounts";
import { CARDS, TILES } from "../rules/components";
import {
  BOARD_APPEARANCES,
  CUBE_APPEARANCES,
  MAP_APPEARANCE,
  ownerImage,
  SHEET_SIZE,
  SHEETS,
  SHIP_APPEARANCES,
  tileOf,
  TRIBUTE_IMAGE,
} from "../ui/appearances";
import { playerBoard } from "./boards";
import { CARD, card, cover } from "./cards";
import { map } from "./map";
import { cubePiece, ownerMarker, ship, tilePiece, tributeDisc } from "./pieces";

export default function art(say: PrintedText): Art {
  const images: Art["images"] = {
    [MAP_APPEARANCE.id]: async () => png(await map(say)),
    [TRIBUTE_IMAGE]: () => png(tributeDisc()),
    [at(SHEETS, 0).back]: async () => png(await cover(say, CARD.width, CARD.height)),
  };
  SHEETS.forEach(({ image, columns, rows }, index) => {
    const cards = CARDS.slice(index * SHEET_SIZE, (index + 1) * SHEET_SIZE);
    images[image] = () =>
      sheet(
        cards.map((entry) => card(say, entry)),
        columns,
        rows,
      );
  });
  BOARD_APPEARANCES.forEach(({ id }, place) => {
    images[id] = async () => png(await playerBoard(say, place));
    images[at(SHIP_APPEARANCES, place).id] = () => png(ship(place));
    images[ownerImage(place)] = () => png(ownerMarker(place));
  });
  for (const colour of COLOURS) images[CUBE_APPEARANCES[colour].id] = () => png(cubePiece(colour));
  for (const tile of TILES) images[tileOf(tile, 1).id] = () => png(tilePiece(tile));
  return { images, thumbnail: async () => png(await cover(say, 256, 256)) };
}
