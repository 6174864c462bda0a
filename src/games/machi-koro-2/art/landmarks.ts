// A landmark's two faces: upright in the market with its three prices, and wide on its builder's board.
import { document, icon, joined, outlined, rect, type ScanPicture, type Svg, text } from "tablewright/art";
import {
  CARD_SIZE,
  cardName,
  frame,
  framedScene,
  markedWith,
  price,
  runsOf,
} from "../../machi-koro-common/art/cards";
import { meadow } from "../../machi-koro-common/art/grounds";
import { COMMON_TYPES, FAMILIES, type Family, INK, PAPER, WHITE } from "../../machi-koro-common/art/palette";
import {
  block,
  factoryScene,
  hero,
  officeScene,
  plazaScene,
  type Scene,
} from "../../machi-koro-common/art/scene-parts";
import { SCENES } from "../../machi-koro-common/art/scenes";
import { scannedScene, wideFace } from "../../machi-koro-common/art/wide-cards";
import type { Icon, LandmarkId } from "../data/types";
import type { PrintedText } from "../messages";
import { landmarkRuleOf } from "../messages/cards";
import { LANDMARK } from "../rules/landmarks";

export const EMOJIS: Record<Icon, string> = {
  ...COMMON_TYPES,
  fruit: "grapes",
  flower: "tulip",
  combo: "puzzle-piece",
};

/** These show the drawing of a card of the first game. */
export const DRAWN_AS: Partial<Record<string, string>> = {
  "flower-garden": "flower-orchard",
  "shopping-district": "shopping-mall",
  "exhibit-hall": "convention-center",
  "farmers-market": "fruit-market",
  "soda-bottling-plant": "soda-plant",
  "private-club": "members-only-club",
};

const OWN_SCENES: Partial<Record<LandmarkId, Scene>> = {
  museum: officeScene(
    "framed-picture",
    "amphora",
    [196, 84],
    [block(64, 266, 132, "#F3EAD2", "columns", "gable")],
  ),
  "launch-pad": plazaScene("rocket", "satellite-antenna", 250),
  forge: factoryScene("hammer-and-pick", "fire", { wall: "#9A7B6A", trim: "#3C3A48", roof: "saw" }),
  observatory: (family) =>
    meadow(family) + outlined(icon("ringed-planet", 350, 140, 110)) + hero("telescope", 220),
  temple: plazaScene("shinto-shrine", "red-paper-lantern", 240),
  charterhouse: plazaScene("castle", "scroll", 240),
};

/** A landmark that acts once has a colour of its own, so that the lasting ones stand out. */
const ONCE: Family = { name: "landmark", main: "#0B7285", dark: "#08434F", sky: ["#86DCE8", "#EAFBFD"] };

function familyOf(id: LandmarkId): Family {
  return LANDMARK[id].acts === "once" ? ONCE : FAMILIES.landmark;
}

function pictureOf(id: LandmarkId): Svg {
  return (OWN_SCENES[id] ?? SCENES[DRAWN_AS[id] ?? id])?.(familyOf(id)) ?? "";
}

export async function landmarkFace(say: PrintedText, id: LandmarkId): Promise<Svg> {
  const { prices, acts } = LANDMARK[id];
  const family = familyOf(id);
  const rule = { size: 34, minSize: 20, maxLines: 5, color: INK, weight: 700 } as const;
  const ribbon = { size: 34, minSize: 20, color: WHITE, weight: 900 } as const;
  return document(
    CARD_SIZE.width,
    CARD_SIZE.height,
    frame(family.main),
    framedScene(pictureOf(id)),
    await joined(prices.map((cost, index) => price(cost, 100 + 150 * index, 84, 54))),
    rect(28, 350, 444, 48, family.dark),
    await text(say.acts[acts], { x: 36, y: 348, width: 428, height: 48 }, ribbon),
    await cardName(say.landmarks[id], { x: 22, y: 394, width: 456, height: 140 }, 76),
    rect(26, 534, 448, 142, PAPER, 14),
    await text(
      runsOf(landmarkRuleOf(say, id, markedWith(EMOJIS)), family),
      { x: 36, y: 534, width: 428, height: 140 },
      rule,
    ),
  );
}

export function builtFace(say: PrintedText, id: LandmarkId, scan?: ScanPicture): Promise<Svg> {
  return wideFace(
    familyOf(id),
    scan === undefined ? pictureOf(id) : scannedScene(scan),
    say.landmarks[id],
    0,
  );
}
