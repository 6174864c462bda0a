// The buttons that every table has: Undo, Hint and Menu, the vote on a take-back, and each seat's own.
import { at } from "../../engine/lists";
import type { Seating } from "../table-game";
import type { Intent, TableTypes } from "./controls";
import type { Box } from "./pieces";
import type { LobbyUi } from "./ui";
import { type ButtonStyle, type ButtonWords, GOLD, inside, STYLE } from "./widgets";

const GAP = 0.35;
const DEEPEST_BUTTON = 2.3;
const TEXT_SIZE = 0.95;
const LEVEL_SIZE = 0.8;
const LEVEL_GAP = 0.12;

/** One of three rows, from the top of a column. */
function rowOf(column: Box, row: number): Box {
  const depth = Math.min(DEEPEST_BUTTON, (column.depth - 2 * GAP) / 3);
  return inside(column, 0, row * (depth + GAP), column.width, depth);
}

function adder<T extends TableTypes>(
  ui: LobbyUi<T>,
): (key: string, box: Box, words: ButtonWords, style: ButtonStyle, intent: Intent<T>) => void {
  return (key, box, words, style, intent) => {
    ui.button(key, box, words, style, intent).size = TEXT_SIZE;
  };
}

/** Draws Undo and Hint, once the game has started. Each acts for whoever clicks it. */
export function drawTools<T extends TableTypes>(ui: LobbyUi<T>, undo: Box, hint: Box): void {
  if (ui.view === undefined) return;
  const { buttons } = ui.words.table;
  const add = adder(ui);
  add("undo", undo, buttons.undo, STYLE.quiet, { kind: "undo" });
  if (!ui.hintsOff) add("hint", hint, buttons.hint, STYLE.quiet, { kind: "hint" });
}

/** The question stands over its answers. In a wide box they lie side by side. */
function drawBallot<T extends TableTypes>(ui: LobbyUi<T>, box: Box, name: string): void {
  const { buttons, undo } = ui.words.table;
  const half = (box.width - GAP) / 2;
  const top = box.depth - DEEPEST_BUTTON;
  const isWide = box.width > 2 * box.depth;
  const question = isWide ? inside(box, 0, 0, box.width, top - GAP) : rowOf(box, 0);
  const answer = (index: number): Box =>
    isWide ? inside(box, index * (half + GAP), top, half, DEEPEST_BUTTON) : rowOf(box, index + 1);
  const add = adder(ui);
  ui.label(question, undo.ballot({ name }), TEXT_SIZE, GOLD);
  add("allow", answer(0), buttons.allow, STYLE.main, { kind: "vote", allow: true });
  add("refuse", answer(1), buttons.refuse, STYLE.stop, { kind: "vote", allow: false });
}

export function drawTableControls<T extends TableTypes>(ui: LobbyUi<T>, controls: Seating["controls"]): void {
  const { vote, seats } = ui;
  if ("tools" in controls) drawTools(ui, rowOf(controls.tools, 0), rowOf(controls.tools, 1));
  const menu = "tools" in controls ? rowOf(controls.tools, 2) : controls.menu;
  adder(ui)("menu", menu, ui.words.table.buttons.menu, STYLE.quiet, { kind: "menu" });
  if (vote !== undefined) drawBallot(ui, controls.vote, at(seats, vote.seat).name);
}

/**
 * Draws the buttons that fill a free place in the lobby with a bot, or with another seat for the same person.
 */
export function drawFillers<T extends TableTypes>(
  ui: LobbyUi<T>,
  place: number,
  [bot, self]: readonly [Box, Box],
): void {
  const { buttons } = ui.words.table;
  const add = adder(ui);
  add("bot", bot, buttons.addBot, STYLE.quiet, { kind: "addBot", place });
  add("self", self, buttons.addSelf, STYLE.quiet, { kind: "addSelf", place });
}

/** Draws the buttons that set a bot's level in the lobby. */
export function drawLevels<T extends TableTypes>(
  ui: LobbyUi<T>,
  place: number,
  chosen: number,
  row: Box,
): void {
  const words = ui.words.table;
  const { levels } = words.buttons;
  const pitch = (row.width + LEVEL_GAP) / levels.length;
  levels.forEach(({ label: text, tooltip }, level) => {
    const box = inside(row, level * pitch, 0, pitch - LEVEL_GAP, row.depth);
    const style = level === chosen ? STYLE.plain : STYLE.quiet;
    const control = ui.button(
      `level${level}`,
      box,
      { label: level === chosen ? words.chosen({ value: text }) : text, tooltip },
      style,
      { kind: "level", place, level },
    );
    control.size = LEVEL_SIZE;
  });
}
