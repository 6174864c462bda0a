import { defineTests } from "tablewright/testing";
import type { MachiKoroTable } from "../ui/types";
import { positions } from "./positions";

export default defineTests<MachiKoroTable>({
  positions,
  gallery: ["mid-game", "first-game", "end"],
  expensivePositions: ["largest-city-picking", "mid-game", "open-market", "business", "end"],
  traits: ["random moves", "undoable moves", "forced moves"],
  isLegible: true,
  changeUnseen: ({ rows }) => {
    for (const { deck } of rows) deck.reverse();
  },
  benchOptions: { sets: "harbor" },
});
