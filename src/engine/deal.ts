import type { Deal } from "./types";

/**
 * Those of these ids that the game had when it was dealt, in the order that they had then. With this, a record
 * gives the same deal after cards were added to the game's data, or were moved within it.
 */
export function asDealt<Id extends string>(ids: readonly Id[], deal: Deal | undefined): readonly Id[] {
  const order = deal?.dealOrder;
  if (order === undefined) return ids;
  const isWanted: Partial<Record<string, boolean>> = {};
  for (const id of ids) isWanted[id] = true;
  return order.filter((id): id is Id => isWanted[id] === true);
}
