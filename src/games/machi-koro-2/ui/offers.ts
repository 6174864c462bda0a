// How the cards and landmarks of the market show.
import { at, type Box } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { percentages, prospectOf, spanOf } from "../../machi-koro-common/messages/tooltips";
import type { Pile } from "../../machi-koro-common/rules/piles";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { rollerIntent } from "../../machi-koro-common/ui/buttons";
import type { Click, Offer } from "../../machi-koro-common/ui/edition";
import { faceAppearance } from "../../machi-koro-common/ui/pictures";
import type { LandmarkId } from "../data/types";
import { nameOf } from "../messages";
import { describeCard, describeLandmark } from "../messages/cards";
import type { Move } from "../rules";
import { CARD } from "../rules/cards";
import { wouldPay } from "../rules/forecast";
import { isLandmark, priceOf } from "../rules/landmarks";
import type { ThingId } from "../rules/state";
import { LANDMARK_FACES, MARKET_FACES } from "./appearances";
import type { MachiKoro2Table, Ui } from "./types";

function clickToBuy(ui: Ui, id: ThingId, coins: number | undefined): Click<MachiKoro2Table> | undefined {
  const { phase } = ui.view.turn;
  const intent =
    phase === "build" || phase === "opening" ? rollerIntent(ui.rules, ui.view, purchaseOf(id)) : undefined;
  if (intent === undefined || coins === undefined) return undefined;
  const { build, buy } = ui.text.buttons;
  return {
    key: `buy_${id}`,
    intent,
    tooltip: (isLandmark(id) ? build : buy)({ card: nameOf(id, ui), coins }),
  };
}

export function purchaseOf(id: string): Move {
  return isLandmark(id) ? { move: "build", landmark: id } : { move: "buy", card: id as CardId };
}

/** Over a landmark stands what it would cost the roller. */
function landmarkOffer(ui: Ui, id: LandmarkId, box: Box): Offer<MachiKoro2Table> {
  const { view, text } = ui;
  const coins = priceOf(view, rollerOf(view), id);
  const name = at(ui.names, view.turn.roller);
  const price = coins === undefined ? text.refused.notTheLast : text.tooltips.price({ name, coins });
  return {
    appearance: faceAppearance(LANDMARK_FACES, id, box),
    named: { name: text.landmarks[id], tooltip: `${describeLandmark(text, id)}\n${price}` },
    caption: coins === undefined ? "–" : text.priceTag({ coins }),
    click: clickToBuy(ui, id, coins),
  };
}

export function offerOf(ui: Ui, { card: id, count }: Pile, box: Box): Offer<MachiKoro2Table> {
  if (isLandmark(id)) return landmarkOffer(ui, id, box);
  const { view, text } = ui;
  const card = CARD[id as CardId];
  const pays = wouldPay(view, card, rollerOf(view));
  const prospect = prospectOf(
    text,
    at(ui.names, view.turn.roller),
    pays === undefined ? undefined : spanOf(pays),
  );
  return {
    appearance: faceAppearance(MARKET_FACES, id, box),
    named: {
      name: text.data(card.name),
      tooltip: `${describeCard(text, card)}\n${text.tooltips.chance(percentages(card))}\n${prospect}`,
    },
    caption: `×${count}`,
    click: clickToBuy(ui, card.id, card.cost),
  };
}
