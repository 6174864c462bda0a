import type { Art } from "tablewright/art";
import { type CardLook, markedWith, marketFace } from "../../machi-koro-common/art/cards";
import { COMMON_SHAPES, commonArt, deckFace, sheetsOf } from "../../machi-koro-common/art/table";
import { cityFace } from "../../machi-koro-common/art/wide-cards";
import type { CardId } from "../../machi-koro-common/data/types";
import { CARDS_FILE } from "../data/file";
import { MAX_TOTAL } from "../data/types";
import type { PrintedText } from "../messages";
import { ruleOf } from "../messages/cards";
import { CARD, CARDS } from "../rules/cards";
import { BUILT_FACES, CITY_FACES, DECK_FACES, LANDMARK_FACES, MARKET_FACES } from "../ui/appearances";
import { builtFace, DRAWN_AS, EMOJIS, landmarkFace } from "./landmarks";
import { OWN_SHAPES } from "./models";

function lookOf(say: PrintedText, id: CardId): CardLook {
  const card = CARD[id];
  return {
    card,
    name: say.data(card.name),
    symbol: EMOJIS[card.icon],
    rule: ruleOf(say, card, markedWith(EMOJIS)),
    scene: DRAWN_AS[id] ?? id,
    place: `${CARDS_FILE}: cards[${CARDS.indexOf(card)}]`,
  };
}

export default function art(say: PrintedText): Art {
  const { shortTitle: title, aid, deckMarks } = say.printed;
  const sheets = {
    ...sheetsOf(MARKET_FACES, (id) => ({ id, draw: () => marketFace(say, lookOf(say, id)) })),
    ...sheetsOf(CITY_FACES, (id) => ({
      id: `${id}-wide`,
      like: [id],
      draw: (scan) => cityFace(say, lookOf(say, id), scan),
    })),
    ...sheetsOf(LANDMARK_FACES, (id) => ({ id, draw: () => landmarkFace(say, id) })),
    ...sheetsOf(BUILT_FACES, (id) => ({
      id: `${id}-wide`,
      like: [id],
      draw: (scan) => builtFace(say, id, scan),
    })),
    ...sheetsOf(DECK_FACES, (id) => deckFace(say, id, deckMarks[id])),
  };
  const printing = { title, goal: aid.goal, highestTotal: MAX_TOTAL };
  return { ...commonArt(say, printing), sheets, models: { ...COMMON_SHAPES, ...OWN_SHAPES } };
}
