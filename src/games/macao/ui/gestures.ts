// What a click means. A move is made as soon as nothing about it is left to choose.
import { at, moveName, refusalText, whyNot, without } from "tablewright";
import { type CardId, type Colour, ROUNDS } from "../data/types";
import { tableauWarning } from "../messages/amounts";
import { cardName } from "../messages/things";
import { type Action, isAction, type Move } from "../rules";
import { forgoable, obstacle } from "../rules/action-terms";
import { cubesToTake, gainsToName, suggested, withCubes, withGain } from "../rules/choices";
import { cardOf, WALL_END } from "../rules/components";
import { finished, hasChoice, listed, NO_CUBES, sorted } from "../rules/cubes";
import { adjustmentsOf, dieValue } from "../rules/dice";
import { phaseRefusal } from "../rules/play";
import { wallCubes } from "../rules/prices";
import type { Choice } from "../rules/state";
import { isAvoidable, isSpent, liveDraft, markerFrom, oversight, picksFor, rescueFor } from "./drafts";
import type { GestureResult, Intent, SeatView, Target } from "./types";

function stepTo({ seat }: SeatView, draft: Move): Intent {
  return { kind: "step", seat, draft };
}

function withForgone({ view, seat, arrangement }: SeatView, move: Move): Move {
  const forgo = (arrangement?.forgone ?? []).filter((card) => {
    const { effect } = cardOf(card);
    return (
      effect.kind === "trigger" && effect.on === move.move && forgoable(at(view.players, seat)).includes(card)
    );
  });
  return forgo.length === 0 ? move : ({ ...move, forgo } as Move);
}

function warningOf(seatView: SeatView, move: Move): string {
  const { view, seat } = seatView;
  const { warnings } = seatView.text;
  const cause = markerFrom(view, seat, move);
  const undone = move.move === "pass" ? oversight(view, seat) : undefined;
  const parts = undone === undefined ? [] : [warnings.undone({ move: moveName(seatView, undone) })];
  // In the last round even a cube can become points, by way of a voyage, a quarter or the wall.
  if (undone === undefined && move.move === "pass" && view.round === ROUNDS && !isSpent(view, seat))
    parts.push(warnings.lastTurn);
  if (cause !== undefined && isAvoidable(view, seat, move))
    parts.push(
      cause === "emptySupply"
        ? seatView.text.join.sentences([warnings.emptySupply, warnings.rescues[rescueFor(view, seat)]])
        : tableauWarning(seatView.text, move, cause, at(view.players, seat).tableau.length),
    );
  return seatView.text.join.sentences(parts);
}

/** The player must first confirm a move that looks like a mistake. */
function making(seatView: SeatView, move: Move): GestureResult {
  const { seat } = seatView;
  const refused = whyNot(seatView, move);
  if (refused !== undefined) return refused;
  const intent: Intent = { kind: "move", seat, move: withForgone(seatView, move) };
  const question = warningOf(seatView, move);
  return question === ""
    ? intent
    : {
        question,
        answers: [{ label: seatView.text.ask.anyway({ move: moveName(seatView, move) }), intent }],
      };
}

function continuing(seatView: SeatView, move: Action): GestureResult {
  const { view, seat } = seatView;
  const player = at(view.players, seat);
  const begun = cubesToTake(view, player, move);
  if (begun !== undefined && hasChoice(begun)) return stepTo(seatView, withCubes(move, listed(begun.paid)));
  const paid = begun === undefined ? move : withCubes(move, finished(begun, NO_CUBES));
  return gainsToName(player, paid) > 0 ? stepTo(seatView, paid) : making(seatView, paid);
}

function beginning(seatView: SeatView, move: Move): GestureResult {
  if (!isAction(move)) return making(seatView, move);
  return refusalText(seatView, obstacle(seatView.view, seatView.seat, move)) ?? continuing(seatView, move);
}

/** A second click puts a die back, and a third die takes the place of the first. */
function pickingDie(seatView: SeatView, draft: Move | undefined, colour: Colour): GestureResult {
  const before = draft?.move === "chooseDice" ? draft.colours : [];
  const colours = before.includes(colour) ? without(before, colour) : before.slice(-1).concat([colour]);
  const adjust = draft?.move === "chooseDice" ? draft.adjust : undefined;
  const move: Move = { move: "chooseDice", colours };
  if (adjust !== undefined && colours.includes(adjust.colour)) move.adjust = adjust;
  return (
    refusalText(seatView, phaseRefusal(seatView.view, seatView.seat, "dice")) ??
    (colours.length === 0 ? { kind: "step", seat: seatView.seat, draft: undefined } : stepTo(seatView, move))
  );
}

