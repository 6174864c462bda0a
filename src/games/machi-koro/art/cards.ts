// A card's face, 500 by 700. The header alone identifies a card that lies under another.
import {
  burst,
  circle,
  clipped,
  document,
  greyed,
  group,
  icon,
  moved,
  outlined,
  path,
  rect,
  type Run,
  stroke,
  type Svg,
  text,
  type TextBox,
  tryText,
} from "tablewright/art";
import type { PrintedText } from "../messages";
import { landmarkRuleOf, type Markup, numbersOf, ruleOf } from "../messages/cards";
import { CARD, type Icon } from "../rules/cards";
import { LANDMARK, type LandmarkCard } from "../rules/landmarks";
import type { Title } from "../rules/options";
import { bulldozer, coin, hazardStripes } from "./drawings";
import { countCloud, SCENE } from "./grounds";
import { FAMILIES, type Family, INK, PAPER, TYPE_ICONS, WHITE } from "./palette";
import { SCENES } from "./scenes";

export const CARD_SIZE = { width: 500, height: 700 };

export function frame(color: string): Svg {
  return rect(0, 0, 500, 700, PAPER) + rect(14, 14, 472, 672, color, 24);
}

/** Each family has a shape of its own, since red and green look alike to many players. */
function familyShape({ name }: Family, x: number, y: number, width: number, height: number): Svg {
  const [middle, centre] = [x + width / 2, y + height / 2];
  switch (name) {
    case "blue":
      return rect(x, y, width, height, WHITE, height / 2);
    case "green":
      return rect(x, y, width, height, WHITE, height / 14);
    case "red":
      return path(
        `M${x} ${y}h${width}v${height * 0.7}L${middle} ${y + height * 1.08}L${x} ${y + height * 0.7}Z`,
        WHITE,
        stroke(WHITE, 2),
      );
    case "purple":
      return group(
        { transform: `translate(${middle} ${centre}) scale(${width / height} 1)` },
        burst(
          0,
          0,
          height * 0.55,
          height * (width > height * 1.3 ? 0.5 : 0.46),
          width > height * 1.3 ? 18 : 12,
          WHITE,
        ),
      );
    default:
      return path(
        `M${middle} ${y - 2}l${width / 2 + 2} ${height / 2 + 2}L${middle} ${y + height + 2}L${x - 2} ${centre}Z`,
        WHITE,
      );
  }
}

async function header(family: Family, name: string, numbers?: string): Promise<Svg> {
  const plateWidth = numbers === undefined ? 0 : ([96, 112, 150, 176, 196][numbers.length - 1] ?? 196);
  const plate = { x: 28, y: 23, width: plateWidth, height: family.name === "red" ? 84 : 94 };
  const digits =
    numbers === undefined
      ? ""
      : familyShape(family, plate.x, plate.y, plateWidth, 94) +
        (await text(
          numbers,
          { ...plate, x: plate.x + 12, width: plateWidth - 24 },
          { size: numbers.length < 3 ? 80 : 68, minSize: 50, color: family.dark, weight: 900 },
        ));

  // The points of a wide burst reach past its plate.
  const inset = family.name === "purple" ? Math.max(0, Math.round((plateWidth - 120) / 6)) : 0;
  const box: TextBox = {
    x: 38 + plateWidth + inset,
    y: 20,
    width: 432 - plateWidth - 2 * inset,
    height: 102,
  };
  const style = { color: WHITE, weight: 900 } as const;
  // A line breaks only at a space, so a hyphenated name gets a space after its last hyphen.
  const breakable = name.replace(/-(?!.*-)/, "- ");
  const title =
    (await tryText(name, box, { ...style, size: 54, minSize: 42 })) ??
    (await text(breakable, box, { ...style, size: 42, minSize: 28, maxLines: 3 }));
  return digits + title;
}

async function ribbon(family: Family, words: string): Promise<Svg> {
  const band = path("M56 446H444L430 469L444 492H56L70 469Z", family.dark);
  const label = await text(
    words,
    { x: 126, y: 446, width: 292, height: 46 },
    { size: 28, minSize: 20, color: WHITE, weight: 900 },
  );
  return band + familyShape(family, 90, 457, 24, 24) + label;
}

function typeSymbol(name: string, rim: string): (x: number, y: number, size: number) => Svg {
  return (x, y, size) =>
    circle(x, y, size / 2, WHITE, stroke(rim, Math.max(2, size / 20))) + icon(name, x, y, size * 0.7);
}

