// A player's board.
import { type Box, range } from "tablewright";
import {
  boardPicture,
  type Canvas,
  canvasOf,
  caption,
  circle,
  document,
  group,
  INK,
  joined,
  moved,
  PAPER,
  PIXELS,
  repeat,
  stroke,
  type Svg,
  WHITE,
} from "tablewright/art";
import { COLOURS } from "../data/types";
import type { PrintedText } from "../messages/amounts";
import { PUNISH_POINTS, TABLEAU_SIZE } from "../rules/state";
import {
  activePlace,
  type Board,
  boardOf,
  headerOf,
  holdOf,
  ROSE_SIDES,
  roseOf,
  type Shape,
  sideOf,
  stockOf,
  supplyOf,
  tableauPlace,
} from "../ui/board-layout";
import { cube, goldSign, prestigeSign, wallSign } from "./motifs";
import { BRASS, NIGHT, SAND, SEPIA } from "./palette";

const SHRINK = 0.6;

type Middle = [x: number, y: number, size: number];

function middleOf({ area }: Canvas, box: Box): Middle {
  const { x, y, width, height } = area(box);
  return [x + width / 2, y + height / 2, Math.min(width, height)];
}

function signs(canvas: Canvas, board: Board): Promise<Svg> {
  const { wall, prestige, punish } = headerOf(board);
  const [left, top, round] = middleOf(canvas, punish.picture);
  return joined([
    wallSign(...middleOf(canvas, wall.picture)),
    prestigeSign(...middleOf(canvas, prestige.picture)),
    circle(left, top, round * 0.46, INK),
    caption(`-${PUNISH_POINTS}`, left, top, round * 0.8, round * 0.56, WHITE),
  ]);
}

function cardPlaces(canvas: Canvas, boxes: Box[], name: string, color: string): Promise<Svg> {
  return joined(
    boxes.flatMap((box) => {
      const [x, y] = middleOf(canvas, box);
      return [
        canvas.plate(box, "#00000030", -0.04, 0.16, { ...stroke(color, 3), "stroke-opacity": 0.45 }),
        caption(name, x, y, box.width * PIXELS * 0.9, 54, color),
      ];
    }),
  );
}

/** The cubes wait in seven bowls round the wind rose. */
function bowls(canvas: Canvas, board: Board): Svg {
  const rose = roseOf(board);
  const [x, y] = middleOf(canvas, { ...rose, width: 0, depth: 0 });
  const bowl = (side: number): Svg => {
    const [left, top] = middleOf(canvas, { ...sideOf(rose, side), width: 0, depth: 0 });
    return circle(left, top, 1.42 * PIXELS, PAPER, stroke(BRASS, 4));
  };
  return circle(x, y, 4.55 * PIXELS, SAND, stroke(BRASS, 6)) + repeat(ROSE_SIDES, bowl);
}

export async function playerBoard(say: PrintedText, place: number, shape: Shape): Promise<Svg> {
  const { faces } = say.printed;
  const board = boardOf(shape, 0);
  const canvas = canvasOf(board);
  const { width, height, plate } = canvas;
  const [holdX, holdY] = middleOf(canvas, holdOf(board));
  const scenery = await joined([
    cardPlaces(
      canvas,
      range(3).map((index) => activePlace(board, index)),
      faces.active,
      "#C5D2E4",
    ),
    cardPlaces(
      canvas,
      range(TABLEAU_SIZE).map((index) => tableauPlace(board, index)),
      faces.tableau,
      BRASS,
    ),
    plate(supplyOf(board), PAPER, 0, 0.2, stroke(SEPIA, 5)),
    group(
      { opacity: 0.18 },
      ...COLOURS.map((colour, index) => cube(colour, ...middleOf(canvas, stockOf(board, index).picture))),
    ),
    group({ opacity: 0.4 }, goldSign(...middleOf(canvas, stockOf(board, COLOURS.length).picture))),
    plate(holdOf(board), "#4A3322", 0, 0.2, stroke(SEPIA, 5)),
    caption(faces.cargo, holdX + 2.9 * PIXELS, holdY, 3 * PIXELS, 54, "#D9BC8A"),
    bowls(canvas, board),
  ]);
  const picture =
    boardPicture(place, board, headerOf(board).marker, NIGHT, scenery) + (await signs(canvas, board));
  return document(Math.round(width * SHRINK), Math.round(height * SHRINK), moved(0, 0, SHRINK, picture));
}
