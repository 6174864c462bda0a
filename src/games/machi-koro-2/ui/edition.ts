// What the shared table needs to know of this game.
import type { Edition, Stage } from "../../machi-koro-common/ui/edition";
import { faceAppearance } from "../../machi-koro-common/ui/pictures";
import { MAX_TOTAL } from "../data/types";
import { nameOf } from "../messages";
import { ranking } from "../rules";
import { CARD_IDS } from "../rules/cards";
import { payoutsOn } from "../rules/forecast";
import { type City, type DeckId, newCity, OPTIONS, type Phase, type ThingId } from "../rules/state";
import { CITY_FACES, DECK_FACES } from "./appearances";
import { offerOf, purchaseOf } from "./offers";
import { cityCard, isPicking } from "./picks";
import type { MachiKoro2Table } from "./types";

const STAGES: Record<Phase, Stage> = {
  opening: "rolling",
  roll: "rolling",
  trade: "choosing",
  give: "choosing",
  build: "buying",
  over: "over",
};
const DICE = [1, 2];

let firstCity: City | undefined;

export const EDITION: Edition<MachiKoro2Table> = {
  cardIds: CARD_IDS,
  highestTotal: MAX_TOTAL,
  nameOf: (id, context) => nameOf(id as ThingId, context),
  stageOf: ({ turn }) => STAGES[turn.phase],
  startingCity: () => (firstCity ??= newCity()),
  optionsShown: () => OPTIONS,
  deckOf: ({ text }, deck, box) => [faceAppearance(DECK_FACES, deck, box), text.decks[deck as DeckId]],
  offerOf,
  purchaseOf,
  cityAppearance: (card, _options, tile) => faceAppearance(CITY_FACES, card, tile),
  cityCard,
  isPicking,
  cityInput: (publicView) => (isPicking(publicView) ? undefined : false),
  diceOf: () => DICE,
  reachOf: () => MAX_TOTAL,
  payoutsOn,
  ranking,
};
