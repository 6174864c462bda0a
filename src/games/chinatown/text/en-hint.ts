// A hint: what the strong bot would do, and why.
import type { Advice } from "../../../engine/game";
import { advised } from "../../../table/text/en";
import type { Reason } from "../bots/strong";
import { CASH_STEP } from "../rules/data";
import { placingGain } from "../rules/groups";
import type { Move, View } from "../rules/types";
import { moveName } from "./en-log";
import { change, deal, lotList } from "./en-things";

const about = (thousands: number): string => change(CASH_STEP * Math.floor(thousands / CASH_STEP + 0.5));

function because(reason: Reason): string {
  switch (reason.key) {
    case "worth":
      return `By the end that trade is worth about ${about(reason.gain)} to you, and ${about(reason.rivalGain)} to the other side.`;
    case "together":
      return "They fit best with each other and with your lots.";
    case "cannotPay":
      return "You cannot pay for it.";
    case "oneAtATime":
      return "Then accept the offer that waits for you, which could spoil this one.";
    case "noDeal":
      return "It sees no trade worth offering now.";
  }
}

export function hint(
  { move, reason }: Advice<Move, Reason>,
  { board }: View,
  { names }: { names: readonly string[] },
): string {
  const why = reason === undefined ? undefined : because(reason);
  if (move.move === "keep") return advised(`Keep ${lotList(move.lots)}`, why);
  if (move.move === "propose") return advised(`Offer this: ${deal(move.transfers, names, board)}`, why);
  if (move.move !== "place") return advised(moveName(move), why);
  return advised(
    moveName(move),
    `It changes your income by ${change(placingGain(board, move.business, move.lot))} a year.`,
  );
}
