// A hint: what the strong bot would do, and why.
import { type Advice, advised, type HintView, moveName } from "tablewright";
import type { Reason } from "../bots/strong";
import type { Move } from "../rules";
import { SUITS } from "../rules/cards";
import { drawable } from "../rules/playable";
import type { Play } from "../rules/state";
import type { MacaoCardsTable } from "../ui/types";
import { type GameText, shortCard } from "./things";

function wholePlay(say: GameText, play: Play): string {
  const { choice, call } = play;
  const card =
    play.as === undefined ? shortCard(say, play.card) : say.hints.joker({ card: shortCard(say, play.as) });
  if (choice === undefined) return call ? say.hints.calling.plain({ card }) : say.moves.play({ card });
  const hints = call ? say.hints.calling : say.hints.quiet;
  const suit = SUITS.find((each) => each === choice);
  if (suit !== undefined) return hints.suit({ card, suit });
  return choice === "none" ? hints.noDemand({ card }) : hints.demand({ card, rank: choice });
}

export function hint({ move, reason }: Advice<Move, Reason>, seen: HintView<MacaoCardsTable>): string {
  const say = seen.text;
  const { pending } = seen.view;
  const { table, hints } = say;
  if (move.move === "accept" && pending?.kind === "attack")
    return advised(table, hints.attack({ count: drawable(seen.view, pending.cards) }), undefined);
  if (move.move === "accept" && pending?.kind === "wait")
    return advised(table, hints.wait({ count: pending.turns }), undefined);
  const name = move.move === "play" ? wholePlay(say, move) : moveName(seen, move);
  if (move.move === "play" && move.more) return advised(table, name, hints.reasons.more);
  return advised(table, name, reason === undefined ? undefined : hints.reasons[reason]);
}
