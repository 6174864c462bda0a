// Single clicks and hotkeys, for the tests that act between them.
import type { GameTooling } from "../../builder/game-tooling";
import { at } from "../../engine/lists";
import type { Seat } from "../../engine/types";
import type { ChatLine } from "../../simulator/protocol";
import type { Gesture } from "../gestures";
import type { TableDriver } from "../table-driver";
import { heardAfter, playUntil } from "./night";

export type NextButton = { do: "click"; color: string; id: string } & Pick<Gesture, "open" | "answers">;

/** Finds the next button that a person should click to make their move. */
export async function nextButton(driver: TableDriver): Promise<NextButton> {
  const { rules } = driver.tooling.table;
  const { vote, match } = await driver.tableState();
  // Automatic moves are held back while a vote is open, so the vote is ended first.
  if (vote !== undefined && match !== undefined && rules.toAct(match.state).automatic !== undefined)
    await driver.press(at(driver.people, 0).color, (intent) => intent.kind === "vote" && !intent.allow);
  const next = await playUntil(
    driver,
    (_next, _finality, _count, { state }) => rules.toAct(state).automatic === undefined,
  );
  const tableState = await driver.tableState();
  const gesture = next === undefined ? undefined : driver.controlToward(tableState, next);
  if (next === undefined || gesture?.inputMethod !== "buttons")
    throw new Error("No button makes a next move.");
  const color = driver.colorOf(tableState, next.seat);
  return {
    do: "click",
    color,
    id: (await driver.buttonFor(color, gesture)).id,
    open: gesture.open,
    answers: gesture.answers,
  };
}

/** Clicks the next button and answers its dialogs, without waiting for the table to settle. */
export async function hurry(driver: TableDriver): Promise<void> {
  const { answers, color, id } = await nextButton(driver);
  await driver.send({ do: "click", color, id });
  for (const words of answers)
    await driver.send({ do: "click", color, id: (await driver.findAnswer(color, words))?.id ?? "" });
}

export function fitsAHotkey({ table }: GameTooling, state: object, seat: Seat): boolean {
  return table.hotkeys.some(({ move }) => table.rules.check(state, seat, move) === undefined);
}

/** Presses a hotkey, and confirms the move if the table asks. */
export async function useHotkey(driver: TableDriver, color: string, label: string): Promise<ChatLine[]> {
  const heard = await heardAfter(driver, { do: "hotkey", color, label });
  return (await driver.findAnswer(color, label)) === undefined ? heard : driver.answer(color, label);
}
