// A player's board, drawn from the same layout that places the pieces on it.
import { at, type Box, OWNER_COLORS, range } from "tablewright";
import {
  type Canvas,
  canvasOf,
  circle,
  css,
  fade,
  framed,
  group,
  joined,
  line,
  ownerShape,
  PIXELS,
  rect,
  repeat,
  stroke,
  type Svg,
  text,
} from "tablewright/art";
import {
  BOARD_DEPTH,
  BOARD_WIDTHS,
  type BoardLayout,
  boardLayout,
  cellOfTotal,
  type Shape,
} from "../ui/board-layout";
import { cloud, skyline } from "./grounds";
import { INK, PAPER, WHITE } from "./palette";

const EDGE = 16;
/** One die rolls up to this total, so the strip changes colour after it. */
const HIGHEST_FACE = 6;

/** The landmarks stand on a lawn, in front of a distant town. */
function horizon({ area, width, plate }: Canvas, layout: BoardLayout): Svg {
  const foot = area(layout.totals).y;
  const lawn = foot * 0.56;
  return (
    fade(0, 0, width, lawn, "#7CC8F2", "#DFF4FF") +
    repeat(Math.floor(width / 330), (index) => cloud(210 + index * 330, 44 + (index % 2) * 22, 0.9)) +
    group({ opacity: 0.25 }, skyline(width, lawn + 2, "#1B6FB5", WHITE, 0.62)) +
    fade(0, lawn, width, foot - lawn, "#8BD072", "#5FAF55") +
    plate({ ...layout.progress, depth: 1.7 }, PAPER, 0.03, 0.5, stroke(INK, 4))
  );
}

async function strip(
  { area, width }: Canvas,
  { totals, payouts }: BoardLayout,
  highest: number,
): Promise<Svg> {
  const [top, cells] = [area(totals), area(payouts)];
  const heads = range(highest).map(async (index) => {
    const [head, cell] = [
      area(cellOfTotal(totals, index + 1, highest)),
      area(cellOfTotal(payouts, index + 1, highest)),
    ];
    const fill = index < HIGHEST_FACE ? "#2B2438" : "#4D4463";
    return (
      rect(head.x + 3, head.y + 4, head.width - 6, head.height + cell.height - 6, fill, 14) +
      rect(cell.x + 6, cell.y, cell.width - 12, cell.height - 6, WHITE, 10) +
      (await text(
        `${index + 1}`,
        { ...head, y: head.y - 3, height: head.height + 8 },
        { size: 76, color: WHITE, weight: 900 },
      ))
    );
  });
  return rect(0, top.y - 2, width, top.height + cells.height + 10, "#E7DCCB") + (await joined(heads));
}

/** The ground is dark, so that the cards and their borders stand out. */
function streets({ area, width }: Canvas, { city, footer }: BoardLayout, place: number): Svg {
  const [top, foot] = [area(city).y - 4, area(footer).y];
  const middle = (top + foot) / 2;
  const marks = { opacity: 0.2, "stroke-dasharray": "26 24" };
  const crossing = (index: number): Svg =>
    rect(250 + index * 420, top, 46, foot - top, INK, 0, { opacity: 0.16 });
  return (
    rect(0, top, width, foot - top, css(at(OWNER_COLORS, place).dark)) +
    repeat(Math.floor(width / 420), crossing) +
    rect(0, middle - 30, width, 60, INK, 0, { opacity: 0.2 }) +
    line(`M0 ${middle}H${width}`, WHITE, 5, marks) +
    group({ opacity: 0.18 }, ownerShape(place, width - 150, foot - 125, 200, WHITE))
  );
}

function foot({ area, width, height, plate }: Canvas, layout: BoardLayout, place: number): Svg {
  const { main, dark } = at(OWNER_COLORS, place);
  const [top, marker] = [area(layout.footer).y - 2, area(layout.marker)];
  const [x, y] = [marker.x + marker.width / 2, marker.y + marker.height / 2];
  return (
    rect(0, top, width, height - top, PAPER) +
    circle(x, y, marker.width / 2, css(main), stroke(css(dark), 6)) +
    ownerShape(place, x, y, marker.width * 0.62) +
    plate(layout.treasury, "#FFE9A3", 0, 0.45, stroke("#E8A317", 6)) +
    plate(layout.number, WHITE, -0.04, 0.45, stroke(css(dark), 5))
  );
}

export async function playerBoard(place: number, shape: Shape, highestTotal: number): Promise<Svg> {
  const board: Box = { x: 0, z: 0, width: BOARD_WIDTHS[shape], depth: BOARD_DEPTH };
  const canvas = canvasOf(board);
  const layout = boardLayout(board, shape);
  const { main } = at(OWNER_COLORS, place);
  return framed(
    canvas,
    css(main),
    EDGE,
    horizon(canvas, layout),
    streets(canvas, layout, place),
    await strip(canvas, layout, highestTotal),
    foot(canvas, layout, place),
    rect(0, canvas.height - 0.2 * PIXELS, canvas.width, 0.2 * PIXELS, css(main)),
  );
}
