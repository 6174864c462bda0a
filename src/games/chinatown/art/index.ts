import { type Art, png, sheet } from "tablewright/art";
import type { PrintedText } from "../messages/money";
import { BUSINESSES } from "../rules/data";
import { LOTS } from "../rules/map";
import {
  BOARD_APPEARANCES,
  CARD_BACK,
  CARDS_ON_A_SHEET,
  MAP_APPEARANCE,
  PLATE_APPEARANCES,
  SHEETS,
  SHOP_APPEARANCES,
  YEAR_APPEARANCE,
} from "../ui/appearances";
import { boardHalf, map } from "./boards";
import { CARD, cover, lotCard } from "./cards";
import { ownerPlate, shopTile, yearMarker } from "./pieces";

export default function art(say: PrintedText): Art {
  const images: Art["images"] = {
    [MAP_APPEARANCE.id]: async () => png(await map(say)),
    [YEAR_APPEARANCE.id]: () => png(yearMarker()),
    [CARD_BACK]: async () => png(await cover(say, CARD.width, CARD.height)),
  };
  BOARD_APPEARANCES.forEach((halves, place) => {
    halves.forEach(({ id }, half) => (images[id] = () => png(boardHalf(place, half))));
  });
  PLATE_APPEARANCES.forEach(({ id }, place) => (images[id] = () => png(ownerPlate(place))));
  for (const business of BUSINESSES) images[SHOP_APPEARANCES[business].id] = () => png(shopTile(business));
  SHEETS.forEach(({ image, columns, rows }, index) => {
    const lots = LOTS.slice(index * CARDS_ON_A_SHEET, (index + 1) * CARDS_ON_A_SHEET);
    images[image] = () =>
      sheet(
        lots.map((lot) => lotCard(say, lot)),
        columns,
        rows,
      );
  });
  return { images, thumbnail: async () => png(await cover(say, 256, 256)) };
}
