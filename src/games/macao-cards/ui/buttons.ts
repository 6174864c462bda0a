// The buttons under the piles. They depend only on public information, so they reveal nothing about a hand.
import { at, type ButtonWords, intentFor, type Seat, STYLE } from "tablewright";
import { ACCEPT, CATCH, PASS } from "../rules";
import { drawable, threatIn } from "../rules/playable";
import type { View } from "../rules/state";
import { isCallDue, macaoIntent, mustPass } from "./gestures";
import { BUTTONS, REMATCH } from "./layout";
import type { Target, Ui } from "./types";

const BUTTONS_COST = 4500;

/** Gives the seat that is to move, if a person plays it. */
export function moverOf({ view, seats }: Ui): Seat | undefined {
  return view.phase === "over" || at(seats, view.current).bot ? undefined : view.current;
}

/** Whether the player to move can draw, as far as the others can tell. */
function mayDraw(view: View): boolean {
  return view.exposed !== view.current && view.inSet === 0 && threatIn(view) === undefined && !mustPass(view);
}

function drawTurnButtons(ui: Ui): void {
  const { view } = ui;
  const { buttons } = ui.text;
  const { current, exposed, options } = view;
  const mover = moverOf(ui);
  const add = (key: keyof typeof BUTTONS, text: ButtonWords, isLit: boolean, target: Target): void => {
    // Gold would promise that it works, and only the player's own panel can know that.
    const style = isLit && mover !== undefined ? STYLE.plain : STYLE.quiet;
    ui.button(key, BUTTONS[key], text, style, intentFor(mover, target));
  };
  const isFree = exposed !== current;
  const draw = { label: buttons.draw.label, tooltip: buttons.draw[options.ruleSet] };
  add("draw", draw, mayDraw(view), { kind: "draw" });
  add("play", buttons.play, isFree, { kind: "hand" });
  if (threatIn(view) !== undefined) add("accept", buttons.accept, isFree, { kind: "move", move: ACCEPT });
  if (mustPass(view)) add("pass", buttons.pass, isFree, { kind: "move", move: PASS });
  const isDue = ui.seats.some(({ bot }, seat) => !bot && isCallDue(view, seat));
  const macaoStyle = isDue ? STYLE.main : STYLE.quiet;
  ui.button("macao", BUTTONS.macao, buttons.macao, macaoStyle, macaoIntent(exposed ?? current));
  if (exposed === undefined || ui.isPaused) return;
  const catching = {
    label: buttons.catch.label,
    tooltip: buttons.catch.tooltip({
      name: at(ui.seats, exposed).name,
      count: drawable(view, options.callPenalty),
    }),
  };
  ui.button("catch", BUTTONS.catch, catching, STYLE.stop, {
    kind: "publicClick",
    target: { kind: "catch", exposed },
    about: exposed,
    prefers: CATCH,
  });
}

export function drawButtons(ui: Ui): void {
  if (ui.view.phase === "over")
    ui.button("rematch", REMATCH, ui.text.table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else ui.step(() => drawTurnButtons(ui), BUTTONS_COST);
}
