// Whose turn it is, and what to do.
import { at, type Status } from "tablewright";
import { type GameText, nameOf } from "../messages";
import type { Move } from "../rules";
import { CARD, coinsOn, isMajor } from "../rules/cards";
import { rollerOf } from "../rules/city";
import { LANDMARK } from "../rules/landmarks";
import { landmarksInPlay } from "../rules/options";
import type { Pile, View } from "../rules/state";
import { isCompulsory } from "../rules/turn";
import { isUsable, moveIntent, needOf } from "./picks";
import { draftOf } from "./resident";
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
      return draft.using === "convention-center" ? picks.toActivate : picks.toGive;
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
  const isWithinMeans = ({ card, count }: Pile): boolean =>
    count > 0 && CARD[card].cost <= coins && !(isMajor(card) && cards[card] > 0);
  return (
    view.rows.some(({ piles }) => piles.some((pile) => isWithinMeans(pile))) ||
    landmarksInPlay(view.options).some((id) => LANDMARK[id].cost <= coins && !landmarks.includes(id))
  );
}

function buyPrompt({ prompts }: GameText, view: View, canInvest: boolean): string {
  const { coins } = rollerOf(view);
  if (isUsable(view, "convention-center"))
    return canInvest ? prompts.activateInvestAndBuy : prompts.activateAndBuy;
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
      return can({ move: "roll", dice: 2 }) ? prompts.rollEither : prompts.roll;
    case "accept":
      return acceptPrompt(text, total, can({ move: "plus-two" }), can({ move: "reroll" }));
    case "choose": {
      const kinds = pending.filter((card, index) => isCompulsory(card) && pending.indexOf(card) === index);
      return prompts.choose({ cards: kinds.map((card) => text.cards[card]) });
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
  const { headlines } = publicView.text;
  const { roller, phase } = publicView.view.turn;
  const name = at(publicView.names, roller);
  return {
    headline: phase === "over" ? headlines.won({ name }) : headlines.turn({ name, number: roller + 1 }),
    prompt: promptOf(publicView),
  };
}
