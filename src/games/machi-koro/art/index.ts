import { type Art, greyed, type ScanPicture, type Svg } from "tablewright/art";
import { type CardLook, markedWith, marketFace, price, scannedFace } from "../../machi-koro-common/art/cards";
import { harbor } from "../../machi-koro-common/art/landmark-models";
import { COMMON_TYPES, FAMILIES } from "../../machi-koro-common/art/palette";
import { SCENES } from "../../machi-koro-common/art/scenes";
import { COMMON_SHAPES, commonArt, deckFace, sheetsOf } from "../../machi-koro-common/art/table";
import { cityFace, scannedScene, wideFace } from "../../machi-koro-common/art/wide-cards";
import { CARDS_FILE } from "../data/file";
import { type Icon, MAX_TOTAL } from "../data/types";
import { nameOfTitle, type PrintedText } from "../messages";
import { ruleOf } from "../messages/cards";
import { CARD, CARDS } from "../rules/cards";
import { LANDMARK, type LandmarkCard } from "../rules/landmarks";
import { MINE, type Title } from "../rules/options";
import { CITY_FACES, DECK_FACES, LANDMARK_FACES, MARKET_FACES } from "../ui/appearances";
import { BULLDOZER } from "../ui/models";
import { bulldozer } from "./bulldozer";

const EMOJIS: Record<Icon, string> = {
  ...COMMON_TYPES,
  cow: "cow-face",
  boat: "anchor",
  factory: "factory",
  office: "briefcase",
  fruit: "watermelon",
};

function lookOf(say: PrintedText, title: Title): CardLook {
  const card = CARD[title === "diamine" ? MINE : title];
  return {
    card,
    name: nameOfTitle(say, title),
    symbol: EMOJIS[card.icon],
    rule: ruleOf(say, card.id, markedWith(EMOJIS)),
    scene: title,
    place: `${CARDS_FILE}: cards[${CARDS.indexOf(card)}]`,
  };
}

async function landmarkFace(
  say: PrintedText,
  landmark: LandmarkCard,
  built: boolean,
  scan?: ScanPicture,
): Promise<Svg> {
  const scene = scan === undefined ? (SCENES[landmark]?.(FAMILIES.landmark) ?? "") : scannedScene(scan);
  const name = say.landmarks[landmark];
  if (built || landmark === "city-hall") return wideFace(FAMILIES.landmark, scene, name, 0);
  return wideFace(
    FAMILIES.unbuilt,
    greyed(scene),
    name,
    0,
    await price(LANDMARK[landmark].cost, 90, 112, 78),
  );
}

export default function art(say: PrintedText): Art {
  const { shortTitle: title, edition, aid, deckMarks } = say.printed;
  /** Diamine shows the scan of Mine, unless it has one of its own. */
  const like = (title: Title): string[] => (title === "diamine" ? [MINE] : []);
  const sheets = {
    ...sheetsOf(MARKET_FACES, (id) => ({
      id,
      like: like(id),
      draw: (scan) => (scan === undefined ? marketFace(say, lookOf(say, id)) : scannedFace(scan)),
    })),
    ...sheetsOf(CITY_FACES, (id) => ({
      id: `${id}-wide`,
      like: [id, ...like(id)],
      draw: (scan) => cityFace(say, lookOf(say, id), scan),
    })),
    ...sheetsOf(LANDMARK_FACES, (id) => {
      const landmark = id.replace(/-unbuilt$/, "") as LandmarkCard;
      return { id, like: [id, landmark], draw: (scan) => landmarkFace(say, landmark, id === landmark, scan) };
    }),
    ...sheetsOf(DECK_FACES, (id) => deckFace(say, id, deckMarks[id])),
  };
  const models = { ...COMMON_SHAPES, [BULLDOZER.name]: bulldozer, harbor };
  return { ...commonArt(say, { title, edition, goal: aid.goal, highestTotal: MAX_TOTAL }), sheets, models };
}
