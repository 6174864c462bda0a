// The buttons beside the dice, and the clear ones over pieces.
import {
  type Box,
  type ButtonStyle,
  type ButtonWords,
  type Intent,
  type LobbyUi,
  type Named,
  type Seat,
  STYLE,
  type Ui,
} from "tablewright";
import type { Click, TownTable, TownView } from "./edition";
import { buttonBox, type ButtonName, layoutOf } from "./layout";

const TEXT_SIZE = 1.2;

type Check<View, Move> = (view: View, seat: Seat, move: Move) => object | undefined;

/** Gives the intent that makes the roller's move, or undefined if the move is illegal. */
export function rollerIntent<View extends TownView, Move>(
  rules: { checkIn: Check<View, Move> },
  view: View,
  move: Move,
): { kind: "move"; seat: Seat; move: Move } | undefined {
  const seat = view.turn.roller;
  return rules.checkIn(view, seat, move) === undefined ? { kind: "move", seat, move } : undefined;
}

export function offerButton<T extends TownTable>(
  ui: Ui<T>,
  name: ButtonName,
  words: ButtonWords,
  style: ButtonStyle,
  intent: Intent<T> | undefined,
): void {
  if (intent !== undefined)
    ui.button(name, buttonBox(layoutOf(ui), name), words, style, intent).size = TEXT_SIZE;
}

/** Draws a button for a move while the roller can make it. */
export function offerMove<T extends TownTable>(
  ui: Ui<T>,
  name: ButtonName,
  words: ButtonWords,
  style: ButtonStyle,
  move: T["move"],
): void {
  ui.step(() => offerButton(ui, name, words, style, rollerIntent(ui.rules, ui.view, move)));
}

export function drawClick<T extends TownTable>(
  ui: LobbyUi<T>,
  { key, intent, tooltip }: Click<T>,
  box: Box,
  named: Named,
  lift: number,
): void {
  ui.button(key, box, { label: "", tooltip: `${tooltip}\n${named.tooltip}` }, STYLE.clear, intent, lift);
}
