// The street map at night, with the years and the table of incomes.
import { type Box, inside, range } from "tablewright";
import {
  type Canvas,
  canvasOf,
  circle,
  fade,
  framed,
  joined,
  line,
  moved,
  PAPER,
  rect,
  repeat,
  stroke,
  type Svg,
  text,
  WHITE,
} from "tablewright/art";
import { inTens, type PrintedText } from "../messages/money";
import { BUSINESSES, FIRST_YEAR, FULL_SIZE, INCOME, LARGEST_BUSINESS, ROUNDS } from "../rules/data";
import { LOTS } from "../rules/map";
import { cells, INCOME_TABLE, lotAt, MAIN_STREET, MAP, NOTCH, yearPlaque, yearSocket } from "../ui/layout";
import { lanterns } from "./ornaments";
import { BRASS, LACQUER, LAMP, NIGHT } from "./palette";
import { shopFace, TILE_PIXELS } from "./pieces";

const KERB = "#A99CB0";
const PAVEMENT = "#6B6078";
/** A vacant lot is dark, so that every owner's colour stands out, and their shape shows through their marker. */
const VACANT = "#241B2E";

export function write(
  { area }: Canvas,
  content: string,
  box: Box,
  size: number,
  color: string,
): Promise<Svg> {
  return text(content, area(box), { size, minSize: size * 0.6, color, weight: 900 });
}

/** Adjacent lots share one pavement, which shows the districts. */
function lots(canvas: Canvas): Promise<Svg> {
  const { plate } = canvas;
  return joined([
    ...LOTS.map((lot) => plate(lotAt(lot).lot, KERB, 0.4, 0.4)),
    ...LOTS.map((lot) => plate(lotAt(lot).lot, PAVEMENT, 0.33, 0.35)),
    ...LOTS.flatMap((lot) => {
      const box = lotAt(lot).lot;
      const { x, y } = canvas.area(box);
      return [
        plate(box, VACANT, 0, 0.08),
        repeat(3, (window) =>
          rect(x + 30 + 46 * window, y + 100, 32, 50, LAMP, 4, {
            opacity: (lot * 7 + window) % 4 === 0 ? 0.3 : 0.07,
          }),
        ),
        write(canvas, `${lot}`, inside(box, 0, -0.2, NOTCH.width, NOTCH.depth + 0.3), 66, PAPER),
      ];
    }),
  ]);
}

function years(canvas: Canvas): Promise<Svg> {
  const { plate } = canvas;
  return joined(
    range(ROUNDS).flatMap((round) => {
      const plaque = yearPlaque(round);
      const yearBox = inside(plaque, 1.5, 0, plaque.width - 1.9, plaque.depth);
      return [
        plate(plaque, LACQUER, 0, 0.78, stroke(BRASS, 4)),
        plate(yearSocket(round), NIGHT, -0.05, 0.7, { opacity: 0.55 }),
        write(canvas, `${FIRST_YEAR + round}`, yearBox, 84, PAPER),
      ];
    }),
  );
}

function incomeRow(say: PrintedText, canvas: Canvas, tiles: number): (Svg | Promise<Svg>)[] {
  const row = inside(INCOME_TABLE, 0.2, 2.55 + (tiles - 1) * 1.52, INCOME_TABLE.width - 0.4, 1.42);
  const amount = (thousands: number | undefined, left: number, color: string): Svg | Promise<Svg> => {
    if (thousands === undefined) return "";
    const box = inside(row, left, 0, 2.7, row.depth);
    return write(canvas, say.printed.income.amount(inTens(thousands)), box, 66, color);
  };
  const shops = BUSINESSES.filter((business) => FULL_SIZE[business] === tiles).map((business, index) => {
    const { x, y, width } = canvas.area(inside(row, 6.85 + index * 1.2, 0.14, 1.14, 1.14));
    return moved(x, y, width / TILE_PIXELS, shopFace(business));
  });
  return [
    canvas.plate(row, WHITE, 0, 0.15, { opacity: tiles % 2 === 0 ? 0.04 : 0.09 }),
    write(canvas, `${tiles}`, inside(row, 0, 0, 1.5, row.depth), 66, PAPER),
    amount(INCOME.incomplete[tiles], 1.4, PAPER),
    amount(INCOME.complete[tiles], 4.05, LAMP),
    ...shops,
  ];
}

function incomeTable(say: PrintedText, canvas: Canvas): Promise<Svg> {
  const { title, tiles, incomplete, complete } = say.printed.income;
  const heading = (content: string, left: number, width: number, color: string): Promise<Svg> =>
    write(canvas, content, inside(INCOME_TABLE, left, 1.45, width, 1), 46, color);
  return joined([
    canvas.plate(INCOME_TABLE, NIGHT, 0, 0.3, stroke(BRASS, 5)),
    write(canvas, title, inside(INCOME_TABLE, 0, 0.2, INCOME_TABLE.width, 1.2), 72, LAMP),
    heading(tiles, 0.1, 1.6, PAPER),
    heading(incomplete, 1.7, 2.5, PAPER),
    heading(complete, 4.3, 3.4, LAMP),
    ...range(LARGEST_BUSINESS).flatMap((index) => incomeRow(say, canvas, index + 1)),
  ]);
}

function taxi(x: number, y: number): Svg {
  return moved(
    x,
    y,
    1,
    rect(-30, -62, 60, 124, LAMP, 18),
    rect(-24, -32, 48, 66, NIGHT, 10),
    rect(-22, -14, 44, 32, LAMP, 6),
  );
}

function streets({ area }: Canvas): Svg {
  const main = area(MAIN_STREET);
  const strung = (column: number, row: number, columns: number): Svg => {
    const { x, y, width } = area(cells(column, row, columns, 1));
    return lanterns(x + 30, x + width - 30, y + 50, columns, 0.95);
  };
  const parked = (column: number, row: number): Svg => {
    const { x, y } = area(cells(column, row, 0, 0));
    return taxi(x, y);
  };
  const square = area(cells(9.4, 8.4, 0, 0));
  return [
    line(`M0 ${main.y + main.height / 2}H${main.x + main.width + 60}`, LAMP, 6, {
      "stroke-dasharray": "40 44",
      opacity: 0.5,
    }),
    repeat(4, (ring) => circle(square.x, square.y, 140 + 55 * ring, LAMP, { opacity: 0.05 })),
    parked(4.5, 1.6),
    parked(8.5, 0.9),
    parked(13.3, 1.5),
    strung(3, 0, 2),
    strung(3, 3, 2),
    strung(7, 2, 2),
    strung(7, 4, 3),
    strung(12, 0, 2),
    strung(12, 2, 2),
    strung(13, 4, 3),
    strung(13, 3, 3),
  ].join("");
}

export async function map(say: PrintedText): Promise<Svg> {
  const canvas = canvasOf(MAP);
  return framed(
    canvas,
    BRASS,
    10,
    fade(0, 0, canvas.width, canvas.height, "#38406A", "#463456"),
    await lots(canvas),
    streets(canvas),
    await years(canvas),
    await incomeTable(say, canvas),
  );
}
