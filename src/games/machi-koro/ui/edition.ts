// What the shared table needs to know of this game.
import { at, type Box, type ButtonWords } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import type { Pile } from "../../machi-koro-common/rules/piles";
import { hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import type { Edition, Offer, Resident, Stage } from "../../machi-koro-common/ui/edition";
import { faceAppearance } from "../../machi-koro-common/ui/pictures";
import { HIGHEST_ROLL } from "../../machi-koro-common/ui/recap";
import { MAX_TOTAL } from "../data/types";
import { nameOf, nameOfTitle } from "../messages";
import { buyTooltip, playerButton } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { ranking } from "../rules";
import { CARD, CARD_IDS } from "../rules/cards";
import { canRollSeveral, newCity } from "../rules/city";
import { payoutsOn } from "../rules/forecast";
import { landmarksWorth } from "../rules/landmarks";
import { isOutOfReach, wouldPay } from "../rules/odds";
import { isOverridden, OPTIONS, showsDiamine, titleOf } from "../rules/options";
import type { City, DeckId, View } from "../rules/state";
import { isRolling } from "../rules/turn";
import { CITY_FACES, DECK_FACES, MARKET_FACES } from "./appearances";
import { cityCard, drawBulldozer } from "./city-cards";
import { draftOf, moveIntent, pickPlayer } from "./picks";
import type { Intent, MachiKoroTable, Ui } from "./types";

function stageOf({ turn }: View): Stage {
  if (isRolling(turn)) return "rolling";
  return turn.phase === "choose" ? "choosing" : turn.phase === "over" ? "over" : "buying";
}

function offerOf(ui: Ui, { card: id, count }: Pile, box: Box): Offer<MachiKoroTable> {
  const { view, text } = ui;
  const card = CARD[id as CardId];
  const title = titleOf(card.id, ui.options);
  const roller = rollerOf(view);
  const canBuy = view.turn.phase === "buy" && draftOf(ui) === undefined;
  const intent = canBuy ? moveIntent(view, { move: "buy", card: card.id }) : undefined;
  const isIdle = isOutOfReach(view, card, roller);
  const warns = isIdle && intent !== undefined;
  const tooltip = thingsIn(text).inMarket(
    card.id,
    at(ui.names, view.turn.roller),
    wouldPay(view, card, roller),
    isIdle,
  );
  return {
    appearance: faceAppearance(MARKET_FACES, title, box),
    named: { name: nameOfTitle(text, title), tooltip },
    caption: warns ? `×${count} ${text.needsTwoDice}` : `×${count}`,
    click: intent === undefined ? undefined : { key: `buy_${id}`, intent, tooltip: buyTooltip(ui, card.id) },
    warns,
  };
}

function pickButton(ui: Ui, { seat, info }: Resident<City>): [ButtonWords, Intent] | undefined {
  const draft = draftOf(ui);
  const intent = draft === undefined ? undefined : pickPlayer(ui.view, draft, seat);
  return draft === undefined || intent === undefined
    ? undefined
    : [playerButton(ui, draft, info.name), intent];
}

function diceOf(view: View): number[] {
  const city = rollerOf(view);
  const dice = hasBuilt(city, "train-station") ? [1, 2] : [1];
  return hasBuilt(city, "moon-tower") ? dice.concat([3]) : dice;
}

function reachOf(view: View): number {
  const city = rollerOf(view);
  if (!canRollSeveral(city)) return 6;
  return hasBuilt(city, "harbor") ? MAX_TOTAL : HIGHEST_ROLL;
}

let firstCity: City | undefined;

export const EDITION: Edition<MachiKoroTable> = {
  cardIds: CARD_IDS,
  highestTotal: MAX_TOTAL,
  nameOf: (id, context) => nameOf(id as CardId, context),
  stageOf,
  startingCity: ({ startingCoins }) => ({ ...(firstCity ??= newCity()), coins: startingCoins }),
  optionsShown: (options) => OPTIONS.filter(({ key }) => !isOverridden(options, key)),
  deckOf: ({ text }, deck, box) => [faceAppearance(DECK_FACES, deck, box), text.decks[deck as DeckId]],
  offerOf,
  purchaseOf: (id) => ({ move: "buy", card: id as CardId }),
  cityAppearance: (card, options, tile) => faceAppearance(CITY_FACES, titleOf(card, options), tile),
  cityCard,
  drawOnCard: drawBulldozer,
  isPicking: (publicView) => draftOf(publicView) !== undefined,
  cityInput: (publicView, seat) => {
    const turn = publicView.view?.turn;
    const isWaiting = turn?.roller === seat && turn.pending.length > 0;
    return isWaiting || draftOf(publicView) !== undefined ? undefined : showsDiamine(publicView.options);
  },
  playerButton: pickButton,
  diceOf,
  reachOf,
  payoutsOn,
  payoutRules: ({ options }) => `${options.timing} ${options.mallFlowerShop}`,
  ranking,
  standingOf: ({ text, view, names }, seat, place) => {
    const { landmarks, coins } = at(view.cities, seat);
    return text.ending.standing({ place, name: at(names, seat), worth: landmarksWorth(landmarks), coins });
  },
};
