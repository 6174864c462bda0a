// The card backs, the banner and the thumbnail.
import {
  canvasOf,
  circle,
  clipped,
  document,
  fade,
  framed,
  group,
  icon,
  moved,
  outlined,
  rect,
  stroke,
  type Svg,
  text,
} from "tablewright/art";
import type { CommonPrints } from "../messages/text";
import { BANNER } from "../ui/layout";
import { CARD_SIZE, frame } from "./cards";
import { cloud, rays, skyline } from "./grounds";
import { INK, LAMP, PAPER, WHITE } from "./palette";

const DECK_COLORS: Record<string, [top: string, bottom: string, dark: string]> = {
  low: ["#1E8E9E", "#8FE0D2", "#0D4A57"],
  high: ["#D9682B", "#FFD98A", "#6E2B12"],
  major: ["#5B3596", "#E3A6D8", "#2E1852"],
  landmark: ["#B87400", "#FFE9A3", "#5A3200"],
};
const USUAL_COLORS: [string, string, string] = ["#2465B0", "#A5DDFA", "#12305C"];

/** Draws a deck's back, or the back that all cards share if no deck is given. */
export async function cardBack({ printed }: CommonPrints, deck?: { id: string; mark: string }): Promise<Svg> {
  const [top, bottom, dark] = DECK_COLORS[deck?.id ?? ""] ?? USUAL_COLORS;
  const town =
    group({ opacity: 0.35 }, skyline(500, 640, dark, WHITE, 1.5)) + skyline(500, 690, dark, LAMP, 1.1);
  const emblem =
    deck === undefined
      ? icon("game-die", 250, 320, 200)
      : await text(
          deck.mark,
          { x: 120, y: 250, width: 260, height: 140 },
          { size: 120, minSize: 60, color: dark, weight: 900 },
        );
  return document(
    CARD_SIZE.width,
    CARD_SIZE.height,
    frame(dark),
    clipped(
      "back",
      rect(28, 28, 444, 644, WHITE, 14),
      fade(0, 0, 500, 700, top, bottom),
      rays(250, 320, 520),
      town,
    ),
    rect(28, 28, 444, 104, dark),
    await text(
      printed.shortTitle,
      { x: 40, y: 22, width: 420, height: 100 },
      { size: 62, minSize: 40, color: PAPER, weight: 900 },
    ),
    circle(250, 320, 150, PAPER, stroke(dark, 12)),
    emblem,
  );
}

/** With no edition, the title has the whole plate. */
export interface Titles {
  title: string;
  edition?: string;
}

export async function banner({ title, edition }: Titles): Promise<Svg> {
  const canvas = canvasOf(BANNER);
  const { width, height } = canvas;
  return framed(
    canvas,
    "#E8A317",
    14,
    fade(0, 0, width, height, "#4FB2EE", "#FFF0C9"),
    rays(width / 2, 620, 1300),
    cloud(170, 150, 2.2),
    cloud(1760, 120, 1.8),
    group({ opacity: 0.3 }, skyline(width, 690, "#1B6FB5", WHITE, 1.9)),
    rect(0, 680, width, 104, "#6DBA5E"),
    outlined(icon("ferris-wheel", 230, 510, 440)),
    outlined(icon("tokyo-tower", 1700, 470, 520)),
    outlined(icon("houses", 640, 620, 250)),
    outlined(icon("game-die", 960, 610, 250)),
    outlined(icon("convenience-store", 1280, 620, 250)),
    rect(420, 60, 1080, 370, INK, 70),
    await text(
      title,
      { x: 450, y: edition === undefined ? 125 : 70, width: 1020, height: 230 },
      { size: 180, minSize: 110, color: WHITE, weight: 900 },
    ),
    edition === undefined
      ? ""
      : await text(
          edition,
          { x: 450, y: 280, width: 1020, height: 130 },
          { size: 104, minSize: 70, color: "#FFD24A", weight: 900 },
        ),
  );
}

/** The save's thumbnail. */
export async function cover({ title, edition }: Titles, size: number): Promise<Svg> {
  const art = [
    fade(0, 0, 512, 512, "#4FB2EE", "#FFF0C9"),
    rays(256, 330, 520),
    cloud(70, 210, 1.1),
    group({ opacity: 0.3 }, skyline(512, 450, "#1B6FB5", WHITE, 1.4)),
    rect(0, 440, 512, 72, "#6DBA5E"),
    outlined(icon("ferris-wheel", 116, 348, 220)),
    outlined(icon("tokyo-tower", 400, 330, 260)),
    outlined(icon("game-die", 262, 404, 170)),
    rect(24, 24, 464, 150, INK, 30),
    await text(
      title,
      { x: 36, y: edition === undefined ? 52 : 30, width: 440, height: 92 },
      { size: 76, minSize: 50, color: WHITE, weight: 900 },
    ),
    edition === undefined
      ? ""
      : await text(
          edition,
          { x: 36, y: 112, width: 440, height: 50 },
          { size: 44, minSize: 30, color: "#FFD24A", weight: 900 },
        ),
  ];
  return document(
    size,
    size,
    moved(0, 0, size / 512, ...art, rect(0, 0, 512, 512, "none", 0, stroke("#C99B3F", 9))),
  );
}
