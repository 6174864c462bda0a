// The round's dice. While they are chosen, each is a button.
import {
  type Appearance,
  at,
  type Box,
  inside,
  LIGHT,
  lying,
  rgb,
  rowIn,
  type Seat,
  STYLE,
} from "tablewright";
import { COLOURS } from "../data/types";
import { thingsIn } from "../messages/things";
import { dieValue } from "../rules/dice";
import { actors } from "../rules/play";
import type { View } from "../rules/state";
import { cubeAppearance } from "./appearances";
import { dieTerms } from "./cubes";
import { liveDraft } from "./drafts";
import { DICE } from "./layout";
import { moverIn } from "./parts";
import type { Intent, PublicView, Ui } from "./types";

const DIE_COST = 3500;
const DIE_SIZE = 1.9;
const PITCH = 3.1;
/** The dice are lighter than the cubes, so that their dark pips show. */
const TINTS = {
  red: 0xf2695e,
  blue: 0x62a8f2,
  green: 0x5fc574,
  black: 0x726f7b,
  gray: 0xbcc0c7,
  violet: 0xbc86e8,
};

/** While several players choose at once, they share these buttons, which then show nobody's choice. */
function chooserIn(publicView: PublicView, view: View): Seat | undefined {
  return actors(view).length === 1 ? moverIn(publicView, "dice") : undefined;
}

export function diceInputs(publicView: PublicView): unknown[] {
  const { view, drafts } = publicView;
  if (view?.phase !== "dice") return view === undefined ? [] : [view.dice, view.phase === "over"];
  const seat = chooserIn(publicView, view);
  return [view.dice, seat ?? false, seat !== undefined && (drafts[seat] ?? false)];
}

export function drawDice(ui: Ui): void {
  const { view, text } = ui;
  if (view.dice.length === 0 || view.phase === "over") return;
  const values = COLOURS.map((colour) => dieValue(view, colour));
  const isChoosing = view.phase === "dice";
  const seat = isChoosing ? chooserIn(ui, view) : undefined;
  const draft = seat === undefined ? undefined : liveDraft(view, seat, ui.drafts[seat]);
  ui.eachCosting(DIE_COST, COLOURS, (colour, index) => {
    // The dice lie in order of value, with the lowest on the left.
    const cell: Box = inside(DICE, 0.1 + rowIn(values, index) * PITCH, 0, PITCH - 0.2, DICE.depth);
    const top = inside(cell, 0, 0, cell.width, 2.6);
    const face = at(values, index);
    const named = thingsIn(text).die(colour, face, at(view.dice, index));
    const isChosen = draft?.move === "chooseDice" && draft.colours.includes(colour);
    const border = isChosen ? LIGHT.paid : isChoosing ? LIGHT.usable : undefined;
    const appearance: Appearance = { id: colour, form: "die", size: DIE_SIZE, tint: rgb(TINTS[colour]) };
    ui.piece({ ...lying(`die.${colour}`, appearance, top, named, border, 0), face, toss: view.round });
    ui.piece(
      lying(
        `sign.${colour}`,
        cubeAppearance(colour, 1),
        inside(cell, 0, 2.9, cell.width, 1),
        named,
        undefined,
        0,
      ),
    );
    if (!isChoosing) return;
    const terms = seat === undefined ? text.buttons.choose : dieTerms(ui, seat, colour, draft).tooltip;
    const intent: Intent = { kind: "publicClick", target: { kind: "die", colour } };
    const tooltip = `${named.name}\n${text.join.sentences([named.tooltip, terms])}`;
    ui.button(colour, top, { label: "", tooltip }, STYLE.clear, intent, DIE_SIZE + 0.05);
  });
}
