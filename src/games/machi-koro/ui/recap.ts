// What this game's table remembers beside the shared recap.
import { type Infer, optional, record, upTo } from "tablewright";
import { Dice } from "../../machi-koro-common/rules/towns";
import { newRecap, recapFields } from "../../machi-koro-common/ui/recap";
import { rememberEvent } from "../../machi-koro-common/ui/remembering";
import type { MachiKoro } from "../rules";
import { CARD_IDS } from "../rules/cards";
import { LANDMARK_CARDS } from "../rules/landmarks";
import { CardCounts } from "../rules/state";

export const FullRecap = record(
  ["tuna", Dice],
  ["dropped", optional(upTo(2))], // Which of three dice was dropped.
  ...recapFields((LANDMARK_CARDS as readonly string[]).concat(CARD_IDS), CardCounts),
);
export type FullRecap = Infer<typeof FullRecap>;

export function newFullRecap(): FullRecap {
  return { tuna: [], ...newRecap() };
}

export function remember(recap: FullRecap, event: MachiKoro["event"]): void {
  if (event.key === "rolled" || event.key === "rerolled") {
    recap.tuna = [];
    recap.dropped = undefined;
  }
  if (event.key === "tunaRolled") recap.tuna = event.faces.slice();
  else if (event.key === "kept") recap.dropped = recap.dice.indexOf(event.face);
  else rememberEvent(CARD_IDS, recap, event);
}
