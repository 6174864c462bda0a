import { type Art, png, sheet, type Svg } from "tablewright/art";
import type { PrintedText } from "../messages";
import {
  BANNER_APPEARANCE,
  BOARD_APPEARANCES,
  CARD_BACK,
  COIN_APPEARANCE,
  type Face,
  MAIN_APPEARANCE,
  PANEL_APPEARANCE,
  SHEETS,
} from "../ui/appearances";
import { PLACES } from "../ui/layout";
import { cardBack, coinFace, cover } from "./backs";
import { mainBoard, panel, playerBoard } from "./boards";
import { establishmentFace, landmarkFace } from "./cards";
import { MODEL_SHAPES } from "./models";

function draw(say: PrintedText, face: Face): Promise<Svg> {
  if (face.kind === "establishment") return establishmentFace(say, face.title, face.closed);
  return face.kind === "landmark" ? landmarkFace(say, face.landmark, face.built) : cardBack(say, face.deck);
}

export default function art(say: PrintedText): Art {
  const images: Art["images"] = {
    [CARD_BACK]: async () => png(await cardBack(say)),
    [BANNER_APPEARANCE.id]: async () => png(await cover(say, 1024)),
    [MAIN_APPEARANCE.id]: () => png(mainBoard()),
    [PANEL_APPEARANCE.id]: () => png(panel()),
    [COIN_APPEARANCE.id]: () => png(coinFace()),
  };
  for (const { image, faces, columns, rows } of SHEETS) {
    images[image] = () =>
      sheet(
        faces().map((face) => draw(say, face)),
        columns,
        rows,
      );
  }
  for (const { color } of PLACES) images[BOARD_APPEARANCES[color].id] = () => png(playerBoard(color));
  return { images, models: MODEL_SHAPES, thumbnail: async () => png(await cover(say, 256)) };
}
