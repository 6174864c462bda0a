// The dice, and the buttons to their right.
import { type ButtonWords, STYLE } from "tablewright";
import { offerButton, offerMove } from "../../machi-koro-common/ui/buttons";
import { drawRoll } from "../../machi-koro-common/ui/dice";
import { coinsInForce } from "../rules/landmarks";
import { EDITION } from "./edition";
import { draftOf } from "./picks";
import type { Ui } from "./types";

function passButton({ text, view }: Ui): ButtonWords {
  const { pass } = text.buttons;
  const coins = coinsInForce(view, "airport");
  return coins > 0 ? { label: pass.label, tooltip: pass.withAirport({ coins }) } : pass;
}

export function drawActions(ui: Ui): void {
  const { buttons, table } = ui.text;
  const { phase, roller: seat } = ui.view.turn;
  if (phase === "over") {
    offerButton(ui, "rematch", table.buttons.rematch, STYLE.main, { kind: "rematch" });
  } else if (draftOf(ui) !== undefined) {
    offerButton(ui, "cancel", table.buttons.cancel, STYLE.stop, { kind: "step", seat, draft: undefined });
  } else if (phase === "roll") {
    offerMove(ui, "oneDie", buttons.oneDie, STYLE.main, { move: "roll", dice: 1 });
    offerMove(ui, "twoDice", buttons.twoDice, STYLE.main, { move: "roll", dice: 2 });
  } else {
    offerMove(ui, "skip", buttons.skip, STYLE.plain, { move: "skip" });
    offerMove(ui, "pass", passButton(ui), STYLE.plain, { move: "pass" });
  }
  ui.step(() => drawRoll(EDITION, ui), 4000);
}
