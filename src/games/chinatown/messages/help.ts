// The rows of the deal table.
import type { DealRow } from "../rules/data";
import type { GameText } from "./money";

export function dealRow({ help }: GameText, row: DealRow): string {
  return row.house ? help.houseRow(row) : help.dealRow(row);
}

export function dealYears({ help }: GameText, { dealt, kept, tiles }: DealRow): string {
  return dealt
    .map((count, round) => help.dealYear({ dealt: count, kept: kept[round] ?? 0, tiles: tiles[round] ?? 0 }))
    .join("   ");
}
