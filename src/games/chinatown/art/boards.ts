// The map, the players' boards and the side panels.
import { at, type Box, inside, OWNER_COLORS, range } from "tablewright";
import {
  type Canvas,
  canvasOf,
  css,
  document,
  fade,
  framed,
  group,
  icon,
  INK,
  joined,
  line,
  moved,
  ownerShape,
  PAPER,
  PIXELS,
  rect,
  stroke,
  type Svg,
  text,
  WHITE,
} from "tablewright/art";
import { inTens, type PrintedText } from "../messages/money";
import { BUSINESSES, FIRST_YEAR, FULL_SIZE, INCOME, LARGEST_BUSINESS, ROUNDS } from "../rules/data";
import { LOTS } from "../rules/map";
import {
  BOARD_HALVES,
  BOARD_SIZE,
  boardLayout,
  cells,
  INCOME_TABLE,
  lotAt,
  MAP,
  rackCell,
  yearPlaque,
  yearSocket,
} from "../ui/layout";
import { gate, lanterns } from "./ornaments";
import { BRASS, DUSK, LACQUER, LAMP, NIGHT, SHOP_ART, STONE, STREET } from "./palette";
import { shopFace, TILE_PIXELS } from "./pieces";

const PAVEMENT = "#241B2C";
/** A vacant lot is dull, so that every owner's colour stands out, even White. */
const VACANT = "#7D7284";

function write({ area }: Canvas, content: string, box: Box, size: number, color: string): Promise<Svg> {
  return text(content, area(box), { size, minSize: size * 0.6, color, weight: 900 });
}

/** Adjacent lots share one pavement, which shows the districts. */
function lots(canvas: Canvas): Promise<Svg> {
  const { plate } = canvas;
  return joined([
    ...LOTS.map((lot) => plate(lotAt(lot).lot, PAVEMENT, 0.22, 0.25)),
    ...LOTS.flatMap((lot) => {
      const layout = lotAt(lot);
      return [
        plate(layout.lot, STONE, 0, 0.1),
        plate(layout.plate, VACANT, -0.06, 0.08),
        write(canvas, `${lot}`, { ...layout.number, z: layout.number.z - 0.04 }, 52, INK),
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
        plate(yearSocket(round), NIGHT, -0.1, 0.7, { opacity: 0.55 }),
        write(canvas, `${FIRST_YEAR + round}`, yearBox, 84, PAPER),
      ];
    }),
  );
}

function incomeRow(say: PrintedText, canvas: Canvas, tiles: number): (Svg | Promise<Svg>)[] {
  const row = inside(INCOME_TABLE, 0.2, 2.35 + (tiles - 1) * 1.5, INCOME_TABLE.width - 0.4, 1.42);
  const amount = (thousands: number | undefined, left: number, color: string): Svg | Promise<Svg> => {
    if (thousands === undefined) return "";
    const box = inside(row, left, 0, 2.7, row.depth);
    return write(canvas, say.printed.income.amount(inTens(thousands)), box, 62, color);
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
    write(canvas, content, inside(INCOME_TABLE, left, 1.45, width, 0.8), 44, color);
  return joined([
    canvas.plate(INCOME_TABLE, NIGHT, 0, 0.3, stroke(BRASS, 5)),
    write(canvas, title, inside(INCOME_TABLE, 0, 0.2, INCOME_TABLE.width, 1.2), 72, LAMP),
    heading(tiles, 0.15, 1.6, PAPER),
    heading(incomplete, 1.7, 2.5, PAPER),
    heading(complete, 4.1, 3, LAMP),
    ...range(LARGEST_BUSINESS).flatMap((index) => incomeRow(say, canvas, index + 1)),
  ]);
}

function streets({ area }: Canvas): Svg {
  const main = area(cells(0, 5, 18, 1));
  const strung = (column: number, row: number, columns: number): Svg => {
    const { x, y, width } = area(cells(column, row, columns, 1));
    return lanterns(x + 18, x + width - 18, y + 40, columns + 1, 0.72);
  };
  const square = area(cells(8, 6, 3, 4));
  return [
    line(`M0 ${main.y + main.height / 2}H${main.x + main.width + 60}`, LAMP, 6, {
      "stroke-dasharray": "40 44",
      opacity: 0.35,
    }),
    strung(3, 0, 2),
    strung(3, 3, 2),
    strung(7, 2, 2),
    strung(7, 4, 3),
    strung(12, 0, 2),
    strung(12, 2, 2),
    strung(13, 4, 3),
    gate(square.x + square.width / 2, square.y + square.height + 20, 1.1, 0.5),
  ].join("");
}

export async function map(say: PrintedText): Promise<Svg> {
  const canvas = canvasOf(MAP);
  const { width, height } = canvas;
  return framed(
    canvas,
    BRASS,
    12,
    fade(0, 0, width, height, STREET, DUSK),
    rect(0, 0, width, 3.15 * PIXELS, NIGHT),
    rect(0, 0, 9.6 * PIXELS, 3.15 * PIXELS, LACQUER),
    await write(canvas, say.title, inside(MAP, 0.4, 0.35, 9, 1.7), 124, LAMP),
    await write(canvas, say.printed.place, inside(MAP, 0.4, 2.05, 9, 0.8), 50, PAPER),
    streets(canvas),
    await lots(canvas),
    await years(canvas),
    await incomeTable(say, canvas),
  );
}

function playerBoard(place: number): Svg {
  const board: Box = { x: 0, z: 0, ...BOARD_SIZE };
  const canvas = canvasOf(board);
  const { width, height, plate, area } = canvas;
  const layout = boardLayout(board);
  const { main, dark } = at(OWNER_COLORS, place);
  const marker = area(layout.marker);
  const sockets = BUSINESSES.map((business, index) => {
    const { tile } = rackCell(layout.rack, index);
    const { x, y, width: size } = area(tile);
    return (
      plate(tile, NIGHT, 0, 0.12, { opacity: 0.35 }) +
      group({ opacity: 0.14 }, icon(SHOP_ART[business].icon, x + size / 2, y + size / 2, size * 0.7))
    );
  });
  return group(
    {},
    fade(0, 0, width, height, css(dark), DUSK),
    rect(0, 0, width, height, NIGHT, 0, { opacity: 0.3 }),
    rect(0, 0, width, 2.25 * PIXELS, PAPER),
    plate(layout.marker, css(main), 0, 0.25, stroke(css(dark), 4)),
    ownerShape(place, marker.x + marker.width / 2, marker.y + marker.height / 2, marker.width * 0.72),
    ...sockets,
    plate(layout.composer, NIGHT, 0.1, 0.3, { opacity: 0.6 }),
    rect(0, 0, width, height, "none", 0, stroke(css(main), 32)),
  );
}

export function boardHalf(place: number, half: number): Svg {
  const [width, height] = [BOARD_SIZE.width * PIXELS, at(BOARD_HALVES, half) * PIXELS];
  const top = half * at(BOARD_HALVES, 0) * PIXELS;
  return document(Math.round(width), Math.round(height), moved(0, -top, 1, playerBoard(place)));
}
