// What a player is told to do, and where.
import { at, type Lesson, type SeatView, type Spot, type Status } from "tablewright";
import type { Pile } from "../../machi-koro-common/rules/piles";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { headlineOf } from "../../machi-koro-common/ui/areas";
import { onButton, onCityCard, onPile, onRollButton } from "../../machi-koro-common/ui/spots";
import { nameOf } from "../messages";
import type { Move } from "../rules";
import { CARD } from "../rules/cards";
import { isLandmark, priceOf } from "../rules/landmarks";
import { rightOf } from "../rules/roll-moves";
import { OPENING_ROUNDS, openingRound, type ThingId, type View } from "../rules/state";
import { EDITION } from "./edition";
import { draftOf } from "./picks";
import type { InPlay, MachiKoro2Table } from "./types";

function canAfford(view: View): boolean {
  const city = rollerOf(view);
  const isWithinMeans = ({ card, count }: Pile<ThingId>): boolean =>
    count > 0 && ((isLandmark(card) ? priceOf(view, city, card) : CARD[card].cost) ?? Infinity) <= city.coins;
  return view.rows.some(({ piles }) => piles.some((pile) => isWithinMeans(pile)));
}

function promptOf(publicView: InPlay): string {
  const { view, text, names } = publicView;
  const { prompts, picks } = text;
  const { coins } = rollerOf(view);
  const draft = draftOf(publicView);
  switch (view.turn.phase) {
    case "opening":
      return text.join.sentences([
        prompts.opening({ round: openingRound(view), rounds: OPENING_ROUNDS }),
        (canAfford(view) ? prompts.buyCard : prompts.pass)({ coins }),
      ]);
    case "roll":
      return prompts.rollEither;
    case "trade":
      return draft === undefined ? picks.toSwap : picks.theirCard({ card: nameOf(draft.give, publicView) });
    case "give":
      return picks.toNeighbour({ name: at(names, rightOf(view)) });
    case "build":
      return (canAfford(view) ? prompts.buy : prompts.pass)({ coins });
    case "over":
      return prompts.over;
  }
}

export function statusOf(publicView: InPlay): Status {
  return { headline: headlineOf(publicView), prompt: promptOf(publicView) };
}

/** Where the next click toward a move is, so that a hint can light it. */
export function spotOf(seen: SeatView<MachiKoro2Table>, move: Move): Spot | undefined {
  const { draft, seat } = seen;
  if (draft !== undefined)
    return move.move === "trade" && move.give === draft.give
      ? onCityCard(EDITION, seen, move.target, move.take)
      : onButton(seen, "cancel");
  switch (move.move) {
    case "roll":
      return onRollButton(seen, move.dice);
    case "trade":
      return onCityCard(EDITION, seen, seat, move.give);
    case "give":
      return onCityCard(EDITION, seen, seat, move.card);
    case "buy":
      return onPile(seen, move.card);
    case "build":
      return onPile(seen, move.landmark);
    case "skip":
    case "pass":
      return onButton(seen, move.move);
  }
}

/** The line of help that a player gets the first time that each kind of decision comes up. */
export const LESSONS: readonly Lesson<MachiKoro2Table>[] = [
  { isDue: ({ turn }) => turn.phase === "opening", text: ({ lessons }) => lessons.opening },
  { isDue: ({ turn }) => turn.phase === "roll", text: ({ lessons }) => lessons.roll },
  { isDue: ({ turn }) => turn.phase === "build", text: ({ lessons }) => lessons.build },
  { isDue: ({ turn }) => turn.phase === "trade", text: ({ lessons }) => lessons.trade },
];
