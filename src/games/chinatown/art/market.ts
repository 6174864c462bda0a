// The market, where the offers lie. Each of its stalls is printed with a step of the pictured aid.
import { at, type Box, inside, OWNER_COLORS } from "tablewright";
import {
  burst,
  type Canvas,
  canvasOf,
  css,
  fade,
  framed,
  icon,
  INK,
  joined,
  line,
  moved,
  rect,
  repeat,
  type Svg,
  text,
} from "tablewright/art";
import type { PrintedText } from "../messages/money";
import { MARKET, offerSlot } from "../ui/layout";
import { write } from "./map";
import { gate, lanterns } from "./ornaments";
import { BRASS, LACQUER, LAMP, STONE } from "./palette";
import { cashFace, lotFace, shopFace, TILE_PIXELS } from "./pieces";

/** The slot of each step, so that they read from the upper left. */
const STALLS = [4, 5, 2, 3, 0, 1];
const PICTURE = 170;

const arrow = line("M50 128H206M156 78L206 128L156 178", LACQUER, 22);
const swap = line("M50 90H200M160 50L200 90L160 130M206 176H56M96 136L56 176L96 216", LACQUER, 18);
const owned = rect(0, 0, TILE_PIXELS, TILE_PIXELS, css(at(OWNER_COLORS, 4).main), 16);
const star = burst(128, 134, 120, 52, 5, BRASS);

function picturesOf(step: number): Svg[] {
  const tea = shopFace("tea-house");
  return at(
    [
      [cashFace(), icon("trophy", 128, 128, 240)],
      [lotFace(), lotFace(), arrow, owned],
      [lotFace("photo"), swap, shopFace("dim-sum"), cashFace()],
      [tea, arrow, lotFace("tea-house")],
      [tea, tea, tea, star, cashFace()],
    ],
    step,
  );
}

function stall(say: PrintedText, canvas: Canvas, step: number, box: Box): Promise<Svg> {
  const { title, line: words } = at(say.printed.aid, step);
  const { x, y, width } = canvas.area(box);
  const pictures = picturesOf(step);
  const left = x + (width - pictures.length * (PICTURE + 16)) / 2;
  const style = { size: 76, minSize: 56, maxLines: 3, color: INK, weight: 700 } as const;
  return joined([
    canvas.plate(box, STONE, 0, 0.3),
    canvas.plate(inside(box, 0, 0, box.width, 1.7), LACQUER, 0, 0.3),
    write(canvas, title, inside(box, 0, 0, box.width, 1.7), 96, LAMP),
    ...pictures.map((picture, index) =>
      moved(left + index * (PICTURE + 16), y + 156, PICTURE / TILE_PIXELS, picture),
    ),
    text(words, canvas.area(inside(box, 0.4, 4.3, box.width - 0.8, 3.5)), style),
  ]);
}

function sign(say: PrintedText, canvas: Canvas, box: Box): Promise<Svg> {
  const { x, y, width, height } = canvas.area(box);
  return joined([
    gate(x + width / 2, y + height - 10, 1.05),
    lanterns(x, x + width, y + 10, 7, 1),
    write(canvas, say.title, inside(box, 0, 1.5, box.width, 2.6), 160, LAMP),
  ]);
}

export async function market(say: PrintedText): Promise<Svg> {
  const canvas = canvasOf(MARKET);
  const { width, height } = canvas;
  const boxes = STALLS.map((slot) => offerSlot(slot));
  return framed(
    canvas,
    BRASS,
    10,
    fade(0, 0, width, height, "#5A3822", "#432818"),
    repeat(20, (plank) => rect(0, plank * 110, width, 4, INK, 0, { opacity: 0.3 })),
    await joined(
      boxes.map((box, index) => (index === 0 ? sign(say, canvas, box) : stall(say, canvas, index - 1, box))),
    ),
    await write(
      canvas,
      say.printed.market,
      inside(MARKET, 0, MARKET.depth - 1.8, MARKET.width, 1.6),
      76,
      STONE,
    ),
  );
}
