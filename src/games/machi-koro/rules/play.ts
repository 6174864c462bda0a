// What the move records of this game share.

import type * as tablewright from "tablewright";
import { at, movesOf, type RefusalOf, type Seat } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { hasBuilt, rollerOf } from "../../machi-koro-common/rules/towns";
import type { EffectKind } from "../data/types";
import type { Messages } from "../messages";
import { isMajor, kindOf } from "./cards";
import { copies } from "./city";
import type { LandmarkId } from "./landmarks";
import type { Phase, State, Towns, Turn, View } from "./state";

export type Play = tablewright.Play<State, Messages>;
export type Verdict = RefusalOf<Messages> | undefined;

export const move = movesOf<State, Messages, View>();

/** A `when` for the moves that the roller makes in one or two phases. */
export function inPhase(wanted: Phase, alsoWanted?: Phase): (view: View, seat: Seat) => Verdict {
  return ({ turn: { phase, roller } }, seat) => {
    if (seat !== roller && phase !== "over") return { key: "notYourTurn", player: roller };
    return phase === wanted || phase === alsoWanted ? undefined : { key: "wrongPhase", phase };
  };
}

/** The card that a choice of this kind is for. If several cards wait for one, they are used in turn. */
export function pendingOf({ pending }: Turn, kind: EffectKind): CardId | undefined {
  for (const card of pending) if (kindOf(card) === kind) return card;
  return undefined;
}

/** A `when` for the choice that a card is waiting for. */
export function whilePending(kind: EffectKind, phase: Phase = "choose"): (view: View, seat: Seat) => Verdict {
  const isDue = inPhase(phase);
  return (view, seat) =>
    isDue(view, seat) ?? (pendingOf(view.turn, kind) === undefined ? { key: "notPending" } : undefined);
}

export function needs(towns: Towns, landmark: LandmarkId): Verdict {
  return hasBuilt(rollerOf(towns), landmark) ? undefined : { key: "needsLandmark", landmark };
}

export function needsRegularCopy(towns: Towns, player: Seat, card: CardId, closed: boolean): Verdict {
  if (isMajor(card)) return { key: "notRegular", card };
  if (copies(at(towns.cities, player), card, closed) > 0) return undefined;
  return { key: closed ? "noClosedCopy" : "noOpenCopy", card, player };
}
