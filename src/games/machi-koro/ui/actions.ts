// The dice, and the buttons to their right.
import {
  type Appearance,
  type ButtonStyle,
  type ButtonWords,
  firstFitting,
  GOLD,
  lying,
  MIST,
  type Named,
  type Point,
  STYLE,
} from "tablewright";
import { passButton } from "../messages/buttons";
import type { Move } from "../rules";
import { DIE_APPEARANCE, TUNA_DIE_APPEARANCE } from "./appearances";
import { TRAY_FLOOR } from "./fittings";
import { buttonBox, type ButtonName, layoutOf } from "./layout";
import { moveIntent, pickCopy, stepIntent } from "./picks";
import { rollsIn } from "./recap";
import { draftOf } from "./resident";
import { COPY_KINDS, type Intent, type Ui } from "./types";

const TEXT_SIZE = 1.2;

function offer(
  ui: Ui,
  name: ButtonName,
  words: ButtonWords,
  style: ButtonStyle,
  intent: Intent | undefined,
): void {
  if (intent !== undefined)
    ui.button(name, buttonBox(layoutOf(ui), name), words, style, intent).size = TEXT_SIZE;
}

function drawMoves(ui: Ui): void {
  const { buttons } = ui.text;
  const offerMove = (name: ButtonName, words: ButtonWords, style: ButtonStyle, move: Move): void =>
    ui.step(() => offer(ui, name, words, style, moveIntent(ui.view, move)));
  offerMove("oneDie", buttons.oneDie, STYLE.main, { move: "roll", dice: 1 });
  offerMove("twoDice", buttons.twoDice, STYLE.main, { move: "roll", dice: 2 });
  offerMove("accept", buttons.accept, STYLE.main, { move: "accept" });
  offerMove("plusTwo", buttons.plusTwo, STYLE.plain, { move: "plus-two" });
  offerMove("reroll", buttons.reroll, STYLE.plain, { move: "reroll" });
  offerMove("pass", passButton(ui), STYLE.plain, { move: "pass" });
  offerMove("invest", buttons.invest, STYLE.plain, { move: "invest" });
}

/** Dice of one kind lie side by side around `middle`. @noSelf */
interface Throw {
  key: string;
  appearance: Appearance;
  middle: Point;
  pitch: number;
  named: (face: number) => Named;
}

function drawDice(ui: Ui, faces: readonly number[], { key, appearance, middle, pitch, named }: Throw): void {
  const toss = rollsIn(ui.recap);
  faces.forEach((face, index) => {
    const point = { x: middle.x + (index - (faces.length - 1) / 2) * pitch, z: middle.z };
    // Each die is turned by an angle that changes with every toss, so that it looks thrown.
    const turn = ((toss * 7 + index * 11) % 29) - 14;
    const grip = appearance === DIE_APPEARANCE ? "loose" : "fixed";
    ui.piece({
      ...lying(`${key}.${index}`, appearance, point, named(face), undefined, TRAY_FLOOR),
      grip,
      face,
      turn,
      toss,
    });
  });
}

function drawRoll(ui: Ui): void {
  const { recap, text } = ui;
  const { phase, total } = ui.view.turn;
  const { tray, caption } = layoutOf(ui).station;
  // A player who may roll two dice needs two to throw, also after a roll of one.
  const mayChoose = phase === "roll" && moveIntent(ui.view, { move: "roll", dice: 2 }) !== undefined;
  drawDice(ui, mayChoose ? [recap.dice[0] ?? 1, recap.dice[1] ?? 1] : recap.dice, {
    key: "die",
    appearance: DIE_APPEARANCE,
    middle: { x: tray.x - 0.45, z: tray.z + (recap.tuna.length > 0 ? 0.5 : -0.6) },
    pitch: 3.2,
    named: (face) => ({
      name: text.die.name,
      tooltip: mayChoose ? text.die.choice : text.die.tooltip({ face }),
    }),
  });
  drawDice(ui, recap.tuna, {
    key: "tuna",
    appearance: TUNA_DIE_APPEARANCE,
    middle: { x: tray.x - 0.3, z: tray.z - 2.05 },
    pitch: 2.2,
    named: (face) => ({ name: text.die.tuna, tooltip: text.die.tooltip({ face }) }),
  });
  if (recap.dice.length === 0) return;
  const shown = { total: Math.max(total, recap.total) };
  if (phase !== "roll") ui.label(caption, text.captions.roll(shown), 1.3, GOLD);
  else
    ui.label(
      caption,
      firstFitting(caption, 0.86, text.captions.lastRoll(shown), `${shown.total}`),
      0.86,
      MIST,
    );
}

export function drawActions(ui: Ui): void {
  const { view, text } = ui;
  const draft = draftOf(ui);
  if (view.turn.phase === "over")
    offer(ui, "rematch", text.table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else if (draft === undefined) drawMoves(ui);
  else {
    offer(ui, "cancel", text.table.buttons.cancel, STYLE.stop, stepIntent(view, undefined));
    ui.each(COPY_KINDS, (copy) =>
      offer(ui, copy, text.buttons.copies[copy], STYLE.main, pickCopy(view, draft, copy)),
    );
  }
  ui.step(() => drawRoll(ui), 4000);
}
