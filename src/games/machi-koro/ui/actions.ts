// The dice, and the buttons to their right.
import { STYLE, sum, without } from "tablewright";
import { offerButton, offerMove } from "../../machi-koro-common/ui/buttons";
import { drawDice, drawRoll } from "../../machi-koro-common/ui/dice";
import { type ButtonName, layoutOf } from "../../machi-koro-common/ui/layout";
import { passButton } from "../messages/buttons";
import { TUNA_DIE_APPEARANCE } from "./appearances";
import { EDITION } from "./edition";
import { draftOf, pickCopy, stepIntent } from "./picks";
import { COPY_KINDS, type Ui } from "./types";

/** Each different face of three dice gets a button, which shows the two that would be kept. */
function drawDrops(ui: Ui): void {
  const { dice } = ui.view.turn;
  dice.forEach((face, index) => {
    const kept = without(dice, face);
    const words = { label: kept.join("+"), tooltip: ui.text.buttons.drop({ face, total: sum(kept) }) };
    if (dice.indexOf(face) === index)
      offerMove(ui, dropButton(index), words, STYLE.main, { move: "drop", face });
  });
}

export function dropButton(index: number): ButtonName {
  return index === 0 ? "drop0" : index === 1 ? "drop1" : "drop2";
}

function drawMoves(ui: Ui): void {
  const { buttons } = ui.text;
  const { phase } = ui.view.turn;
  if (phase === "roll") {
    offerMove(ui, "oneDie", buttons.oneDie, STYLE.main, { move: "roll", dice: 1 });
    offerMove(ui, "twoDice", buttons.twoDice, STYLE.main, { move: "roll", dice: 2 });
    offerMove(ui, "threeDice", buttons.threeDice, STYLE.main, { move: "roll", dice: 3 });
  } else if (phase === "drop") {
    drawDrops(ui);
  } else if (phase === "accept") {
    offerMove(ui, "accept", buttons.accept, STYLE.main, { move: "accept" });
    offerMove(ui, "plusTwo", buttons.plusTwo, STYLE.plain, { move: "plus-two" });
    offerMove(ui, "reroll", buttons.reroll, STYLE.plain, { move: "reroll" });
  } else {
    offerMove(ui, "pass", passButton(ui), STYLE.plain, { move: "pass" });
    offerMove(ui, "invest", buttons.invest, STYLE.plain, { move: "invest" });
  }
}

function drawAllDice(ui: Ui): void {
  const { recap, text } = ui;
  const { tray } = layoutOf(ui).station;
  drawRoll(EDITION, ui, recap.tuna.length > 0 ? 0.5 : undefined, recap.dropped);
  drawDice(ui, recap.tuna, {
    key: "tuna",
    appearance: TUNA_DIE_APPEARANCE,
    grip: "fixed",
    middle: { x: tray.x - 0.3, z: tray.z - 2.05 },
    pitch: 2.2,
    named: (face) => ({ name: text.die.tuna, tooltip: text.die.tooltip({ face }) }),
  });
}

export function drawActions(ui: Ui): void {
  const { view, text } = ui;
  const draft = draftOf(ui);
  if (view.turn.phase === "over")
    offerButton(ui, "rematch", text.table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else if (draft === undefined) drawMoves(ui);
  else {
    offerButton(ui, "cancel", text.table.buttons.cancel, STYLE.stop, stepIntent(view, undefined));
    ui.each(COPY_KINDS, (copy) =>
      offerButton(ui, copy, text.buttons.copies[copy], STYLE.main, pickCopy(view, draft, copy)),
    );
  }
  ui.step(() => drawAllDice(ui), 4000);
}
