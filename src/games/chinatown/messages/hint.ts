// A hint: what the strong bot would do, and why.
import { type Advice, advised, type HintView, moveName } from "tablewright";
import type { Reason } from "../bots/strong";
import type { Move } from "../rules";
import { placingGain } from "../rules/groups";
import type { ChinatownTable } from "../ui/types";
import { change, type GameText } from "./money";
import { deal, lotList } from "./things";

function because(say: GameText, reason: Reason): string {
  const { reasons } = say.advice;
  const about = (thousands: number): string => change(say, Math.floor(thousands));
  switch (reason.key) {
    case "worth":
    case "helpsThemMore":
      return reasons[reason.key]({ gain: about(reason.gain), rivalGain: about(reason.rivalGain) });
    case "tooLittle":
      return reasons.tooLittle({ gain: about(reason.gain) });
    default:
      return reasons[reason.key];
  }
}

export function hint({ move, reason }: Advice<Move, Reason>, seen: HintView<ChinatownTable>): string {
  const { text: say, names, seat } = seen;
  const { board, offers } = seen.view;
  const { advice, table } = say;
  const why = reason === undefined ? undefined : because(say, reason);
  if (move.move === "keep") return advised(table, advice.keep({ lots: lotList(say, move.lots) }), why);
  if (move.move === "propose")
    return advised(table, advice.propose({ deal: deal(say, move.transfers, names, board) }), why);
  if (move.move === "cancel") {
    const isOwn = offers.some(({ id, proposer }) => id === move.offer && proposer === seat);
    return advised(table, isOwn ? advice.withdraw(move) : advice.decline(move), why);
  }
  if (move.move !== "place") return advised(table, moveName(seen, move), why);
  const gain = placingGain(board, move.business, move.lot);
  return advised(table, moveName(seen, move), advice.reasons.income({ change: change(say, gain) }));
}
