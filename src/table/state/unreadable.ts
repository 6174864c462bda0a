import type { TableWords } from "../messages/words";

/** Why a saved text cannot be opened. */
export type Unreadable =
  | { cause: "foreign" | "newer" | "otherGame" | "tooLong" | "damaged" | "otherData" }
  /** The game uses things that this version does not have. */
  | { cause: "gone"; names: string[] }
  /**
   * The game breaks an invariant under this version's data. `names` lists what is new in the data, and any
   * broken invariant.
   */
  | { cause: "misfit"; names: string[] };

export const DAMAGED: Unreadable = { cause: "damaged" };

const MOST_NAMES = 8;

export function whyUnreadable({ trouble: { causes } }: TableWords, unreadable: Unreadable): string {
  if (!("names" in unreadable)) return causes[unreadable.cause];
  const names = unreadable.names.filter((name, index, all) => all.indexOf(name) === index);
  const shown = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES).concat(["…"]) : names;
  return causes[unreadable.cause]({ names: shown.join(", ") });
}
