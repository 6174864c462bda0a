import { type Art, png } from "tablewright/art";
import type { PrintedText } from "../messages/money";
import { BUSINESSES } from "../rules/data";
import { LOTS } from "../rules/map";
import {
  boardAppearance,
  CARD_BACK,
  CARDS_ON_A_SHEET,
  LOT_SHEETS,
  MAP_APPEARANCE,
  MARKET_APPEARANCE,
  SHAPES,
  shopImage,
  THINGS,
  WALLET_APPEARANCE,
} from "../ui/appearances";
import { SEATING } from "../ui/layout";
import { playerBoard, wallet } from "./boards";
import { CARD, cover, lotCard } from "./cards";
import { map } from "./map";
import { market } from "./market";
import { MODEL_SHAPES } from "./models";
import { shopTile, thingFaces } from "./pieces";

export default function art(say: PrintedText): Art {
  const images: Art["images"] = {
    [MAP_APPEARANCE.id]: async () => png(await map(say)),
    [MARKET_APPEARANCE.id]: async () => png(await market(say)),
    [WALLET_APPEARANCE.id]: async () => png(await wallet(say)),
    [CARD_BACK]: async () => png(await cover(say, CARD.width, CARD.height)),
  };
  for (const shape of SHAPES)
    for (const place of SEATING.places.keys())
      images[boardAppearance(place, shape).id] = () => png(playerBoard(place, shape));
  for (const business of BUSINESSES) images[shopImage(business)] = () => png(shopTile(business));
  const sheets: Art["sheets"] = { [THINGS.image]: { ...THINGS, faces: thingFaces() } };
  LOT_SHEETS.forEach((sheet, index) => {
    const lots = LOTS.slice(index * CARDS_ON_A_SHEET, (index + 1) * CARDS_ON_A_SHEET);
    sheets[sheet.image] = {
      ...sheet,
      faces: lots.map((lot) => ({ id: `lot-${lot}`, draw: () => lotCard(say, lot) })),
    };
  });
  return { images, sheets, models: MODEL_SHAPES, thumbnail: async () => png(await cover(say, 256, 256)) };
}