function picking(seatView: SeatView, draft: Move | undefined, choice: Choice): GestureResult {
  const { view, seat } = seatView;
  const { stale } = seatView.text.table.refusals;
  if (!picksFor(view, seat, draft).includes(choice)) return stale;
  if (draft !== undefined && isAction(draft)) {
    const begun = cubesToTake(view, at(view.players, seat), draft);
    if (begun === undefined || begun.left === 0 || choice === "gold")
      return continuing(seatView, withGain(draft, choice));
    return continuing(seatView, withCubes(draft, sorted(listed(begun.paid).concat([choice]))));
  }
  if (choice === "gold") return stale;
  if (view.phase === "dice") return pickingDie(seatView, draft, choice);
  const before = draft?.move === "startCubes" && draft.colours.length === 1 ? draft.colours : [];
  return stepTo(seatView, { move: "startCubes", colours: before.concat([choice]) });
}

function adjusting(seatView: SeatView, draft: Move | undefined): GestureResult {
  const { ask } = seatView.text;
  if (draft?.move !== "chooseDice") return ask.dieFirst;
  const { view, seat } = seatView;
  const { colours } = draft;
  const adjustments = colours.flatMap((colour) =>
    adjustmentsOf(view, at(view.players, seat), colour).map((by) => ({ colour, by })),
  );
  if (adjustments.length === 0) return ask.noAdjustment;
  const answers = adjustments.map((adjust) => ({
    label: ask.countAs({ colour: adjust.colour, value: dieValue(view, adjust.colour) + adjust.by }),
    intent: stepTo(seatView, { move: "chooseDice", colours, adjust }),
  }));
  answers.push({ label: ask.asRolled, intent: stepTo(seatView, { move: "chooseDice", colours }) });
  return { question: ask.whichDie, answers };
}

function confirming(seatView: SeatView, draft: Move | undefined): GestureResult {
  const { view, seat } = seatView;
  if (draft === undefined) return seatView.text.table.refusals.stale;
  if (isAction(draft)) return making(seatView, suggested(view, at(view.players, seat), draft));
  return making(seatView, draft.move === "chooseDice" ? { ...draft, colours: sorted(draft.colours) } : draft);
}

/** Asks how far to go on the wall, unless the player can afford only one step. */
function climbing(seatView: SeatView): GestureResult {
  const { view, seat, text } = seatView;
  const player = at(view.players, seat);
  const moveOf = (steps: number): Action => ({ move: "advanceWall", steps, pay: [] });
  const answers: { label: string; intent: Intent }[] = [];
  for (
    let steps = 1;
    steps <= WALL_END - player.wall && obstacle(view, seat, moveOf(steps)) === undefined;
    steps++
  ) {
    const label = text.ask.steps({ steps, count: wallCubes(player, steps) });
    answers.push({
      label,
      intent: { kind: "seatClick", seat, target: { kind: "begin", move: moveOf(steps) } },
    });
  }
  return answers.length > 1 ? { question: text.ask.howFar, answers } : beginning(seatView, moveOf(1));
}

function discardList({ view, text }: SeatView): string {
  return text.piles.discarded({ cards: view.discards.map((card) => cardName(text, card)) });
}

function forgoing({ seat, arrangement }: SeatView, card: CardId): Intent {
  const before = arrangement?.forgone ?? [];
  const forgone = before.includes(card) ? without(before, card) : before.concat([card]);
  return { kind: "arrange", seat, arrangement: { forgone } };
}

export function clickResult(seatView: SeatView, target: Target): GestureResult {
  const { view, seat } = seatView;
  if (target.kind === "begin") return beginning(seatView, target.move);
  if (target.kind === "forgo") return forgoing(seatView, target.card);
  if (target.kind === "wall") return climbing(seatView);
  if (target.kind === "discards") return discardList(seatView);
  const draft = liveDraft(view, seat, seatView.draft);
  if (target.kind === "pick") return picking(seatView, draft, target.choice);
  if (target.kind === "die") return pickingDie(seatView, draft, target.colour);
  return target.kind === "adjust" ? adjusting(seatView, draft) : confirming(seatView, draft);
}
