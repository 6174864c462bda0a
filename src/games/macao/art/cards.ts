// The cards, and the cover that is also their back.
import { best } from "tablewright";
import {
  burst,
  caption,
  circle,
  document,
  fade,
  group,
  icon,
  INK,
  joined,
  moved,
  PAPER,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
  text,
  userText,
  WHITE,
} from "tablewright/art";
import { CARDS_FILE } from "../data/files";
import { type Card, type CardType, COLOURS } from "../data/types";
import type { PrintedText } from "../messages/amounts";
import { carrack, coin, compass, cubeRow, seal } from "./motifs";
import { BRASS, DEEP_WATER, LAMP, NIGHT, SAND, SEPIA, SKIES, TINTS, TYPE_ART, WATER } from "./palette";
import pictures from "./pictures.json";

export const CARD = { width: 400, height: 560 };
const SMALL_CARD = { width: 276, height: 184 };
const PICTURE = { top: 166, height: 176 };
const HORIZON = PICTURE.top + PICTURE.height;

/** A backdrop is drawn over the card's sky, in white and in the card's own colour. */
const BACKDROPS: Record<CardType, (colour: string) => Svg> = {
  office: (colour) =>
    repeat(4, (index) =>
      path(`M${18 + index * 96} ${HORIZON}V232a38 38 0 0 1 76 0V${HORIZON}Z`, WHITE, { opacity: 0.45 }),
    ) + rect(0, HORIZON - 34, CARD.width, 34, colour),
  building: (colour) =>
    circle(64, 212, 26, WHITE, { opacity: 0.8 }) +
    path(`M0 290Q70 236 150 282T400 258V${HORIZON}H0Z`, colour, { opacity: 0.4 }) +
    rect(0, HORIZON - 34, CARD.width, 34, "#C9A86A"),
  person: (colour) =>
    group({ opacity: 0.4 }, burst(200, 256, 230, 80, 14, WHITE)) +
    circle(200, 254, 80, PAPER, stroke(colour, 7)),
};

/** A card that pictures.json does not list shows the icon of its type. */
function picture({ id, type, cost }: Card): Svg {
  const colour = best(COLOURS, (each) => cost[each]) ?? "gray";
  const [hero = TYPE_ART[type].icon, prop] = (pictures as Partial<Record<string, string[]>>)[id] ?? [];
  return [
    fade(0, PICTURE.top, CARD.width, PICTURE.height, SKIES[colour], "#FFF6DC"),
    BACKDROPS[type](TINTS[colour]),
    icon(hero, 200, 254, type === "person" ? 124 : 156),
    prop === undefined ? "" : icon(prop, 330, 292, 84),
  ].join("");
}

export async function card(say: PrintedText, entry: Card): Promise<Svg> {
  const { width, height } = CARD;
  const { index, name, type, cost, tribute, phase } = entry;
  const { band, ink, icon: sign } = TYPE_ART[type];
  const place = `${CARDS_FILE}: cards[${index}]`;
  const face = await joined([
    picture(entry),
    rect(0, 0, width, PICTURE.top, PAPER),
    rect(0, HORIZON, width, height, PAPER),
    cubeRow(cost, 52, 53, 72, 75),
    icon(sign, 352, 53, 56),
    rect(0, 96, width, 70, band),
    userText(
      `${place}.name`,
      text(
        say.data(name),
        { x: 18, y: 96, width: 364, height: 70 },
        { size: 48, minSize: 22, color: ink, weight: 900 },
      ),
    ),
    userText(
      `${place}.text`,
      text(
        say.data(entry.text),
        { x: 20, y: HORIZON + 4, width: 360, height: 140 },
        { size: 28, minSize: 18, maxLines: 6, color: INK, weight: 700 },
      ),
    ),
    coin(52, 514, 62),
    caption(`${tribute.gold}`, 52, 514, 40, 42, INK),
    seal(348, 514, 64),
    caption(`${tribute.prestige}`, 348, 514, 40, 42, WHITE),
    phase === "actions" ? "" : caption(say.printed.faces.phases[phase], 200, 516, 210, 28, SEPIA),
    rect(0, 0, width, height, "none", 26, stroke(band, 20)),
  ]);
  return document(width, height, rect(0, 0, width, height, band), face);
}

/** On a board a card shows only what must be read at a glance. Its tooltip has its rule. */
export async function smallCard(say: PrintedText, { id, index, name, type, cost, size }: Card): Promise<Svg> {
  const { width, height } = SMALL_CARD;
  const { band, ink, icon: sign } = TYPE_ART[type];
  const [hero = sign] = (pictures as Partial<Record<string, string[]>>)[id] ?? [];
  const style = { size: 54, minSize: 26, maxLines: 2, color: ink, weight: 900 } as const;
  return document(
    width,
    height,
    rect(0, 0, width, height, band),
    rect(0, 0, width, 72, PAPER),
    size > 3 ? "" : icon(hero, width - 38, 37, 62),
    cubeRow(cost, 38, 37, 60, 64),
    await userText(
      `${CARDS_FILE}: cards[${index}].name`,
      text(say.data(name), { x: 4, y: 72, width: width - 8, height: height - 74 }, style),
    ),
  );
}

export async function cover(say: PrintedText, width: number, height: number): Promise<Svg> {
  const scale = width / CARD.width;
  const horizon = height * 0.78;
  return document(
    width,
    height,
    fade(0, 0, width, horizon, NIGHT, "#E08A4A"),
    group({ opacity: 0.5 }, compass(width / 2, height * 0.58, Math.min(width, height) * 0.8)),
    fade(0, horizon, width, height - horizon, DEEP_WATER, WATER),
    moved(width / 2, horizon - 26 * (height / 250), height / 250, carrack(SAND, NIGHT)),
    await caption(say.title, width / 2, height * 0.18, width * 0.84, 96 * scale, LAMP),
    rect(0, 0, width, height, "none", 0, stroke(BRASS, 24 * scale)),
  );
}
