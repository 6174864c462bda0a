import { defineTests } from "tablewright/testing";
import type { MachiKoro2Table } from "../ui/types";
import { positions } from "./positions";

export default defineTests<MachiKoro2Table>({
  positions,
  gallery: ["mid-game", "opening", "end"],
  expensivePositions: ["swapping", "mid-game", "end"],
  traits: ["random moves"],
  isLegible: true,
  changeUnseen: ({ rows }) => {
    for (const { deck } of rows) deck.reverse();
  },
});
