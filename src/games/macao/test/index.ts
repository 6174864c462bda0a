import { defineTests } from "tablewright/testing";
import type { MacaoTable } from "../ui/types";
import { positions } from "./positions";

export default defineTests<MacaoTable>({
  positions,
  gallery: ["mid-game", "dice", "end"],
  expensivePositions: ["riches", "end"],
  traits: ["undoable moves", "forced moves"],
  changeUnseen: ({ deck }) => void deck.reverse(),
  isLegible: true,
});
