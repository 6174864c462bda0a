// The buttons whose tooltips depend on the game.
import type { ButtonWords } from "tablewright";
import { CARD, type CardId, coinsOn } from "../rules/cards";
import { hasBuilt, rollerOf } from "../rules/city";
import { AIRPORT_COINS, LANDMARK, type LandmarkId } from "../rules/landmarks";
import type { Draft, LobbyUi, Ui } from "../ui/types";
import { nameOf } from ".";
import { plainIn, ruleOf } from "./cards";

export function passButton({ text, view }: Ui): ButtonWords {
  const { pass } = text.buttons;
  if (view.turn.phase === "invest") return { label: pass.label, tooltip: pass.investing };
  return hasBuilt(rollerOf(view), "airport")
    ? { label: pass.label, tooltip: pass.withAirport({ coins: AIRPORT_COINS }) }
    : pass;
}

export function buyButton(ui: Ui, card: CardId): ButtonWords {
  const { label, tooltip } = ui.text.buttons.buy;
  return { label, tooltip: tooltip({ card: nameOf(card, ui), coins: CARD[card].cost }) };
}

export function buildButton({ text }: Ui, landmark: LandmarkId): ButtonWords {
  const { label, tooltip } = text.buttons.build;
  return { label, tooltip: tooltip({ landmark, coins: LANDMARK[landmark].cost }) };
}

export function demolishButton({ text }: Ui, landmark: LandmarkId): ButtonWords {
  const { label, demolish } = text.buttons.pick;
  return { label, tooltip: demolish({ landmark, coins: coinsOn("demolition-company") }) };
}

export function useButton({ text }: LobbyUi, card: CardId): ButtonWords {
  const { label, tooltip } = text.buttons.use;
  return { label, tooltip: tooltip({ card: text.cards[card], rule: ruleOf(text, card, plainIn(text)) }) };
}

/** `name` is the name of the card's owner. */
export function cardButton(ui: LobbyUi, draft: Draft, id: CardId, name: string): ButtonWords {
  const { pick } = ui.text.buttons;
  const { label } = pick;
  const card = nameOf(id, ui);
  if (draft.using === "renovation-company") return { label, tooltip: pick.renovate({ card }) };
  if (draft.using === "convention-center") return { label, tooltip: pick.activate({ card }) };
  if (draft.card === undefined) return { label, tooltip: pick.giveAway({ card }) };
  return { label, tooltip: pick.take({ name, card, own: nameOf(draft.card, ui) }) };
}

export function playerButton(ui: LobbyUi, { using, card }: Draft, name: string): ButtonWords {
  const { label, charge, giveTo } = ui.text.buttons.pick;
  if (card === undefined) return { label, tooltip: charge({ name, coins: coinsOn(using) }) };
  return { label, tooltip: giveTo({ name, card: nameOf(card, ui) }) };
}
