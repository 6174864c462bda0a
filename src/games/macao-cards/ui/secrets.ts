// What a player alone sees: the cards in their hand, and their panel.
import { type HeldCard, perLanguage, seatNamesOf, type Secrets, spend } from "tablewright";
import { namedCard } from "../messages/pieces";
import type { GameText } from "../messages/things";
import type { Card } from "../rules/cards";
import { handOf } from "../rules/playable";
import { cardAppearance } from "./appearances";
import { playCard } from "./gestures";
import { HAND_SCALE } from "./layout";
import { drawPanel, hasTurn, MAX_BUTTONS } from "./panel";
import type { MacaoCardsTable } from "./types";

const CARD_COST = 250;

/** A hand can hold nearly two packs, so each card is made only once. */
const heldCards = perLanguage<GameText, Partial<Record<string, Partial<Record<Card, HeldCard>>>>>(() => ({}));

export const secrets: Secrets<MacaoCardsTable> = {
  isSecret: () => true,
  hand: ({ view, seat, text }) => {
    const { options } = view;
    spend(CARD_COST * handOf(view, seat).length);
    const known = (heldCards(text)[options.kingsCancel ? `${options.ruleSet}, cancel` : options.ruleSet] ??=
      {});
    return handOf(view, seat).map(
      (card) =>
        (known[card] ??= {
          appearance: cardAppearance(card, options, HAND_SCALE),
          ...namedCard(text, card, options),
        }),
    );
  },
  playCard,
  screenButtons: MAX_BUTTONS,
  panel: drawPanel,
  inputs: (seatView) => {
    const { view, seat, draft = false } = seatView;
    // A hand is never changed in place, so it compares by identity. On the player's turn, every new view redraws.
    return [
      seatNamesOf(seatView),
      handOf(view, seat),
      view.phase === "over",
      seat === view.exposed,
      draft,
      hasTurn(seatView) && view,
    ];
  },
};
