// Whose turn it is, and what to do.
import type { Status } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import type { Pile } from "../../machi-koro-common/rules/piles";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { headlineOf } from "../../machi-koro-common/ui/areas";
import { type GameText, nameOf } from "../messages";
import type { Move } from "../rules";
import { CARD, coinsOn, isMajor, kindOf } from "../rules/cards";
import { LANDMARK } from "../rules/landmarks";
import { landmarksInPlay } from "../rules/options";
import type { View } from "../rules/state";
import { isCompulsory } from "../rules/turn";
import { canActivate, draftOf, isUsable, moveIntent, needOf } from "./picks";
import type { Draft, InPlay } from "./types";

function pickPrompt(publicView: InPlay, draft: Draft): string {
  const { picks } = publicView.text;
  const card = draft.card === undefined ? "" : nameOf(draft.card, publicView);
  switch (needOf(draft)) {
    case "landmark":
      return picks.landmark;
    case "player":
      return draft.card === undefined
        ? picks.payer({ coins: coinsOn(draft.using) })
        : picks.receiver({ card });
    case "own-card":
      return kindOf(draft.using) === "activate" ? picks.toActivate : picks.toGive;
    case "own-copy":
      return picks.ownCopy({ card });
    case "their-card":
      return picks.theirCard({ card });
    case "their-copy":
      return picks.theirCopy;
    case "any-card":
      return picks.anyCard;
  }
}

function acceptPrompt({ prompts }: GameText, total: number, canAdd: boolean, canReroll: boolean): string {
  if (canAdd) return (canReroll ? prompts.acceptAddOrReroll : prompts.acceptOrAdd)({ total });
  return (canReroll ? prompts.acceptOrReroll : prompts.accept)({ total });
}

function canAfford(view: View): boolean {
  const { coins, cards, landmarks } = rollerOf(view);
  const isWithinMeans = ({ card, count }: Pile<CardId>): boolean =>
    count > 0 && CARD[card].cost <= coins && !(isMajor(card) && cards[card] > 0);
  return (
    view.rows.some(({ piles }) => piles.some((pile) => isWithinMeans(pile))) ||
    landmarksInPlay(view.options).some((id) => LANDMARK[id].cost <= coins && !landmarks.includes(id))
  );
}

function buyPrompt({ prompts }: GameText, view: View, canInvest: boolean): string {
  const { coins } = rollerOf(view);
  if (canActivate(view)) return canInvest ? prompts.activateInvestAndBuy : prompts.activateAndBuy;
  return (canInvest ? prompts.investAndBuy : canAfford(view) ? prompts.buy : prompts.pass)({ coins });
}

function promptOf(publicView: InPlay): string {
  const { view, text } = publicView;
  const draft = draftOf(publicView);
  if (draft !== undefined) return pickPrompt(publicView, draft);
  const can = (move: Move): boolean => moveIntent(view, move) !== undefined;
  const { prompts } = text;
  const { phase, total, pending } = view.turn;
  switch (phase) {
    case "roll":
      if (can({ move: "roll", dice: 3 })) return prompts.rollThree;
      return can({ move: "roll", dice: 2 }) ? prompts.rollEither : prompts.roll;
    case "drop":
      return prompts.drop;
    case "accept":
      return acceptPrompt(text, total, can({ move: "plus-two" }), can({ move: "reroll" }));
    case "choose": {
      const kinds = pending.filter(
        (card, index) => isCompulsory(card) && isUsable(view, card) && pending.indexOf(card) === index,
      );
      return prompts.choose({ cards: kinds.map((card) => nameOf(card, publicView)) });
    }
    case "buy":
      return buyPrompt(text, view, can({ move: "invest" }));
    case "invest":
      return prompts.invest;
    case "over":
      return prompts.over;
  }
}

export function statusOf(publicView: InPlay): Status {
  return { headline: headlineOf(publicView), prompt: promptOf(publicView) };
}
