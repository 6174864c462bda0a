// The map, drawn in the units of board.json: the sea, the wall, the city and the two tracks.
import { at, least } from "tablewright";
import {
  canvasOf,
  caption,
  circle,
  document,
  ellipse,
  fade,
  group,
  joined,
  line,
  moved,
  PAPER,
  path,
  PIXELS,
  rect,
  repeat,
  stroke,
  type Svg,
  userText,
  WHITE,
} from "tablewright/art";
import { BOARD, BOARD_FILE } from "../data/files";
import { type Quarter, type Rectangle, SIZES, type Space } from "../data/types";
import type { PrintedText } from "../messages/amounts";
import { spaceOf } from "../rules/components";
import { CORNER, MAP, PORT, QUARTER, SCALE, SEA_DISC, WALL_NUMBER_LEFT } from "../ui/layout";
import { coin, cubeRow, goldSign, prestigeSign, seal, tileFace } from "./motifs";
import { BRASS, DEEP_WATER, LAMP, NIGHT, SAND, SEPIA, WATER } from "./palette";

/** At the full 80 pixels a unit, the map would be slow for guests to load. */
const SHRINK = 0.75;
const STONE = "#A79F92";

function plate({ x, y, w, h }: Rectangle, fill: string, radius: number, edge = SEPIA, width = 3): Svg {
  return rect(x - w / 2, y - h / 2, w, h, fill, radius, stroke(edge, width));
}

function water(): Svg {
  const { w, h } = BOARD.size;
  const wave = (index: number): Svg =>
    line(`M${(index * 397) % w} ${(index * 211) % h}q7 -9 14 0q7 -9 14 0q7 -9 14 0`, WHITE, 2);
  return fade(0, 0, w, h, WATER, DEEP_WATER) + group({ opacity: 0.28 }, repeat(150, wave));
}

/** Land is drawn under each port, wall space and quarter, so it follows wherever board.json puts them. */
function land(): Svg {
  const ports = BOARD.spaces.filter(({ port }) => port !== undefined);
  const shore = (grow: number, fill: string): Svg =>
    [
      ...ports.map(({ x, y }) => ellipse(x, y + 4, 96 + grow, 72 + grow, fill)),
      ...[...BOARD.quarters, ...BOARD.wall.map((spot) => ({ ...spot, w: 10, h: 60 }))].map(({ x, y, w, h }) =>
        rect(x - w / 2 - 40 - grow, y - h / 2 - 40 - grow, w + 80 + 2 * grow, h + 80 + 2 * grow, fill, 20),
      ),
    ].join("");
  return group({ opacity: 0.35 }, shore(16, WHITE)) + shore(6, SAND) + shore(0, "#A9C383");
}

function routes(): Svg {
  const ways = BOARD.spaces.flatMap(({ index, x, y, neighbours }) =>
    neighbours.map(spaceOf).flatMap((to) => (to.index > index ? [`M${x} ${y}L${to.x} ${to.y}`] : [])),
  );
  return (
    line(ways.join(""), NIGHT, 8, { opacity: 0.35 }) +
    line(ways.join(""), WHITE, 4, { "stroke-dasharray": "7 9" })
  );
}

function anchorage({ x, y }: Space): Svg {
  const berths = [{ x, y }, ...BOARD.slips];
  const moorings = berths.map((slip) => `M${x} ${y}L${slip.x} ${slip.y}`).join("");
  return (
    line(moorings, SEPIA, 52) +
    line(moorings, "#D9BC8A", 46) +
    BOARD.slips.map((slip) => circle(slip.x, slip.y, 17, WATER, stroke(SEPIA, 2))).join("")
  );
}

/** The cost of sailing there is shown on it. */
function seaDisc(x: number, y: number): Svg {
  return circle(x, y, SEA_DISC / 2 - 3, "#F1F9FB", stroke(NIGHT, 3));
}

function seaSpace(say: PrintedText, space: Space): Svg | Promise<Svg> {
  const { id, index, x, y, port } = space;
  if (port === undefined) return id === BOARD.start ? anchorage(space) : seaDisc(x, y);
  const { w, h } = SIZES.port;
  return joined([
    plate({ x, y, w, h }, PAPER, 10),
    rect(x - w / 2, y - h / 2, w, 38, NIGHT, 10),
    userText(
      `${BOARD_FILE}: sea.spaces[${index}].name`,
      caption(say.data(port.name), x, y - h / 2 + 19, w - 8, 29, PAPER),
    ),
    tileFace(port.good, x - w / 2 + 18, y + h / 2 - 2, 56),
    ...port.slots.flatMap((points, slot) => {
      const left = x + (slot - 1) * PORT.slotPitch;
      return [
        seal(left, y + PORT.slotDown, PORT.slot + 3),
        caption(`${points}`, left, y + PORT.slotDown, 30, 30, WHITE),
      ];
    }),
    seaDisc(x, y + PORT.costDown),
  ]);
}

