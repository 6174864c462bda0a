// The main board's status line, dice and buttons.
import { at, sum } from "../../../engine/lists";
import type { Box, Look } from "../../../table/scene";
import {
  BOARD_TOP,
  button,
  type ButtonStyle,
  type ButtonWords,
  GOLD,
  label,
  MIST,
  PAPER,
  scenery,
  STYLE,
} from "../../../table/widgets";
import type { Move, View } from "../rules/types";
import { passButton } from "../text/buttons";
import type { Words } from "../text/words";
import { boardAt, MAIN, MAIN_LAYOUT as LAYOUT } from "./layout";
import { DIE_LOOK, MAIN_LOOK, TUNA_DIE_LOOK, TURN_LOOK } from "./looks";
import { moveIntent, pickCopy } from "./picks";
import { draftOf } from "./resident";
import { COPY_KINDS, type Drawing, type Intent, type Stage } from "./types";

const TEXT_SIZE = 1.1;
const COPY_TEXT_SIZE = 0.75;

function add(
  drawing: Drawing,
  key: string,
  box: Box,
  text: ButtonWords,
  style: ButtonStyle,
  intent: Intent | undefined,
): void {
  if (intent !== undefined)
    drawing.controls.push({
      ...button(key, box, text, style, intent),
      size: key.startsWith("copy") ? COPY_TEXT_SIZE : TEXT_SIZE,
    });
}

function drawMoves(words: Words, view: View, drawing: Drawing): void {
  const { buttons } = words;
  const offer = (key: string, box: Box, text: ButtonWords, style: ButtonStyle, move: Move): void => {
    drawing.steps.push({ run: () => add(drawing, key, box, text, style, moveIntent(view, move)) });
  };
  offer("roll1", LAYOUT.oneDie, buttons.oneDie, STYLE.main, { move: "roll", dice: 1 });
  offer("roll2", LAYOUT.twoDice, buttons.twoDice, STYLE.main, { move: "roll", dice: 2 });
  offer("accept", LAYOUT.accept, buttons.accept, STYLE.main, { move: "accept" });
  offer("plus2", LAYOUT.plusTwo, buttons.plusTwo, STYLE.plain, { move: "plus-two" });
  offer("reroll", LAYOUT.reroll, buttons.reroll, STYLE.plain, { move: "reroll" });
  offer("pass", LAYOUT.pass, passButton(words, view), STYLE.plain, { move: "pass" });
  offer("invest", LAYOUT.invest, buttons.invest, STYLE.plain, { move: "invest" });
}

function drawDice(
  words: Words,
  drawing: Drawing,
  key: string,
  look: Look,
  box: Box,
  faces: readonly number[],
  toss: number,
  choice?: string,
): void {
  faces.forEach((face, index) => {
    const z = box.z + (faces.length === 1 ? 0 : (0.5 - index) * (box.depth / 2));
    // A few degrees off square, and otherwise each time, as thrown dice lie.
    const turn = ((toss * 7 + index * 11) % 17) - 8;
    drawing.pieces.push({
      key: `${key}.${index}`,
      look,
      x: box.x,
      z,
      lift: BOARD_TOP,
      name: words.die.name,
      tooltip: choice ?? words.die.tooltip({ face }),
      grip: look === DIE_LOOK ? "loose" : "fixed",
      face,
      turn,
      toss,
    });
  });
}

function drawRoll(words: Words, { recap }: Stage, view: View, drawing: Drawing): void {
  const { phase, total } = view.turn;
  const toss = recap.oneDie + recap.twoDice;
  // A player who may roll two dice needs two to throw, also after a roll of one.
  const mayChoose = phase === "roll" && moveIntent(view, { move: "roll", dice: 2 }) !== undefined;
  const faces = mayChoose ? [recap.dice[0] ?? 1, recap.dice[1] ?? 1] : recap.dice;
  drawDice(
    words,
    drawing,
    "die",
    DIE_LOOK,
    LAYOUT.dice,
    faces,
    toss,
    mayChoose ? words.die.choice : undefined,
  );
  if (recap.dice.length === 0) return;
  drawing.labels.push(
    label(LAYOUT.totalCaption, phase === "roll" ? words.captions.lastRoll : words.captions.roll, 0.8, MIST),
  );
  drawing.labels.push(
    label(LAYOUT.total, `${Math.max(total, recap.total)}`, 1.4, phase === "roll" ? MIST : GOLD),
  );
  drawDice(words, drawing, "tuna", TUNA_DIE_LOOK, LAYOUT.tuna, recap.tuna, toss);
  if (recap.tuna.length > 0)
    drawing.labels.push(
      label(LAYOUT.tunaCaption, words.captions.tuna({ total: sum(recap.tuna) }), 0.7, MIST),
    );
}

export function drawActions(words: Words, stage: Stage, drawing: Drawing): void {
  const { view, status } = stage;
  drawing.pieces.push(scenery("main", MAIN_LOOK, MAIN, 0));
  drawing.labels.push(
    label(LAYOUT.headline, status.headline, 1.2, GOLD),
    label(LAYOUT.prompt, status.prompt, 0.85, PAPER),
  );
  if (view === undefined) {
    add(drawing, "start", LAYOUT.oneDie, words.buttons.start, STYLE.main, { kind: "start" });
    return;
  }
  drawing.pieces.push(scenery("turn", TURN_LOOK, boardAt(at(stage.seats, view.turn.roller).place).board, 0));
  drawRoll(words, stage, view, drawing);

  const draft = draftOf(stage);
  if (view.turn.phase === "over")
    add(drawing, "rematch", LAYOUT.rematch, words.table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else if (draft === undefined) drawMoves(words, view, drawing);
  else {
    COPY_KINDS.forEach((copy, index) => {
      add(
        drawing,
        `copy_${copy}`,
        at(LAYOUT.copies, index),
        words.buttons.copies[copy],
        STYLE.main,
        pickCopy(view, draft, copy),
      );
    });
  }
}
