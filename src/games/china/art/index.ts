import { type Art, png, sheet } from "tablewright/art";
import { SIDES } from "../data/types";
import type { PrintedText } from "../messages/things";
import { TILE_FACES } from "../rules/land";
import {
  BOARD_APPEARANCES,
  CARD_FACES,
  CARD_SHEET,
  EMISSARIES,
  EMPEROR_APPEARANCE,
  FORTIFICATION,
  HOUSES,
  MAP_APPEARANCES,
  SCORED_APPEARANCE,
  TILES,
} from "../ui/appearances";
import { playerBoard } from "./boards";
import { CARD, card, cover } from "./cards";
import { map } from "./map";
import { bonusTile, emissary, emperor, fortification, house, scoredMarker } from "./pieces";

export default function art(say: PrintedText): Art {
  const back = (): Promise<string> => cover(say, CARD.width, CARD.height);
  const images: Art["images"] = {
    [EMPEROR_APPEARANCE.id]: () => png(emperor()),
    [SCORED_APPEARANCE.id]: () => png(scoredMarker()),
    [FORTIFICATION.onMap.id]: () => png(fortification()),
    [CARD_SHEET.back]: async () => png(await back()),
    [CARD_SHEET.image]: () =>
      sheet(
        CARD_FACES.map((face) => (face === "deck" ? back() : card(say, face))),
        CARD_SHEET.columns,
        CARD_SHEET.rows,
      ),
  };
  for (const side of SIDES) images[MAP_APPEARANCES[side].id] = async () => png(await map(say, side));
  for (const face of TILE_FACES) images[TILES[face].onMap.id] = () => png(bonusTile(face));
  BOARD_APPEARANCES.forEach(({ id }, place) => (images[id] = () => png(playerBoard(place))));
  HOUSES.forEach(({ onMap }, place) => (images[onMap.id] = () => png(house(place))));
  EMISSARIES.forEach(({ onMap }, place) => (images[onMap.id] = () => png(emissary(place))));
  return { images, thumbnail: async () => png(await cover(say, 256, 256)) };
}
