import type { TableWords } from "../../messages/words";
import type { Sample } from "../../table";
import type { TableGame } from "../../table-game";
import type { TableTypes } from "../../ui/controls";
import type { Place } from "../../ui/pieces";
import type { Probes } from "./probes";

/** What a check has to work with. @noSelf */
export interface Bench<T extends TableTypes> {
  game: TableGame<T>;
  sample: Sample;
  /** The places with their hand zones as they lie now, which can depend on who plays. */
  places: () => readonly Place[];
  probes: Probes;
  addressOf: (image: string) => string | undefined;
  /** Seconds from the last event for a change of colour until the list of players showed it. */
  listDelay: number | undefined;
}

export interface Finding {
  /** The result is undefined if there was nothing to measure. */
  ok: boolean | undefined;
  /** The measurements, or a description of how TTS behaved. */
  seen?: string;
}

/**
 * A check runs in a task, and may wait for frames. It returns undefined if it does not apply to this table.
 * @noSelf
 */
export interface Check {
  name: keyof TableWords["selfTest"]["checks"];
  run: <T extends TableTypes>(bench: Bench<T>) => Finding | undefined;
}

/** Formats a number to two decimal places, in the same way on every runtime. */
export function figure(value: number): string {
  const hundredths = Math.floor(Math.abs(value) * 100 + 0.5);
  const sign = value < 0 && hundredths > 0 ? "-" : "";
  return `${sign}${Math.floor(hundredths / 100)}.${Math.floor(hundredths / 10) % 10}${hundredths % 10}`;
}

/** Passes if each length is within 3% of the expected one, which the gaps in a layout can absorb. */
export function measured(seen: readonly number[], expected: readonly number[]): Finding {
  const ok = expected.every((value, index) => Math.abs((seen[index] ?? 0) - value) <= Math.abs(value) * 0.03);
  const text = (values: readonly number[]): string => values.map((value) => figure(value)).join(" × ");
  return { ok, seen: ok ? text(seen) : `${text(seen)} ≠ ${text(expected)}` };
}
