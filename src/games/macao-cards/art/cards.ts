// The faces, with an index that shows in a tight fan, and the back.
import { at } from "tablewright";
import {
  caption,
  circle,
  clipped,
  document,
  group,
  icon,
  INK,
  PAPER,
  path,
  moved,
  rect,
  repeat,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import { indexOf, powerWords, type PrintedText } from "../messages/things";
import { type CardRules, FACES, isRed, type Rank, type Suit, type SuitCard, SUITS } from "../rules/cards";
import { BRASS, LAMP, pip, SUIT_INKS, WINE } from "./suits";

export const CARD = { width: 400, height: 560 };
const { width: WIDTH, height: HEIGHT } = CARD;
const COURTS: Partial<Record<Rank, string>> = { J: "guard", Q: "princess", K: "crown" };

async function index(say: PrintedText, rank: Rank, suit: Suit): Promise<Svg> {
  const number = await caption(indexOf(say, rank), 0, 0, 200, 128, SUIT_INKS[suit]);
  // Wide ranks are narrowed, so that all are tall and lie in the strip that a fan leaves.
  return (
    group(
      { transform: `translate(46 72) scale(${rank === "10" ? 0.5 : "JQKA".includes(rank) ? 0.72 : 0.85} 1)` },
      number,
    ) + pip(suit, 46, 170, 70)
  );
}

function onCard(...parts: Svg[]): Svg {
  const edge = rect(0, 0, WIDTH, HEIGHT, "none", 22, stroke("#A9A2B3", 8));
  return document(WIDTH, HEIGHT, rect(0, 0, WIDTH, HEIGHT, "#FFFDF7"), edge, ...parts);
}

export async function face(say: PrintedText, card: SuitCard, rules: CardRules): Promise<Svg> {
  const { rank, suit } = FACES[card];
  const corner = await index(say, rank, suit);
  const [court, power] = [COURTS[rank], powerWords(say, card, rules)?.name];
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  const middle =
    court === undefined
      ? pip(suit, x, y + 10, rank === "A" ? 196 : 172)
      : circle(x, y + 10, 100, isRed(card) ? "#FBD9D4" : "#D9DEEE", stroke(SUIT_INKS[suit], 6)) +
        icon(court, x, y + 8, 140);
  const ribbon =
    power === undefined
      ? ""
      : rect(124, 26, 252, 84, LAMP, 22, stroke(INK, 4)) +
        (await caption(power, 250, 67, 232, /^\+\d$/.test(power) ? 70 : 54, INK));
  return onCard(corner, group({ transform: `rotate(180 ${x} ${y})` }, corner), middle, ribbon);
}

/** It is drawn round the origin, and is about 200 pixels across. */
export function foolsCap(): Svg {
  const bells = circle(-92, -8, 14, BRASS) + circle(0, -88, 14, BRASS) + circle(92, -8, 14, BRASS);
  return (
    path("M-62 56Q-58 4 -92 -14Q-34 -50 -4 56Z", SUIT_INKS.hearts) +
    path("M62 56Q58 4 92 -14Q34 -50 4 56Z", SUIT_INKS.hearts) +
    path("M-36 56Q-34 -30 0 -84Q34 -30 36 56Z", SUIT_INKS.spades) +
    rect(-70, 48, 140, 28, LAMP, 10, stroke(INK, 4)) +
    bells
  );
}

/** Its foot is left blank, where the table writes what it stands for. */
export async function joker(say: PrintedText): Promise<Svg> {
  return onCard(
    moved(48, 72, 0.4, foolsCap()),
    await caption(say.powers.joker.name, 244, 70, 260, 76, WINE),
    moved(WIDTH / 2, 260, 1.3, foolsCap()),
  );
}

/** The back is also used as the table's thumbnail. */
export async function back(say: PrintedText, width: number, height: number): Promise<Svg> {
  const pitch = width / 6;
  const lattice = repeat(7 * 10, (cell) => {
    const [column, row] = [cell % 7, Math.floor(cell / 7)];
    return pip(
      at(SUITS, (column + 2 * row) % SUITS.length),
      (column + (row % 2) / 2) * pitch,
      (row + 0.2) * pitch,
      pitch * 0.55,
      BRASS,
    );
  });
  const edge = width * 0.045;
  return document(
    width,
    height,
    rect(0, 0, width, height, PAPER),
    clipped(
      "back",
      rect(edge, edge, width - 2 * edge, height - 2 * edge, WHITE, edge),
      rect(0, 0, width, height, WINE),
      group({ opacity: 0.45 }, lattice),
      rect(-10, height / 2 - width * 0.16, width + 20, width * 0.32, WINE, 0, stroke(BRASS, width / 60)),
    ),
    await caption(say.printed.title, width / 2, height / 2 - width * 0.01, width * 0.84, width * 0.22, PAPER),
  );
}
