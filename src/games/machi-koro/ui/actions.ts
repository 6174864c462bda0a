// The main board's status line, dice and buttons.
import {
  type Appearance,
  at,
  type Box,
  type ButtonStyle,
  type ButtonWords,
  GOLD,
  lying,
  MIST,
  PAPER,
  scenery,
  STYLE,
  sum,
} from "tablewright";
import { passButton } from "../messages/buttons";
import type { Move } from "../rules";
import { DIE_APPEARANCE, MAIN_APPEARANCE, TUNA_DIE_APPEARANCE, TURN_APPEARANCE } from "./appearances";
import { boardAt, MAIN_LAYOUT as LAYOUT, MAIN } from "./layout";
import { moveIntent, pickCopy } from "./picks";
import { draftOf } from "./resident";
import { COPY_KINDS, type LobbyUi, type Ui } from "./types";

const TEXT_SIZE = 1.1;
const COPY_TEXT_SIZE = 0.75;

function drawMoves(ui: Ui): void {
  const { buttons } = ui.text;
  const offer = (key: string, box: Box, words: ButtonWords, style: ButtonStyle, move: Move): void => {
    ui.step(() => {
      const intent = moveIntent(ui.view, move);
      if (intent !== undefined) ui.button(key, box, words, style, intent).size = TEXT_SIZE;
    });
  };
  offer("roll1", LAYOUT.oneDie, buttons.oneDie, STYLE.main, { move: "roll", dice: 1 });
  offer("roll2", LAYOUT.twoDice, buttons.twoDice, STYLE.main, { move: "roll", dice: 2 });
  offer("accept", LAYOUT.accept, buttons.accept, STYLE.main, { move: "accept" });
  offer("plus2", LAYOUT.plusTwo, buttons.plusTwo, STYLE.plain, { move: "plus-two" });
  offer("reroll", LAYOUT.reroll, buttons.reroll, STYLE.plain, { move: "reroll" });
  offer("pass", LAYOUT.pass, passButton(ui), STYLE.plain, { move: "pass" });
  offer("invest", LAYOUT.invest, buttons.invest, STYLE.plain, { move: "invest" });
}

function drawDice(
  ui: Ui,
  key: string,
  appearance: Appearance,
  box: Box,
  faces: readonly number[],
  toss: number,
  choice?: string,
): void {
  faces.forEach((face, index) => {
    const z = box.z + (faces.length === 1 ? 0 : (0.5 - index) * (box.depth / 2));
    // Each die is turned by a few degrees that change with every toss, so that it looks thrown.
    const turn = ((toss * 7 + index * 11) % 17) - 8;
    const named = { name: ui.text.die.name, tooltip: choice ?? ui.text.die.tooltip({ face }) };
    const grip = appearance === DIE_APPEARANCE ? "loose" : "fixed";
    ui.piece({ ...lying(`${key}.${index}`, appearance, { x: box.x, z }, named), grip, face, turn, toss });
  });
}

function drawRoll(ui: Ui): void {
  const { recap } = ui;
  const { phase, total } = ui.view.turn;
  const toss = recap.oneDie + recap.twoDice;
  // A player who may roll two dice needs two to throw, also after a roll of one.
  const mayChoose = phase === "roll" && moveIntent(ui.view, { move: "roll", dice: 2 }) !== undefined;
  const faces = mayChoose ? [recap.dice[0] ?? 1, recap.dice[1] ?? 1] : recap.dice;
  drawDice(ui, "die", DIE_APPEARANCE, LAYOUT.dice, faces, toss, mayChoose ? ui.text.die.choice : undefined);
  if (recap.dice.length === 0) return;
  const { captions } = ui.text;
  ui.label(LAYOUT.totalCaption, phase === "roll" ? captions.lastRoll : captions.roll, 0.8, MIST);
  ui.label(LAYOUT.total, `${Math.max(total, recap.total)}`, 1.4, phase === "roll" ? MIST : GOLD);
  drawDice(ui, "tuna", TUNA_DIE_APPEARANCE, LAYOUT.tuna, recap.tuna, toss);
  if (recap.tuna.length > 0)
    ui.label(LAYOUT.tunaCaption, captions.tuna({ total: sum(recap.tuna) }), 0.7, MIST);
}

export function drawActions(ui: LobbyUi): void {
  const { status, text } = ui;
  ui.piece(scenery("main", MAIN_APPEARANCE, MAIN, 0));
  ui.label(LAYOUT.headline, status.headline, 1.2, GOLD);
  ui.label(LAYOUT.prompt, status.prompt, 0.85, PAPER);
  if (!ui.isInPlay()) {
    ui.button("start", LAYOUT.oneDie, text.buttons.start, STYLE.main, { kind: "start" }).size = TEXT_SIZE;
    return;
  }
  const { view } = ui;
  ui.piece(scenery("turn", TURN_APPEARANCE, boardAt(at(ui.seats, view.turn.roller).place).board, 0));
  drawRoll(ui);

  const draft = draftOf(ui);
  if (view.turn.phase === "over") {
    const { rematch } = text.table.buttons;
    ui.button("rematch", LAYOUT.rematch, rematch, STYLE.main, { kind: "rematch" }).size = TEXT_SIZE;
  } else if (draft === undefined) drawMoves(ui);
  else {
    COPY_KINDS.forEach((copy, index) => {
      const intent = pickCopy(view, draft, copy);
      if (intent === undefined) return;
      const box = at(LAYOUT.copies, index);
      ui.button(`copy_${copy}`, box, text.buttons.copies[copy], STYLE.main, intent).size = COPY_TEXT_SIZE;
    });
  }
}
