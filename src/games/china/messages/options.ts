// The words of the option that chooses the side of the map.
import type { OptionWords } from "tablewright";
import { BOARD } from "../data/board";
import { SIDES } from "../data/types";
import type { GameText } from "./things";

export function sideWords({ side: words }: GameText): OptionWords {
  const values = SIDES.map((side) => ({
    label: side,
    tooltip: words.tooltip({ side, roads: BOARD.sides[side].roads.length }),
  }));
  return { name: words.name, values };
}
