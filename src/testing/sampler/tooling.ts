import { defineTooling } from "tablewright/tooling";
import { CARDS } from "./rules";
import { PILE, type SamplerTable } from "./ui";

export default defineTooling<SamplerTable>({
  data: CARDS,
  clicking: { playsAt: PILE, leadsTo: ({ card }, move) => move.move === "play" && move.card === card },
});
