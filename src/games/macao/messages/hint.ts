// A hint: what the strong bot would do, and why.
import { type Advice, advised, at, type HintView, moveName } from "tablewright";
import type { Reason } from "../bots/strong";
import type { Move } from "../rules";
import { isOpenSea } from "../rules/components";
import { jokerGain } from "../rules/prices";
import type { MacaoTable } from "../ui/types";
import { bundleName, paymentName } from "./amounts";

function inFull(seen: HintView<MacaoTable>, whole: Move): string {
  const say = seen.text;
  const { advice } = say;
  const move = whole.move === "sail" && isOpenSea(whole.to) ? advice.litSpace : moveName(seen, whole);
  const hues = "colours" in whole ? whole.colours.map((colour) => say.hues[colour]) : [];
  if (whole.move === "startCubes") return advice.startCubes({ first: at(hues, 0), second: at(hues, 1) });
  if (whole.move === "useJoker") return advice.joker({ gain: bundleName(say, jokerGain(whole.choices)) });
  if (whole.move === "pass" && whole.keep.length > 0)
    return advice.keep({ cubes: paymentName(say, whole.keep) });
  if (whole.move === "chooseDice" && whole.adjust !== undefined) {
    const { colour, by } = whole.adjust;
    return advice[by > 0 ? "raised" : "lowered"]({ move, colour, by: Math.abs(by) });
  }
  if (!("pay" in whole)) return move;
  const values = { move, hues, cubes: paymentName(say, whole.pay) };
  if (whole.pay.length === 0) return hues.length === 0 ? move : advice.gaining(values);
  return hues.length === 0 ? advice.paying(values) : advice.trading(values);
}

export function hint({ move, reason }: Advice<Move, Reason>, seen: HintView<MacaoTable>): string {
  const { advice, table } = seen.text;
  const why =
    reason?.key === "then"
      ? advice.enoughFor({
          moves: reason.moves.map((next) => moveName(seen, next)).join(advice.betweenMoves),
        })
      : reason === undefined
        ? undefined
        : advice[reason.key];
  return advised(table, inFull(seen, move), why);
}
