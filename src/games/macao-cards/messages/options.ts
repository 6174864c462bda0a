// The words of the one option that the messages do not spell out value by value.

import type { OptionWords } from "tablewright";
import { PENALTIES } from "../rules/state";
import type { GameText } from "./things";

export function penaltyWords({ callPenalty, cards }: GameText): OptionWords {
  const values = PENALTIES.map((count) => ({
    label: cards({ count }),
    tooltip: callPenalty.tooltip({ count }),
  }));
  return { name: callPenalty.name, values };
}
