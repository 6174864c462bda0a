import { type Art, type Face, png } from "tablewright/art";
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
import { BOARD_AREA, MAP, SEATING } from "../ui/layout";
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
  };
  for (const side of SIDES) images[MAP_APPEARANCES[side].id] = async () => png(await map(say, side));
  for (const face of TILE_FACES) images[TILES[face].id] = () => png(bonusTile(face));
  AID_APPEARANCES.forEach(({ id }, half) => (images[id] = async () => png(await aid(say, half))));
  for (const shape of SHAPES)
    for (const place of SEATING.places.keys())
      images[boardAppearance(place, shape).id] = () => png(playerBoard(place, shape));
  const faces = CARD_FACES.map((face): Face =>
    face === "deck"
      ? { id: CARD_SHEET.back, draw: back }
      : { id: `card-${face}`, draw: () => card(say, face) },
  );
  const sheets = { [CARD_SHEET.image]: { ...CARD_SHEET, faces } };
  const scanAreas = Object.fromEntries(
    SIDES.map((side) => [MAP_APPEARANCES[side].id, { board: MAP, area: BOARD_AREA }]),
  );
  return {
    images,
    sheets,
    scanAreas,
    models: MODEL_SHAPES,
    thumbnail: async () => png(await cover(say, 256, 256)),
  };
}
