// The buttons whose tooltips depend on the game.
import type { ButtonWords } from "tablewright";
import { CARD, type CardId, coinsOn } from "../rules/cards";
import { hasBuilt, rollerOf } from "../rules/city";
import { AIRPORT_COINS, LANDMARK, type LandmarkId } from "../rules/landmarks";
import type { Options } from "../rules/options";
import type { View } from "../rules/state";
import type { Draft } from "../ui/types";
import { type GameText, nameOf } from ".";
import { plainIn, ruleOf } from "./cards";

export function passButton({ buttons }: GameText, view: View): ButtonWords {
  const { pass } = buttons;
  if (view.turn.phase === "invest") return { label: pass.label, tooltip: pass.investing };
  return hasBuilt(rollerOf(view), "airport")
    ? { label: pass.label, tooltip: pass.withAirport({ coins: AIRPORT_COINS }) }
    : pass;
}

export function buyButton(say: GameText, card: CardId, options: Options): ButtonWords {
  const { label, tooltip } = say.buttons.buy;
  return { label, tooltip: tooltip({ card: nameOf(card, { text: say, options }), coins: CARD[card].cost }) };
}

export function buildButton({ buttons }: GameText, landmark: LandmarkId): ButtonWords {
  const { label, tooltip } = buttons.build;
  return { label, tooltip: tooltip({ landmark, coins: LANDMARK[landmark].cost }) };
}

export function demolishButton({ buttons }: GameText, landmark: LandmarkId): ButtonWords {
  const { label, demolish } = buttons.pick;
  return { label, tooltip: demolish({ landmark, coins: coinsOn("demolition-company") }) };
}

export function useButton(say: GameText, card: CardId): ButtonWords {
  const { label, tooltip } = say.buttons.use;
  return { label, tooltip: tooltip({ card: say.cards[card], rule: ruleOf(say, card, plainIn(say)) }) };
}

/** `name` owns the card. */
export function cardButton(
  say: GameText,
  draft: Draft,
  id: CardId,
  name: string,
  options: Options,
): ButtonWords {
  const { pick } = say.buttons;
  const { label } = pick;
  const card = nameOf(id, { text: say, options });
  if (draft.using === "renovation-company") return { label, tooltip: pick.renovate({ card }) };
  if (draft.using === "convention-center") return { label, tooltip: pick.activate({ card }) };
  if (draft.card === undefined) return { label, tooltip: pick.giveAway({ card }) };
  return { label, tooltip: pick.take({ name, card, own: nameOf(draft.card, { text: say, options }) }) };
}

export function playerButton(
  say: GameText,
  { using, card }: Draft,
  name: string,
  options: Options,
): ButtonWords {
  const { pick } = say.buttons;
  return {
    label: pick.label,
    tooltip:
      card === undefined
        ? pick.charge({ name, coins: coinsOn(using) })
        : pick.giveTo({ name, card: nameOf(card, { text: say, options }) }),
  };
}
