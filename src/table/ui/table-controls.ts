// The buttons that every table has: Undo, Repair and the rest, the vote on a take-back, and each seat's own.
import { at } from "../../engine/lists";
import type { TableWords } from "../messages/words";
import type { Seating } from "../table-game";
import type { Intent, TableTypes } from "./controls";
import type { Box } from "./pieces";
import type { LobbyUi } from "./ui";
import { type ButtonStyle, type ButtonWords, GOLD, inside, STYLE } from "./widgets";

const ROWS = 6;
const GAP = 0.45;
const TEXT_SIZE = 0.72;
const LEVEL_SIZE = 0.62;
const LEVEL_GAP = 0.12;

function rowOf(column: Box, row: number): Box {
  const pitch = (column.depth + GAP) / ROWS;
  return inside(column, 0, row * pitch, column.width, pitch - GAP);
}

function toggled(words: TableWords["buttons"]["hints"], isOn: boolean): ButtonWords {
  return { label: (isOn ? words.on : words.off).label, tooltip: words.tooltip };
}

function adder<T extends TableTypes>(
  ui: LobbyUi<T>,
): (key: string, box: Box, words: ButtonWords, style: ButtonStyle, intent: Intent<T>) => void {
  return (key, box, words, style, intent) => {
    ui.button(key, box, words, style, intent).size = TEXT_SIZE;
  };
}

export function drawTableControls<T extends TableTypes>(
  ui: LobbyUi<T>,
  { tools, vote: ballot }: Seating["controls"],
): void {
  const { buttons, undo } = ui.words.table;
  const { view, quickPlay, hintsOff, vote, seats } = ui;
  const add = adder(ui);
  if (view !== undefined) add("undo", rowOf(tools, 0), buttons.undo, STYLE.plain, { kind: "undo" });
  add("confirming", rowOf(tools, 1), buttons.confirming, STYLE.quiet, { kind: "confirming" });
  add(`quick_${quickPlay ? 0 : 1}`, rowOf(tools, 2), toggled(buttons.quickPlay, quickPlay), STYLE.quiet, {
    kind: "quickPlay",
    on: !quickPlay,
  });
  add("repair", rowOf(tools, 3), buttons.repair, STYLE.quiet, { kind: "repair" });
  if (view === undefined)
    add(`hints_${hintsOff ? 1 : 0}`, rowOf(tools, 4), toggled(buttons.hints, !hintsOff), STYLE.quiet, {
      kind: "hints",
      on: hintsOff,
    });
  else if (!hintsOff) add("hint", rowOf(tools, 4), buttons.hint, STYLE.plain, { kind: "hint" });
  if (view !== undefined) add("restart", rowOf(tools, 5), buttons.restart, STYLE.quiet, { kind: "restart" });

  if (vote === undefined) return;
  ui.label(rowOf(ballot, 0), undo.ballot({ name: at(seats, vote.seat).name }), TEXT_SIZE, GOLD);
  add("allow", rowOf(ballot, 1), buttons.allow, STYLE.main, { kind: "vote", allow: true });
  add("refuse", rowOf(ballot, 2), buttons.refuse, STYLE.stop, { kind: "vote", allow: false });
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
