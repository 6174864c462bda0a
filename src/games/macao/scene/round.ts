// The right panel: the round, its row of cards, its tribute and its dice.
import { at } from "../../../engine/lists";
import { rosterOf, shortName } from "../../../table/roster";
import type { Look } from "../../../table/scene";
import { drawHelp, write } from "../../../table/side-panel";
import { button, GOLD, inside, label, loose, lying, MIST, PAPER, rgb, STYLE } from "../../../table/widgets";
import { COLOURS } from "../data/types";
import { dieValue, maxDieIn } from "../rules/dice";
import type { Move } from "../rules/types";
import type { Words } from "../text/en";
import { markerFrom } from "./drafts";
import { DICE, REMATCH, RIGHT_PANEL, ROUND, ROW_HELP, rowPlace } from "./layout";
import { CUBE_LOOKS } from "./looks";
import { CARD_COST, cardPiece, eachAt, intentFor, moverIn } from "./parts";
import type { Drawing, Stage } from "./types";

const DIE_COST = 1800;
const DIE_PITCH = 3.4;
/** Lighter than the cubes, since the pips are dark. */
const TINTS = {
  red: 0xf2695e,
  blue: 0x62a8f2,
  green: 0x5fc574,
  black: 0x7b7884,
  gray: 0xdfe2e7,
  violet: 0xbc86e8,
};
const CLOSE = 0.5;

export function roundInputs(stage: Stage): unknown[] {
  const { view } = stage;
  return view === undefined ? [] : [rosterOf(stage), view.tribute, view.wallOrder, view.phase === "over"];
}

export function drawRound({ round, table }: Words, stage: Stage, drawing: Drawing): void {
  const { view } = stage;
  if (view === undefined) return;
  const names = view.wallOrder.map((seat) => shortName(rosterOf(stage), seat));
  write(drawing, ROUND, 0.3, round.title(view.round), 1.1, GOLD);
  write(drawing, RIGHT_PANEL, 27.6, round.order(names), 0.72, PAPER);
  if (view.phase === "over")
    drawing.controls.push(button("rematch", REMATCH, table.buttons.rematch, STYLE.main, { kind: "rematch" }));
  else if (view.round > 0) write(drawing, ROUND, 18.75, round.tribute(view.tribute), 0.75, PAPER);
}

function drafterIn(stage: Stage): number | undefined {
  return moverIn(stage, "draft") ?? moverIn(stage, "openingDraft");
}

export function rowInputs(stage: Stage): unknown[] {
  return stage.view === undefined ? [] : [stage.view.row, drafterIn(stage) ?? false];
}

export function drawRow(words: Words, stage: Stage, drawing: Drawing): void {
  const { view } = stage;
  if (view === undefined) return;
  const seat = drafterIn(stage);
  eachAt(drawing, 2 * CARD_COST, view.row, (card, index) => {
    const place = rowPlace(index);
    const move: Move = { move: "takeCard", card };
    const intent = intentFor(seat, { kind: "begin", move });
    const isPunished = seat !== undefined && markerFrom(view, seat, move) !== undefined;
    const style = seat === undefined ? STYLE.quiet : isPunished ? STYLE.stop : STYLE.main;
    drawing.pieces.push(loose(cardPiece(words, card, "row", place.card)));
    drawing.controls.push(button(card, place.strip, words.buttons.take, style, intent));
  });
}

function topicOf({ view }: Stage): "rose" | "actions" | "scoring" | undefined {
  if (view === undefined || view.row.length > 0) return undefined;
  if (view.phase === "scoring" || view.phase === "over") return "scoring";
  return view.phase === "actions" || (view.phase === "reveal" && view.round > 0) ? "actions" : "rose";
}

export function helpInputs(stage: Stage): unknown[] {
  return [topicOf(stage) ?? false];
}

/** In the place of the row, while there is none. */
export function drawRoundHelp({ help }: Words, stage: Stage, drawing: Drawing): void {
  const topic = topicOf(stage);
  if (topic !== undefined) drawHelp(drawing, ROW_HELP, help[topic], CLOSE);
}

export function diceInputs({ view }: Stage): unknown[] {
  return view === undefined ? [] : [view.dice, view.phase === "dice", view.phase === "over"];
}

/** Equal values lie side by side, from the lowest. */
export function drawDice({ round, things, buttons }: Words, { view }: Stage, drawing: Drawing): void {
  if (view === undefined || view.dice.length === 0 || view.phase === "over") return;
  const { pieces, labels, controls } = drawing;
  const values = COLOURS.map((colour) => dieValue(view, colour));
  write(drawing, DICE, 0, round.dice(maxDieIn(view.round)), 0.62, MIST);
  eachAt(drawing, DIE_COST, COLOURS, (colour, index) => {
    const [face, rolled] = [at(values, index), at(view.dice, index)];
    const before = values.filter((other, each) => other < face || (other === face && each < index)).length;
    const cell = inside(DICE, 0.75 + before * DIE_PITCH, 1.1, 3.2, 5.4);
    const look: Look = { id: colour, form: "die", size: 2, tint: rgb(TINTS[colour]) };
    const named = things.die(colour, face, rolled);
    pieces.push({ ...lying(`die.${colour}`, look, inside(cell, 0, 0, 3.2, 2.6), named), face });
    pieces.push(lying(`sign.${colour}`, CUBE_LOOKS[colour], inside(cell, 0.1, 2.8, 0.9, 0.9), named));
    labels.push(label(inside(cell, 1.05, 2.8, 2.1, 0.9), round.die(colour, face, rolled), 0.56, PAPER));
    if (view.phase !== "dice") return;
    const text = { label: buttons.choose, tooltip: named.tooltip };
    controls.push(
      button(colour, inside(cell, 0, 4, 3.2, 1.15), text, STYLE.main, {
        kind: "point",
        target: { kind: "die", colour },
      }),
    );
  });
}
