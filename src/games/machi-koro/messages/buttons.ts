// The tooltips that depend on the game. Where a card is itself the button, this is its tooltip's first line.
import type { ButtonWords } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import { CARD, coinsOn, kindOf } from "../rules/cards";
import { AIRPORT_COINS, LANDMARK, type LandmarkId } from "../rules/landmarks";
import { renovationFees } from "../rules/odds";
import type { Draft, LobbyUi, Ui } from "../ui/types";
import { nameOf } from ".";

export function passButton({ text, view }: Ui): ButtonWords {
  const { pass } = text.buttons;
  if (view.turn.phase === "invest") return { label: pass.label, tooltip: pass.investing };
  return hasBuilt(rollerOf(view), "airport")
    ? { label: pass.label, tooltip: pass.withAirport({ coins: AIRPORT_COINS }) }
    : pass;
}

export function buyTooltip(ui: Ui, card: CardId): string {
  return ui.text.buttons.buy({ card: nameOf(card, ui), coins: CARD[card].cost });
}

export function buildTooltip({ text }: Ui, landmark: LandmarkId): string {
  return text.buttons.build({ landmark, coins: LANDMARK[landmark].cost });
}

export function demolishTooltip({ text }: Ui, landmark: LandmarkId, using: CardId): string {
  return text.buttons.pick.demolish({ landmark, coins: coinsOn(using) });
}

export function useTooltip(ui: LobbyUi, card: CardId): string {
  return ui.text.buttons.use({ card: nameOf(card, ui) });
}

/** `name` is the name of the card's owner. */
export function pickTooltip(ui: Ui, draft: Draft, id: CardId, name: string): string {
  const { pick } = ui.text.buttons;
  const card = nameOf(id, ui);
  if (kindOf(draft.using) === "renovate")
    return pick.renovate({ card, coins: renovationFees(ui.view, draft.using, id) });
  if (kindOf(draft.using) === "activate") return pick.activate({ card });
  return draft.card === undefined
    ? pick.giveAway({ card })
    : pick.take({ name, card, own: nameOf(draft.card, ui) });
}

export function playerButton(ui: LobbyUi, { using, card }: Draft, name: string): ButtonWords {
  const { label, charge, giveTo } = ui.text.buttons.pick;
  if (card === undefined) return { label, tooltip: charge({ name, coins: coinsOn(using) }) };
  return { label, tooltip: giveTo({ name, card: nameOf(card, ui) }) };
}
