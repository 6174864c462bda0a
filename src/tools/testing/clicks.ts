// Single clicks and hotkeys, for the tests that act between them.
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import type { ChatLine } from "../../simulator/protocol";
import type { Kit } from "../kit";
import type { Party } from "../play/party";
import type { Way } from "../play/ways";
import { heardAfter, playUntil } from "./night";

export type NextButton = { do: "click"; color: string; id: string } & Pick<Way, "open" | "answers">;

/** The click toward the next move that a person makes. */
export async function nextButton(party: Party): Promise<NextButton> {
  const { rules } = party.kit.table;
  const { vote, match } = await party.sitting();
  // The table's own moves wait for a vote.
  if (vote !== undefined && match !== undefined && rules.automatic?.(match.state) !== undefined)
    await party.press(at(party.people, 0).color, (intent) => intent.kind === "vote" && !intent.allow);
  const next = await playUntil(
    party,
    (_next, _finality, _count, { state }) => rules.automatic?.(state) === undefined,
  );
  const sitting = await party.sitting();
  const way = next === undefined ? undefined : party.controlToward(sitting, next);
  if (next === undefined || way?.manner !== "buttons") throw new Error("No button makes a next move.");
  const color = party.colorOf(sitting, next.seat);
  return {
    do: "click",
    color,
    id: (await party.buttonFor(color, way)).id,
    open: way.open,
    answers: way.answers,
  };
}

/** The next button and the answers that it asks for, with no rest after them. */
export async function hurry(party: Party): Promise<void> {
  const { answers, color, id } = await nextButton(party);
  await party.send({ do: "click", color, id });
  for (const words of answers)
    await party.send({ do: "click", color, id: (await party.findAnswer(color, words))?.id ?? "" });
}

export function fitsAHotkey({ table }: Kit, state: object, seat: Seat): boolean {
  return table.hotkeys.some(({ move }) => table.rules.check(state, seat, move) === undefined);
}

/** A move that the table asks about is made anyway. */
export async function useHotkey(party: Party, color: string, label: string): Promise<ChatLine[]> {
  const heard = await heardAfter(party, { do: "hotkey", color, label });
  return (await party.findAnswer(color, label)) === undefined ? heard : party.answer(color, label);
}