/** Markers from Unicode's private use area carry the styles through a sentence that the catalogue builds. */
const MARKED: Markup = { on: "\uE000*", off: "\uE000", type: (name) => `\uE000#${name}\uE000` };

function runsOf(marked: string, family: Family): Run[] {
  return marked.split("\uE000").map((part, index): Run => {
    if (index % 2 === 0) return { text: part };
    if (part.startsWith("#")) return { symbol: typeSymbol(TYPE_ICONS[part.slice(1) as Icon], family.dark) };
    return { text: part.slice(1), color: family.name === "unbuilt" ? INK : family.main, weight: 900 };
  });
}

async function foot(family: Family, cost: number | undefined, type: string, symbol: string): Promise<Svg> {
  const name = await text(
    type,
    { x: 140, y: 632, width: 236, height: 50 },
    { size: 26, minSize: 20, color: WHITE, weight: 700 },
  );
  const badge = circle(436, 640, 47, PAPER) + typeSymbol(symbol, family.dark)(436, 640, 82);
  if (cost === undefined) return name + badge;
  const price = await text(
    `${cost}`,
    { x: 24, y: 596, width: 88, height: 82 },
    { size: 80, minSize: 56, color: "#4A2A00", weight: 900 },
  );
  return name + badge + circle(68, 637, 56, PAPER) + coin(68, 637, 52) + price;
}

interface FaceParts {
  family: Family;
  name: string;
  numbers?: string;
  picture: Svg;
  timing: string;
  rule: string;
  cost: number | undefined;
  type: string;
  symbol: string;
}

async function face({
  family,
  name,
  numbers,
  picture,
  timing,
  rule,
  cost,
  type,
  symbol,
}: FaceParts): Promise<Svg> {
  const ruleStyle = { size: 32, minSize: 24, maxLines: 3, color: INK, weight: 700 } as const;
  return document(
    CARD_SIZE.width,
    CARD_SIZE.height,
    frame(family.main),
    rect(28, 440, 444, 190, PAPER, 14),
    clipped("scene", path("M28 452V140q0 -14 14 -14H458q14 0 14 14V452Z", WHITE), moved(28, 126, 1, picture)),
    await header(family, name, numbers),
    await ribbon(family, timing),
    await text(runsOf(rule, family), { x: 40, y: 494, width: 420, height: 98 }, ruleStyle),
    await foot(family, cost, type, symbol),
  );
}

/** The small bulldozer is in the strip that stays in sight under another card. */
function underRenovation(picture: Svg): Svg {
  const dimmed = picture + rect(0, 0, SCENE.width, SCENE.height, PAPER, 0, { opacity: 0.5 });
  const tape = hazardStripes(0, 0, SCENE.width, 26) + hazardStripes(0, 296, SCENE.width, 30);
  return dimmed + tape + outlined(bulldozer(166, 172, 1.12));
}

export function establishmentFace(say: PrintedText, title: Title, closed: boolean): Promise<Svg> {
  const card = CARD[title === "diamine" ? "mine" : title];
  const family = FAMILIES[card.colour];
  const scene = SCENES[title](family);
  return face({
    family,
    name: say.cards[title],
    numbers: numbersOf(say, card),
    picture: (closed ? underRenovation(scene) : scene) + countCloud(),
    timing: say.printed.ribbons[closed ? "closed" : card.colour],
    rule: ruleOf(say, card.id, MARKED),
    cost: card.cost,
    type: say.printed.types[card.icon],
    symbol: TYPE_ICONS[card.icon],
  });
}

export function landmarkFace(say: PrintedText, landmark: LandmarkCard, built: boolean): Promise<Svg> {
  const scene = SCENES[landmark](FAMILIES.landmark);
  return face({
    family: FAMILIES[built ? "landmark" : "unbuilt"],
    name: say.landmarks[landmark],
    picture: built ? scene : greyed(scene) + outlined(icon("construction", 76, 256, 128)),
    timing: say.printed.ribbons[landmark === "city-hall" ? "fromTheStart" : built ? "built" : "unbuilt"],
    rule: landmarkRuleOf(say, landmark, MARKED),
    cost: landmark === "city-hall" ? undefined : LANDMARK[landmark].cost,
    type: say.printed.landmark,
    symbol: "trophy",
  });
}
