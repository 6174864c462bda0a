import { type Art, png, sheet } from "tablewright/art";
import { SIDES } from "../data/types";
import type { PrintedText } from "../messages/things";
import { TILE_FACES } from "../rules/land";
import {
  AID_APPEARANCES,
  boardAppearance,
  CARD_FACES,
  CARD_SHEET,
  MAP_APPEARANCES,
  SCORED_APPEARANCE,
  TILES,
} from "../ui/appearances";
import { SHAPES } from "../ui/board-layout";
import { SEATING } from "../ui/layout";
import { aid } from "./aid";
import { playerBoard } from "./boards";
import { CARD, card, cover } from "./cards";
import { map } from "./map";
import { MODEL_SHAPES } from "./models";
import { bonusTile, scoredMarker } from "./pieces";

export default function art(say: PrintedText): Art {
  const back = (): Promise<string> => cover(say, CARD.width, CARD.height);
  const images: Art["images"] = {
    [SCORED_APPEARANCE.id]: () => png(scoredMarker()),
    [CARD_SHEET.back]: async () => png(await back()),
    [CARD_SHEET.image]: () =>
      sheet(
        CARD_FACES.map((face) => (face === "deck" ? back() : card(say, face))),
        CARD_SHEET.columns,
        CARD_SHEET.rows,
      ),
  };
  for (const side of SIDES) images[MAP_APPEARANCES[side].id] = async () => png(await map(say, side));
  for (const face of TILE_FACES) images[TILES[face].id] = () => png(bonusTile(face));
  AID_APPEARANCES.forEach(({ id }, half) => (images[id] = async () => png(await aid(say, half))));
  for (const shape of SHAPES)
    for (const place of SEATING.places.keys())
      images[boardAppearance(place, shape).id] = () => png(playerBoard(place, shape));
  return { images, models: MODEL_SHAPES, thumbnail: async () => png(await cover(say, 256, 256)) };
}
