// The pictured aids: a turn, the cards of each rule set, and each house rule.
import { at, type Box } from "tablewright";
import { aidSheet, caption, INK, joined, moved, PAPER, rect, stroke, type Svg, WHITE } from "tablewright/art";
import { indexOf, type PrintedText } from "../messages/things";
import { FACES, type Rank, type SuitCard } from "../rules/cards";
import { CARDS_AID, HOUSE_AIDS, TURN_AID } from "../ui/layout";
import { foolsCap } from "./cards";
import { BRASS, LAMP, pip, SUIT_INKS, WINE } from "./suits";

export type Aid = keyof PrintedText["printed"]["aid"];
/** A small card: one card, any card of a rank, a joker or a back. */
type Small = SuitCard | Rank | "joker" | "back";

const WIDTH = 84;
const HEIGHT = 122;
const MOST_IN_ROW = 3;

/** Each aid's box, and the cards that picture each of its lines. */
const AIDS: Record<Aid, { box: Box; rows: readonly (readonly Small[])[] }> = {
  turn: { box: TURN_AID, rows: [["7S", "7H", "9H"], ["back"]] },
  basic: { box: CARDS_AID, rows: [["back", "back", "7H"], ["4"], ["10"]] },
  traditional: { box: CARDS_AID, rows: [["2", "3", "KH", "KS"], ["4"], ["J"], ["Q"], ["A"]] },
  sets: { box: at(HOUSE_AIDS, 0), rows: [["7S", "7H", "7C"]] },
  jokers: { box: at(HOUSE_AIDS, 1), rows: [["joker"]] },
  kingsCancel: { box: at(HOUSE_AIDS, 2), rows: [["KC", "KD"]] },
};

async function small(say: PrintedText, card: Small): Promise<Svg> {
  const blank = (fill: string, edge: string): Svg =>
    rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, fill, 10, stroke(edge, 4));
  if (card === "back") return blank(WINE, BRASS);
  if (card === "joker") return blank(WHITE, INK) + moved(0, 0, 0.36, foolsCap());
  if (!(card in FACES))
    return blank(WHITE, INK) + (await caption(indexOf(say, card as Rank), 0, 0, WIDTH - 10, 76, INK));
  const { rank, suit } = FACES[card as SuitCard];
  return (
    blank(WHITE, INK) +
    (await caption(indexOf(say, rank), 0, -26, WIDTH - 10, 60, SUIT_INKS[suit])) +
    pip(suit, 0, 30, 46)
  );
}

function inRow(say: PrintedText, cards: readonly Small[]): Promise<Svg> {
  const scale = Math.min(1, MOST_IN_ROW / cards.length);
  return joined(
    cards.map(async (card, index) =>
      moved((index - (cards.length - 1) / 2) * (WIDTH + 8) * scale, 0, scale, await small(say, card)),
    ),
  );
}

export async function aid(say: PrintedText, which: Aid): Promise<Svg> {
  const { box, rows } = AIDS[which];
  const pictures = await Promise.all(rows.map((cards) => inRow(say, cards)));
  return aidSheet(box, {
    ...say.printed.aid[which],
    pictures,
    colors: { paper: PAPER, band: WINE, title: LAMP },
  });
}