function wall(): Promise<Svg> {
  const course = `M${BOARD.wall.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return joined([
    line(course, "#6B6459", 78, { "stroke-linecap": "butt" }),
    ...BOARD.wall.flatMap(({ x, y }, index) => [
      plate(
        { x, y, w: SIZES.wall.w - 4, h: SIZES.wall.h - 2 },
        index % 2 === 0 ? STONE : "#BDB5A7",
        4,
        "#4E483F",
        2.5,
      ),
      repeat(2, (merlon) => rect(x - SIZES.wall.w / 2 - 7, y - 21 + merlon * 29, 9, 14, "#6B6459", 1)),
      caption(`${index}`, x - WALL_NUMBER_LEFT, y, 32, 26, "#3A352E"),
    ]),
  ]);
}

function quarter(entry: Quarter): Promise<Svg> {
  const { index, isDark, cost, size, x, y, w, h } = entry;
  const pitch = Math.min(40, (w - 7) / size);
  const roofs = repeat(Math.floor(w / 22), (house) =>
    path(
      `M${x - Math.floor(w / 22) * 11 + house * 22 + 1} ${y + h / 2 - 5}v${-16 - ((house + index) % 3) * 5}l10 -9l10 9V${y + h / 2 - 5}Z`,
      isDark ? "#5E4430" : "#DDBF92",
    ),
  );
  return joined([
    plate({ x, y, w: w - 5, h: h - 5 }, isDark ? "#86654A" : "#F6E9CB", 5),
    roofs,
    cubeRow(cost, x - ((size - 1) * pitch) / 2, y - 40, pitch - 1, pitch),
    circle(x, y + QUARTER.tileDown, QUARTER.tile / 2 + 6, SEPIA),
    caption(`${index + 1}`, x - w / 2 + 15, y + h / 2 - 14, 22, 18, isDark ? PAPER : SEPIA),
  ]);
}

function tributeTrack(say: PrintedText): Promise<Svg> {
  const rows = BOARD.tributeRows;
  const top = at(rows, rows.map(({ y }) => y).indexOf(least(rows.map(({ y }) => y))));
  const middle = (top.goldX + top.prestigeX) / 2;
  const backing = ({ goldX, prestigeX, y }: typeof top, height: number): Svg =>
    rect(
      Math.min(goldX, prestigeX) - 32,
      y - height + 32,
      Math.abs(prestigeX - goldX) + 64,
      height,
      NIGHT,
      10,
    );
  return joined([
    ...rows.map((row) => backing(row, row === top ? 136 : 76)),
    caption(say.printed.faces.tribute, middle, top.y - 84, 108, 24, LAMP),
    goldSign(top.goldX, top.y - 50, 34),
    prestigeSign(top.prestigeX, top.y - 50, 36),
    ...rows.flatMap(({ goldX, prestigeX, y }, value) => [
      group({ opacity: 0.3 }, coin(goldX, y, 40)),
      group({ opacity: 0.5 }, seal(prestigeX, y, 42)),
      caption(`${value}`, goldX, y, 36, 28, PAPER),
      caption(`${value}`, prestigeX, y, 36, 28, PAPER),
    ]),
  ]);
}

function prestigeTrack(): Promise<Svg> {
  const cell = BOARD.prestigeCell;
  return joined(
    BOARD.prestigeSpaces.flatMap(({ x, y }, value) => [
      plate({ x, y, w: cell, h: cell }, value % 5 === 0 ? "#8A2A25" : "#243947", 0, BRASS, 1.5),
      value % 5 === 0 ? caption(`${value}`, x, y, cell * 0.95, cell * 0.7, PAPER) : "",
    ]),
  );
}

export async function map(say: PrintedText): Promise<Svg> {
  const { width, height, area } = canvasOf(MAP);
  const corner = area({ ...CORNER, width: 0, depth: 0 });
  const board = await joined([
    water(),
    land(),
    routes(),
    ...BOARD.spaces.map((space) => seaSpace(say, space)),
    wall(),
    ...BOARD.quarters.map(quarter),
    tributeTrack(say),
    prestigeTrack(),
  ]);
  const picture = rect(0, 0, width, height, NIGHT) + moved(corner.x, corner.y, SCALE * PIXELS, board);
  return document(Math.round(width * SHRINK), Math.round(height * SHRINK), moved(0, 0, SHRINK, picture));
}
