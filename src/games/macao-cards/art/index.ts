import { type Art, png, sheet } from "tablewright/art";
import type { PrintedText } from "../messages/things";
import { PACK, RULE_SETS } from "../rules/cards";
import {
  ANTICLOCKWISE,
  BOARD_APPEARANCES,
  CARD_BACK,
  CLOCKWISE,
  MAT_APPEARANCE,
  SHEETS,
  TITLE_APPEARANCE,
  wishAppearance,
  WISHES,
} from "../ui/appearances";
import { direction, mat, playerBoard, title, wishToken } from "./boards";
import { back, CARD, face } from "./cards";

export default function art(say: PrintedText): Art {
  const cardBack = (): Promise<string> => back(say, CARD.width, CARD.height);
  const images: Art["images"] = {
    [MAT_APPEARANCE.id]: () => png(mat()),
    [TITLE_APPEARANCE.id]: async () => png(await title(say)),
    [CLOCKWISE.id]: () => png(direction(true)),
    [ANTICLOCKWISE.id]: () => png(direction(false)),
    [CARD_BACK]: async () => png(await cardBack()),
  };
  for (const ruleSet of RULE_SETS) {
    const { image, columns, rows } = SHEETS[ruleSet];
    images[image] = () => sheet([...PACK.map((card) => face(say, card, ruleSet)), cardBack()], columns, rows);
  }
  for (const wish of WISHES) images[wishAppearance(wish).id] = async () => png(await wishToken(wish));
  BOARD_APPEARANCES.forEach(({ id }, place) => (images[id] = () => png(playerBoard(place))));
  return { images, thumbnail: async () => png(await back(say, 256, 256)) };
}
