// A player's board.
import { at, type Box, OWNER_COLORS, range } from "tablewright";
import {
  type Canvas,
  canvasOf,
  caption,
  circle,
  css,
  document,
  fade,
  group,
  INK,
  joined,
  moved,
  ownerShape,
  PAPER,
  path,
  PIXELS,
  rect,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import { COLOURS, ROSE_SLOTS } from "../data/types";
import type { PrintedText } from "../messages/amounts";
import { PUNISH_POINTS, TABLEAU_SIZE } from "../rules/state";
import {
  ACTIVE_PLACES,
  activePlace,
  BOARD_SIZE,
  HEADER_DEPTH,
  headerOf,
  holdOf,
  roseOf,
  slotOf,
  stockOf,
  supplyOf,
  tableauPlace,
} from "../ui/board-layout";
import { compass, cube, goldSign, prestigeSign, wallSign } from "./motifs";
import { BRASS, LAMP, NIGHT, SAND, SEPIA } from "./palette";

const SHRINK = 0.75;
const BOARD: Box = { x: 0, z: 0, ...BOARD_SIZE };

type Middle = [x: number, y: number, size: number];

function middleOf({ area }: Canvas, box: Box): Middle {
  const { x, y, width, height } = area(box);
  return [x + width / 2, y + height / 2, Math.min(width, height)];
}

function header(canvas: Canvas, place: number): Promise<Svg> {
  const { main, dark } = at(OWNER_COLORS, place);
  const { marker, wall, prestige, punish } = headerOf(BOARD);
  const [x, y, size] = middleOf(canvas, marker);
  const [left, top, round] = middleOf(canvas, punish.picture);
  return joined([
    rect(0, 0, canvas.width, HEADER_DEPTH * PIXELS, PAPER),
    canvas.plate(marker, css(main), 0, 0.2, stroke(css(dark), 4)),
    ownerShape(place, x, y, size * 0.72),
    wallSign(...middleOf(canvas, wall.picture)),
    prestigeSign(...middleOf(canvas, prestige.picture)),
    circle(left, top, round * 0.46, INK),
    caption(`-${PUNISH_POINTS}`, left, top, round * 0.8, round * 0.56, WHITE),
  ]);
}

function cardPlaces(canvas: Canvas, boxes: Box[], name: string, color: string): Promise<Svg> {
  return joined(
    boxes.flatMap((box, index) => {
      const [x, y, size] = middleOf(canvas, box);
      return [
        canvas.plate(box, "#00000030", -0.04, 0.16, { ...stroke(color, 3), "stroke-opacity": 0.45 }),
        index === 0 || boxes.length === TABLEAU_SIZE ? caption(name, x, y, size * 0.88, 38, color) : "",
      ];
    }),
  );
}

/** Each slot's number lies on the compass. Arrows lead from slot to slot, and from slot 1 to the supply. */
function rose(canvas: Canvas): Promise<Svg> {
  const box = roseOf(BOARD);
  const [x, y] = middleOf(canvas, box);
  const slots = range(ROSE_SLOTS).map((slot) => slotOf(box, slot));
  const middles = slots.map((slot) => middleOf(canvas, slot));
  const arrow = ([fromX, fromY]: Middle, slot: number): Svg => {
    const [toX, toY] = middles[slot - 1] ?? [fromX, fromY + 2.85 * PIXELS];
    const angle = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
    const place = `translate(${(fromX + toX) / 2} ${(fromY + toY) / 2}) rotate(${angle})`;
    return group({ transform: place }, path("M-15 -22L20 0L-15 22Z", LAMP, stroke(SEPIA, 4)));
  };
  return joined([
    circle(x, y, 3.95 * PIXELS, "#6B4A2E", stroke(BRASS, 8)),
    ...slots.map((slot, index) => canvas.plate(slot, index === 0 ? PAPER : SAND, 0, 0.5, stroke(SEPIA, 5))),
    ...middles.map(arrow),
    compass(x, y, 1.5 * PIXELS),
    ...middles.flatMap(([slotX, slotY], slot) => {
      const [left, top] = [x + (slotX - x) * 0.385, y + (slotY - y) * 0.365];
      return [
        rect(left - 31, top - 31, 62, 62, WHITE, 12, stroke(INK, 4)),
        caption(`${slot + 1}`, left, top, 50, 50, INK),
      ];
    }),
  ]);
}

export async function playerBoard(say: PrintedText, place: number): Promise<Svg> {
  const { faces } = say.printed;
  const canvas = canvasOf(BOARD);
  const { width, height, plate } = canvas;
  const { main, dark } = at(OWNER_COLORS, place);
  const [holdX, holdY] = middleOf(canvas, holdOf(BOARD));
  const picture = await joined([
    fade(0, 0, width, height, css(dark), NIGHT),
    header(canvas, place),
    cardPlaces(
      canvas,
      range(ACTIVE_PLACES).map((index) => activePlace(BOARD, index).card),
      faces.active,
      "#C5D2E4",
    ),
    cardPlaces(
      canvas,
      range(TABLEAU_SIZE).map((index) => tableauPlace(BOARD, index).card),
      faces.tableau,
      BRASS,
    ),
    plate(supplyOf(BOARD), PAPER, 0, 0.2, stroke(SEPIA, 5)),
    group(
      { opacity: 0.2 },
      ...COLOURS.map((colour, index) => cube(colour, ...middleOf(canvas, stockOf(BOARD, index).picture))),
    ),
    goldSign(...middleOf(canvas, stockOf(BOARD, COLOURS.length).picture)),
    rose(canvas),
    plate(holdOf(BOARD), "#4A3322", 0, 0.2, stroke(SEPIA, 5)),
    caption(faces.cargo, holdX + 2.75 * PIXELS, holdY + 0.5 * PIXELS, 1.3 * PIXELS, 32, "#D9BC8A"),
    rect(0, 0, width, height, "none", 0, stroke(css(main), 24)),
  ]);
  return document(Math.round(width * SHRINK), Math.round(height * SHRINK), moved(0, 0, SHRINK, picture));
}
