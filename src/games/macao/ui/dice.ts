// The round's dice, and the buttons that choose them.
import {
  type Appearance,
  at,
  type Box,
  inside,
  lying,
  MIST,
  PAPER,
  rgb,
  rowIn,
  type Seat,
  STYLE,
} from "tablewright";
import { COLOURS } from "../data/types";
import { thingsIn } from "../messages/things";
import { dieValue, maxDieIn } from "../rules/dice";
import { actors } from "../rules/play";
import type { View } from "../rules/state";
import { CUBE_APPEARANCES } from "./appearances";
import { drawConfirm } from "./board";
import { liveDraft } from "./drafts";
import { DICE } from "./layout";
import { moverIn } from "./parts";
import type { Intent, PublicView, Ui } from "./types";

const DIE_COST = 2200;
const CONFIRM_COST = 4000;
const PITCH = 3.4;
const HEADING = inside(DICE, 4.5, 0, DICE.width - 9, 0.9);
const CONFIRM = inside(DICE, 0.75, -0.2, 3.2, 1.15);
/** The dice are lighter than the cubes, so that their dark pips show. */
const TINTS = {
  red: 0xf2695e,
  blue: 0x62a8f2,
  green: 0x5fc574,
  black: 0x726f7b,
  gray: 0xbcc0c7,
  violet: 0xbc86e8,
};

function valuesIn(view: View): number[] {
  return COLOURS.map((colour) => dieValue(view, colour));
}

/** The dice lie in order of value, with the lowest on the left. */
function cellOf(values: readonly number[], index: number): Box {
  return inside(DICE, 0.75 + rowIn(values, index) * PITCH, 1.1, 3.2, 5.4);
}

export function diceInputs({ view }: PublicView): unknown[] {
  return view === undefined ? [] : [view.dice, view.phase === "over"];
}

export function drawDice(ui: Ui): void {
  const { round, colours } = ui.text;
  const things = thingsIn(ui.text);
  const { view } = ui;
  if (view.dice.length === 0 || view.phase === "over") return;
  const values = valuesIn(view);
  const limit = maxDieIn(view.round);
  const heading = limit === 6 ? round.dice : limit === 1 ? round.allOnes : round.limit({ limit });
  ui.label(HEADING, heading, 0.62, MIST);
  ui.eachCosting(DIE_COST, COLOURS, (colour, index) => {
    const [face, rolled, cell] = [at(values, index), at(view.dice, index), cellOf(values, index)];
    const appearance: Appearance = { id: colour, form: "die", size: 2, tint: rgb(TINTS[colour]) };
    const named = things.die(colour, face, rolled);
    const text = face === rolled ? colours[colour] : round.capped({ colour: colours[colour], rolled });
    ui.piece({ ...lying(`die.${colour}`, appearance, inside(cell, 0, 0, 3.2, 2.4), named), face });
    ui.piece(lying(`sign.${colour}`, CUBE_APPEARANCES[colour], inside(cell, 0.1, 2.75, 0.9, 0.9), named));
    ui.label(inside(cell, 1.05, 2.45, 2.1, 1.5), text, 0.56, PAPER);
  });
}

/** While several players choose at once, they share these buttons, which then show nobody's choice. */
function chooserIn(publicView: PublicView, view: View): Seat | undefined {
  return actors(view).length === 1 ? moverIn(publicView, "dice") : undefined;
}

export function choosingInputs(publicView: PublicView): unknown[] {
  const { view, drafts } = publicView;
  if (view?.phase !== "dice") return [];
  const seat = chooserIn(publicView, view);
  return [view.dice, seat !== undefined && (drafts[seat] ?? false)];
}

export function drawChoosing(ui: Ui): void {
  const { view } = ui;
  if (view.phase !== "dice") return;
  const values = valuesIn(view);
  const seat = chooserIn(ui, view);
  const draft = seat === undefined ? undefined : liveDraft(view, seat, ui.drafts[seat]);
  ui.eachCosting(DIE_COST, COLOURS, (colour, index) => {
    const { tooltip } = thingsIn(ui.text).die(colour, at(values, index), at(view.dice, index));
    const style = draft?.move === "chooseDice" && draft.colours.includes(colour) ? STYLE.go : STYLE.main;
    const intent: Intent = { kind: "publicClick", target: { kind: "die", colour } };
    const strip = inside(cellOf(values, index), 0, 4.05, 3.2, 1.15);
    ui.button(colour, strip, { label: ui.text.buttons.choose.label, tooltip }, style, intent);
  });
  if (seat !== undefined && draft !== undefined)
    ui.step(() => drawConfirm(ui, seat, draft, CONFIRM), CONFIRM_COST);
}
