import { ascending, at, type Seat } from "tablewright";
import { defineTests, type TableState } from "tablewright/testing";
import { LOTS } from "../rules/map";
import type { ChinatownTable } from "../ui/types";
import { positions } from "./positions";

const MORE_CASH = 770;

/** Changes all that one seat keeps secret: its cash, its cards, and which of them it has kept or picked. */
function changeSecrets({ match, drafts }: TableState<ChinatownTable>, seat: Seat): void {
  if (match === undefined) return;
  const { state } = match;
  const player = at(state.players, seat);
  if (!state.options.openCash && state.phase !== "over") {
    player.cash += MORE_CASH;
    state.issued += MORE_CASH;
  }
  if (state.phase !== "keep") return;
  const out = state.players.flatMap(({ dealt }) => dealt);
  const deck = LOTS.filter((lot) => state.board.owners[lot] === undefined && !out.includes(lot));
  player.dealt = ascending([...deck, ...player.dealt].slice(0, player.dealt.length));
  player.kept &&= player.dealt.slice(-player.kept.length);
  drafts[seat] =
    drafts[seat] === undefined ? { kind: "keep", returned: player.dealt.slice(0, 2) } : undefined;
}

export default defineTests<ChinatownTable>({
  positions,
  gallery: ["mid-game", "build", "end"],
  expensivePositions: ["crowded", "first-deal", "end"],
  traits: ["secrets", "private events", "undoable moves", "forced moves"],
  changeSecrets,
  isLegible: true,
});
