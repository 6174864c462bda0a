import { type Art, png, sheet, type Svg } from "tablewright/art";
import type { PrintedText } from "../messages";
import { boardImage, CARD_BACK, type Face, PRINTS, SHEETS } from "../ui/appearances";
import { SHAPES } from "../ui/board-layout";
import { COLORS } from "../ui/layout";
import { aid, smallAid } from "./aids";
import { banner, cardBack, cover } from "./backs";
import { playerBoard } from "./boards";
import { marketFace } from "./cards";
import { MODEL_SHAPES } from "./models";
import { cityFace, landmarkFace } from "./wide-cards";

function draw(say: PrintedText, face: Face): Promise<Svg> {
  if (face.kind === "deck") return cardBack(say, face.deck);
  if (face.kind === "landmark") return landmarkFace(say, face.landmark, face.built);
  return (face.kind === "market" ? marketFace : cityFace)(say, face.title);
}

export default function art(say: PrintedText): Art {
  const images: Art["images"] = {
    [CARD_BACK]: async () => png(await cardBack(say)),
    [PRINTS.banner]: async () => png(await banner(say)),
    [PRINTS.aid]: async () => png(await aid(say)),
    [PRINTS.smallAid]: async () => png(await smallAid(say)),
  };
  for (const { image, faces, columns, rows } of Object.values(SHEETS)) {
    images[image] = () =>
      sheet(
        faces().map((face) => draw(say, face)),
        columns,
        rows,
      );
  }
  for (const shape of SHAPES)
    for (const place of COLORS.keys())
      images[boardImage(place, shape)] = async () => png(await playerBoard(place, shape));
  return { images, models: MODEL_SHAPES, thumbnail: async () => png(await cover(say, 256)) };
}
