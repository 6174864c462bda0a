import {
  around,
  type Art,
  box,
  cylinder,
  ownerSolids,
  ownerToken,
  png,
  type Face,
  type Solid,
  type Svg,
} from "tablewright/art";
import type { PrintedText } from "../messages/things";
import { JOKER, PACK, RULE_SETS, type RuleSet } from "../rules/cards";
import { HOUSE_RULES } from "../rules/state";
import {
  ANTICLOCKWISE,
  BAIZE,
  CANCELLING_KINGS,
  CARD_BACK,
  CARDS_AID_TILES,
  CHIP,
  CLOCKWISE,
  HOUSE_AID_TILES,
  NAME_TAG,
  SHEETS,
  TOKENS,
  TURN_AID_TILE,
  wishAppearance,
  WISHES,
} from "../ui/appearances";
import { aid } from "./aids";
import { baize, direction, nameTag, wishToken } from "./boards";
import { back, CARD, face, joker } from "./cards";

function chip(): Solid {
  const notches = around(8, box(0.22, 1, 0.3).moved(0, 0.1, 0.72));
  return cylinder(0.8, 0.16).without(notches, cylinder(0.45, 1).moved(0, 0.12, 0));
}

export default function art(say: PrintedText): Art {
  const cardBack = (): Promise<Svg> => back(say, CARD.width, CARD.height);
  const faces = (ruleSet: RuleSet): Face[] => [
    ...PACK.map((card) => ({ id: card, draw: () => face(say, card, { ruleSet, kingsCancel: false }) })),
    { id: JOKER, draw: () => joker(say) },
    { id: CARD_BACK, draw: cardBack },
    ...CANCELLING_KINGS.map((card) => ({
      id: card,
      draw: () => face(say, card, { ruleSet, kingsCancel: true }),
    })),
  ];
  const sheets: Art["sheets"] = {};
  const images: Art["images"] = {
    [BAIZE.id]: () => png(baize()),
    [NAME_TAG.id]: () => png(nameTag()),
    [TURN_AID_TILE.id]: async () => png(await aid(say, "turn")),
    [CLOCKWISE.id]: () => png(direction(true)),
    [ANTICLOCKWISE.id]: () => png(direction(false)),
    [CARD_BACK]: async () => png(await cardBack()),
  };
  for (const ruleSet of RULE_SETS) {
    sheets[SHEETS[ruleSet].image] = { ...SHEETS[ruleSet], faces: faces(ruleSet) };
    images[CARDS_AID_TILES[ruleSet].id] = async () => png(await aid(say, ruleSet));
  }
  for (const rule of HOUSE_RULES) images[HOUSE_AID_TILES[rule].id] = async () => png(await aid(say, rule));
  for (const wish of WISHES) images[wishAppearance(wish).id] = async () => png(await wishToken(wish));
  const models = { ...ownerSolids(TOKENS, ownerToken), [CHIP.name]: chip };
  return { images, sheets, models, thumbnail: async () => png(await back(say, 256, 256)) };
}
