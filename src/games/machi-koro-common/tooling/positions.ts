// The parts of a scenario's position and summary that both games have.
import { recordOf } from "tablewright";
import { type Complain, mapOf, sparse, z } from "tablewright/tooling";
import { countSupply, refill, type Row } from "../rules/piles";
import { MAX_CARDS } from "../rules/towns";
import type { TownView } from "../ui/edition";

export const coinsReader = z.int().min(0).max(1_000_000_000);

export function copiesReader<Id extends string>(ids: readonly Id[]): z.ZodType<Partial<Record<Id, number>>> {
  return mapOf(ids, z.int().min(0).max(MAX_CARDS));
}

/** Lays out the piles and decks that a position states, and turns up cards where a row is short. */
export function stockRows<Id extends string>(
  rows: readonly Row<Id>[],
  piles: readonly { row: Row<Id>; card: Id; count: number }[],
  decks: Partial<Record<string, Id[]>>,
  complain: Complain,
): void {
  for (const { row, card, count } of piles) if (count > 0) row.piles.push({ card, count });
  for (const [id, deck = []] of Object.entries(decks)) {
    const row = rows.find((each) => each.id === id);
    if (row !== undefined) row.deck = deck.toReversed();
    else if (deck.length > 0) complain("the market of these options has no such deck", "decks", id);
  }
  for (const row of rows) refill(row);
}

export function townSummary<Id extends string>(
  ids: readonly Id[],
  { turn, cities, rows }: Omit<TownView, "rows"> & { rows: readonly Row<Id>[] },
): Record<string, unknown> {
  const byId = (counts: Partial<Record<string, number>>): Record<string, number> =>
    sparse(ids, (id) => counts[id] ?? 0);
  const countIn = (some: readonly Row<Id>[]): Record<string, number> =>
    byId(
      countSupply(
        some,
        recordOf(ids, () => 0),
      ),
    );
  return {
    turn: turn.roller,
    phase: turn.phase,
    winner: turn.phase === "over" ? turn.roller : null,
    roll: turn.total === 0 || turn.phase === "over" ? null : turn.total,
    coins: cities.map((each) => each.coins),
    cards: cities.map(({ cards }) => byId(cards)),
    landmarks: cities.map(({ landmarks }) => landmarks.toSorted()),
    market: countIn(rows.map((row) => ({ ...row, deck: [] }))),
    decks: Object.fromEntries(rows.flatMap(({ id, deck }) => (deck.length === 0 ? [] : [[id, deck.length]]))),
    supply: countIn(rows),
  };
}
