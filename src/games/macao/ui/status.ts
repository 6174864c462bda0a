// Whose move it is, and what to do.
import { at, moveName, type Seat, seatNamesOf, shortName, type Status } from "tablewright";
import type { Colour } from "../data/types";
import { cubesName, diceName, paymentName, tableauWarning } from "../messages/amounts";
import { type Action, DELIVER, isAction, type Move, PASS } from "../rules";
import { obstacle } from "../rules/action-terms";
import { cubesToTake, gainsToName, suggested } from "../rules/choices";
import { countOf, listed, minus, NO_CUBES, plus } from "../rules/cubes";
import { roseWith } from "../rules/dice";
import { perksOf } from "../rules/perks";
import { actors } from "../rules/play";
import { diceOf, isSpent, liveDraft, markerFrom, pickedIn, rescueFor } from "./drafts";
import type { InPlay } from "./types";

function beyond(all: readonly Colour[], picked: readonly Colour[]): Colour[] {
  return listed(minus(plus(NO_CUBES, all), picked));
}

function choicePrompt(publicView: InPlay, seat: Seat, name: string, draft: Action): string {
  const { view, text } = publicView;
  const { prompts } = text;
  const player = at(view.players, seat);
  const begun = cubesToTake(view, player, draft);
  const whole = suggested(view, player, draft);
  const move = moveName(publicView, draft);
  if (begun !== undefined && begun.left > 0) {
    const all = pickedIn(whole);
    const rest = beyond(all, listed(begun.paid));
    const cubes = paymentName(text, rest);
    if (draft.move === "pass") return prompts.keep({ name, count: rest.length, cubes });
    const values = { name, move, count: all.length, left: rest.length, cubes };
    return rest.length < all.length ? prompts.payRest(values) : prompts.pay(values);
  }
  if (whole.move === "useCard" && draft.move === "useCard")
    return prompts.gain({ name, move, cubes: paymentName(text, beyond(whole.colours, draft.colours)) });
  const count = gainsToName(player, draft);
  return count > 1 ? prompts.jokerTimes({ name, count }) : prompts.joker({ name });
}

function dicePrompt({ view, text }: InPlay, seat: Seat, name: string, draft: Move | undefined): string {
  const { prompts } = text;
  const dice = diceOf(view, seat, draft);
  if (draft === undefined || dice.length < 2) {
    if (view.phase !== "dice") return prompts.start({ name, count: dice.length + 1 });
    return dice.length === 0
      ? prompts.dice({ name })
      : prompts.secondDie({ name, dice: diceName(text, dice) });
  }
  if (markerFrom(view, seat, draft) !== undefined)
    return text.join.sentences([prompts.emptySupply({ name }), text.warnings.rescues[rescueFor(view, seat)]]);
  const supply = cubesName(text, at(roseWith(at(view.players, seat).rose, dice), 0));
  return prompts.preview({ name, dice: diceName(text, dice), supply });
}

function promptOf(publicView: InPlay, seat: Seat, name: string): string {
  const { view, text, drafts } = publicView;
  const { prompts } = text;
  const { phase, turn } = view;
  const player = at(view.players, seat);
  const draft = liveDraft(view, seat, drafts[seat]);
  if (phase === "dice" || phase === "openingCubes") return dicePrompt(publicView, seat, name, draft);
  if (phase === "overflow") return prompts.overflow({ name });
  const warned = (prompt: string, move: Move): string => {
    const cause = markerFrom(view, seat, move);
    return cause === undefined
      ? prompt
      : text.join.sentences([prompt, tableauWarning(text, move, cause, player.tableau.length)]);
  };
  if (phase !== "actions") {
    const prompt = perksOf(player).skipsDraft ? prompts.draftOrNone : prompts.draft;
    return warned(prompt({ name }), { move: "takeCard", card: at(view.row, 0) });
  }
  if (draft !== undefined && isAction(draft)) return choicePrompt(publicView, seat, name, draft);
  if (isSpent(view, seat)) return warned(prompts.spent({ name }), PASS);
  const amounts = [text.amounts.cubes({ count: countOf(player.supply) })];
  if (turn.shipSteps > 0) amounts.push(text.amounts.shipSteps({ count: turn.shipSteps }));
  const prompt = obstacle(view, seat, DELIVER) === undefined ? prompts.actionsInPort : prompts.actions;
  return prompt({ name, amounts });
}

export function statusOf(publicView: InPlay): Status {
  const { view, text } = publicView;
  const { status } = text;
  const { phase } = view;
  const seatNames = seatNamesOf(publicView);
  if (phase === "reveal" || phase === "roll" || phase === "scoring") return status.automatic[phase];
  if (phase === "over")
    return {
      headline: status.won({ name: at(seatNames.names, at(publicView.winners, 0)) }),
      prompt: status.overPrompt,
    };
  const due = actors(view);
  if (due.length > 1)
    return {
      headline: status.allChoose,
      prompt: text.prompts.stillChoosing({ names: due.map((seat) => shortName(seatNames, seat)) }),
    };
  const seat = at(due, 0);
  return {
    headline: status.turns[phase === "openingDraft" ? "draft" : phase]({ name: at(seatNames.names, seat) }),
    prompt: promptOf(publicView, seat, shortName(seatNames, seat)),
  };
}
