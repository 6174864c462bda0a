import type { Deal } from "./types";

/**
 * Filters `ids` to those that existed when the game was dealt, in their order at that time. A record then
 * gives the same deal even after cards are added to the game's data or reordered.
 */
export function asDealt<Id extends string>(ids: readonly Id[], deal: Deal | undefined): readonly Id[] {
  const order = deal?.dealOrder;
  if (order === undefined) return ids;
  const isWanted: Partial<Record<string, boolean>> = {};
  for (const id of ids) isWanted[id] = true;
  return order.filter((id): id is Id => isWanted[id] === true);
}
