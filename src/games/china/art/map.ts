// The map: roads, spaces, seats, names and alliances on the terrain, inside the scoring track.
import { inside, range } from "tablewright";
import {
  type Canvas,
  canvasOf,
  caption,
  circle,
  document,
  fade,
  group,
  icon,
  joined,
  line,
  moved,
  PAPER,
  path,
  PIXELS,
  rect,
  stroke,
  type Svg,
  text,
  userText,
} from "tablewright/art";
import { BOARD, BOARD_FILE } from "../data/board";
import { roadsOf } from "../data/drawing";
import type { Alliance, Region, SideName } from "../data/types";
import { sideCaption } from "../messages/faces";
import type { PrintedText } from "../messages/things";
import { spaceOf } from "../rules/map";
import { CORNER, MAP, SCALE, TRACK_LENGTH, TRACK_WIDTH, trackSpot } from "../ui/layout";
import { badge } from "./motifs";
import { BRASS, DEEP_WATER, LACQUER, NIGHT, SAND, SEPIA, TINTS, WATER } from "./palette";
import { land, sea, UNIT } from "./terrain";

/** The maps are scaled down, because two at the full 80 pixels a unit would be slow for guests to load. */
const SHRINK = 0.75;

function roads(side: SideName): Svg {
  const network = roadsOf(BOARD, side)
    .map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
    .join("");
  return (
    line(network, SEPIA, 12 * UNIT) +
    line(network, SAND, 7.4 * UNIT) +
    line(network, SEPIA, 1.3 * UNIT, { "stroke-dasharray": `${4 * UNIT} ${6 * UNIT}`, opacity: 0.5 })
  );
}

function spacesOf({ spaces, colour }: Region): Promise<Svg> {
  const { ground, dark } = TINTS[colour];
  const radius = BOARD.radius.space;
  return joined(
    spaces.flatMap((id, index) => {
      const space = spaceOf(id);
      return [
        circle(space.x, space.y, radius - UNIT, PAPER, stroke(SEPIA, 3 * UNIT)),
        circle(space.x, space.y, radius * 0.72, "none", stroke(ground, 3 * UNIT)),
        caption(`${index + 1}`, space.x, space.y, radius * 1.3, 20 * UNIT, dark),
      ];
    }),
  );
}

function seatOf({ seat: { x, y }, colour }: Region): Svg {
  const { main, dark } = TINTS[colour];
  const radius = BOARD.radius.seat;
  // The dragon has one faint colour, so that the emissaries stand out.
  const dragon = icon("dragon", x, y, radius * 1.35).replace(/fill="#\w+"/g, `fill="${main}"`);
  return [
    circle(x, y, radius + 2 * UNIT, dark),
    circle(x, y, radius - 2 * UNIT, SAND, stroke(BRASS, 3 * UNIT)),
    group({ opacity: 0.55 }, dragon),
  ].join("");
}

function plateOf(say: PrintedText, { name, colour, plate }: Region, index: number): Promise<Svg> {
  const { x, y, width, height } = plate;
  const tints = TINTS[colour];
  return joined([
    rect(x - width / 2, y - height / 2, width, height, tints.dark, height / 2, stroke(PAPER, 2 * UNIT)),
    badge(tints, x - (width - height) / 2, y, height * 0.5),
    userText(
      `${BOARD_FILE}: regions[${index}].name`,
      caption(say.data(name), x + height * 0.4, y, width - height * 1.45, height * 0.68, PAPER),
    ),
  ]);
}

function tagOf(alliance: Alliance): Promise<Svg> {
  const radius = BOARD.radius.allianceTag;
  return joined([
    moved(alliance.x, alliance.y, radius, path("M0 -1.3L1.3 0L0 1.3L-1.3 0Z", LACQUER, stroke(PAPER, 0.14))),
    caption(`${alliance.number}`, alliance.x, alliance.y, radius * 1.75, radius * 1.12, PAPER),
  ]);
}

function track({ area, width, height }: Canvas): Promise<Svg> {
  const steps = range(TRACK_LENGTH).map((points) => {
    const { x, y } = area({ ...trackSpot(points), width: 0, depth: 0 });
    if (points % 5 !== 0) return circle(x, y, 20, SAND, { opacity: 0.55 });
    return joined([circle(x, y, 48, SAND), caption(`${points}`, x, y, 92, 62, NIGHT)]);
  });
  return joined([rect(0, 0, width, height, "none", 0, stroke(SEPIA, 2 * TRACK_WIDTH * PIXELS)), ...steps]);
}

export async function map(say: PrintedText, name: SideName): Promise<Svg> {
  const { width, height, area } = canvasOf(MAP);
  const corner = area({ ...CORNER, width: 0, depth: 0 });
  const title = area(inside(MAP, TRACK_WIDTH + 0.3, TRACK_WIDTH + 0.1, 8.8, 1.6));
  const side = area(inside(MAP, TRACK_WIDTH + 0.3, TRACK_WIDTH + 1.6, 8.8, 0.9));
  const country = await joined([
    sea(),
    land(),
    roads(name),
    ...BOARD.regions.flatMap((region, index) => [
      seatOf(region),
      plateOf(say, region, index),
      spacesOf(region),
    ]),
    ...BOARD.alliances.map(tagOf),
  ]);
  const picture = await joined([
    fade(0, 0, width, height, WATER, DEEP_WATER),
    // The title lies under the land, so that it hides nothing of another board.
    text(say.title, title, { size: 120, minSize: 60, color: LACQUER, weight: 900 }),
    text(sideCaption(say, name), side, { size: 56, minSize: 30, color: NIGHT, weight: 700 }),
    moved(corner.x, corner.y, SCALE * PIXELS, country),
    track(canvasOf(MAP)),
  ]);
  return document(Math.round(width * SHRINK), Math.round(height * SHRINK), moved(0, 0, SHRINK, picture));
}
