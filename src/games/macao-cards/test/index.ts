import { at, type Seat, without } from "tablewright";
import { defineTests, type TableState } from "tablewright/testing";
import { sorted } from "../rules/cards";
import type { MacaoCardsTable } from "../ui/types";
import { positions } from "./positions";

/** Swaps the seat's cards with the stock, except one just drawn. It skips a finished game, and a hand in the middle of a play. */
function changeSecrets({ match, drafts }: TableState<MacaoCardsTable>, seat: Seat): void {
  if (match === undefined || match.state.phase === "over" || drafts[seat]?.card !== undefined) return;
  if (match.state.inSet > 0 && seat === match.state.current) return;
  const { state } = match;
  const kept = seat === state.current && state.drawn !== undefined ? [state.drawn] : [];
  const hand = at(state.hands, seat);
  const cards = [...state.stock, ...(kept[0] === undefined ? hand : without(hand, kept[0]))];
  state.hands[seat] = sorted([...kept, ...cards.splice(0, hand.length - kept.length)]);
  state.stock = cards;
}

export default defineTests<MacaoCardsTable>({
  positions,
  gallery: ["mid-game", "attack", "end"],
  expensivePositions: ["hoard", "house-hoard", "mid-game", "catching", "end"],
  isLegible: true,
  traits: ["secrets", "forced moves"],
  changeUnseen: ({ stock }) => stock.reverse(),
  changeSecrets,
  skillOptions: { ruleSet: "traditional" },
});
