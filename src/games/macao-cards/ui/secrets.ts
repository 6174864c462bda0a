// What a player alone sees: the cards in their hand, and their panel.
import { type HeldCard, perLanguage, seatNamesOf, type Secrets } from "tablewright";
import { namedCard } from "../messages/pieces";
import type { GameText } from "../messages/things";
import type { Card, RuleSet } from "../rules/cards";
import { handOf } from "../rules/playable";
import { cardAppearance } from "./appearances";
import { playCard } from "./gestures";
import { HAND_SCALE } from "./layout";
import { drawPanel, hasTurn, MAX_BUTTONS } from "./panel";
import type { MacaoCardsTable } from "./types";

/** A hand can hold nearly two packs, so each card is made only once. */
const heldCards = perLanguage<GameText, Record<RuleSet, Partial<Record<Card, HeldCard>>>>(() => ({
  basic: {},
  traditional: {},
}));

export const secrets: Secrets<MacaoCardsTable> = {
  isSecret: () => true,
  hand: ({ view, seat, text }) => {
    const { ruleSet } = view.options;
    const known = heldCards(text)[ruleSet];
    return handOf(view, seat).map(
      (card) =>
        (known[card] ??= {
          appearance: cardAppearance(card, ruleSet, HAND_SCALE),
          ...namedCard(text, card, ruleSet),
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
