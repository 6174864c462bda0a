// A choice takes several clicks. These functions give the intent of picking a card, a copy, a landmark or a player.
import { at, type Seat } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { rollerOf } from "../../machi-koro-common/rules/towns";
import { rollerIntent } from "../../machi-koro-common/ui/buttons";
import { machiKoro, type Move } from "../rules";
import { isMajor, kindOf } from "../rules/cards";
import { hasWaitingCopy } from "../rules/choice-moves";
import { copies, regularCopies } from "../rules/city";
import type { LandmarkId } from "../rules/landmarks";
import { pendingOf } from "../rules/play";
import type { View } from "../rules/state";
import { COPY_KINDS, type CopyKind, type Draft, type Intent, type PublicView } from "./types";

/** The roller's unfinished choice. */
export function draftOf({ view, drafts }: Pick<PublicView, "view" | "drafts">): Draft | undefined {
  return view === undefined ? undefined : drafts[view.turn.roller];
}

/** What the roller is to pick next. */
export type Need = "landmark" | "player" | "own-card" | "own-copy" | "their-card" | "their-copy" | "any-card";

export function needOf(draft: Draft): Need {
  const kind = kindOf(draft.using);
  if (kind === "demolish") return "landmark";
  if (kind === "charge") return "player";
  if (kind === "renovate") return "any-card";
  if (draft.card === undefined) return "own-card";
  if (draft.copy === undefined) return "own-copy";
  if (kind === "give") return "player";
  return draft.take === undefined ? "their-card" : "their-copy";
}

/** Gives the intent that makes the roller's move, or undefined if the move is illegal. */
export function moveIntent(view: View, move: Move): Intent | undefined {
  return rollerIntent(machiKoro, view, move);
}

export function stepIntent(view: View, draft: Draft | undefined): Intent {
  return { kind: "step", seat: view.turn.roller, draft };
}

export function canActivate(view: View): boolean {
  const card = pendingOf(view.turn, "activate");
  return card !== undefined && isUsable(view, card);
}

/** Whether a pending card can be used now. Convention Center waits for the buy phase, and needs a card. */
export function isUsable(view: View, card: CardId): boolean {
  if (view.turn.pending.length === 0 || pendingOf(view.turn, kindOf(card)) !== card) return false;
  if (kindOf(card) !== "activate") return true;
  return regularCopies(rollerOf(view)).some(
    (copy) => moveIntent(view, { move: "activate", card: copy.card, closed: copy.closed }) !== undefined,
  );
}

function pickOwnCopy(view: View, using: CardId, card: CardId, copy: CopyKind): Intent | undefined {
  const closed = copy === "closed";
  const waits = kindOf(using) === "give" && hasWaitingCopy(view.turn, card);
  if (copies(rollerOf(view), card, closed) === 0 || (copy === "waiting" && !waits)) return undefined;
  if (kindOf(using) === "activate") return moveIntent(view, { move: "activate", card, closed });
  return stepIntent(view, { using, card, copy });
}

function pickTheirCopy(
  view: View,
  { card, copy }: Draft,
  target: Seat,
  take: CardId,
  kind: CopyKind,
): Intent | undefined {
  if (card === undefined || kind === "waiting") return undefined;
  const takeClosed = kind === "closed";
  if (copies(at(view.cities, target), take, takeClosed) === 0) return undefined;
  const move: Move = { move: "trade", give: card, take, target, giveClosed: copy === "closed", takeClosed };
  return { kind: "move", seat: view.turn.roller, move };
}

export function pickCopy(view: View, draft: Draft, copy: CopyKind): Intent | undefined {
  const { using, card, target, take } = draft;
  if (target !== undefined && take !== undefined) return pickTheirCopy(view, draft, target, take, copy);
  return card !== undefined && draft.copy === undefined ? pickOwnCopy(view, using, card, copy) : undefined;
}

/** The table asks which copy is meant only when there is more than one kind. */
function onlyCopyOrAsk(view: View, draft: Draft): Intent | undefined {
  let only: Intent | undefined;
  for (const copy of COPY_KINDS) {
    const intent = pickCopy(view, draft, copy);
    if (intent !== undefined && only !== undefined) return stepIntent(view, draft);
    only ??= intent;
  }
  return only;
}

/** `card` is one that `seat` owns. */
export function pickCard(view: View, draft: Draft, seat: Seat, card: CardId): Intent | undefined {
  if (isMajor(card)) return undefined;
  const need = needOf(draft);
  const { roller } = view.turn;
  if (need === "any-card") return { kind: "move", seat: roller, move: { move: "renovate", card } };
  if (need === "own-card" && seat === roller) return onlyCopyOrAsk(view, { using: draft.using, card });
  if (need !== "their-card" || seat === roller) return undefined;
  return onlyCopyOrAsk(view, { ...draft, target: seat, take: card });
}

export function pickLandmark(view: View, draft: Draft, landmark: LandmarkId): Intent | undefined {
  return needOf(draft) === "landmark" ? moveIntent(view, { move: "demolish", landmark }) : undefined;
}

export function pickPlayer(view: View, draft: Draft, target: Seat): Intent | undefined {
  if (needOf(draft) !== "player") return undefined;
  const { card, copy } = draft;
  if (card === undefined) return moveIntent(view, { move: "charge", target });
  return moveIntent(view, {
    move: "give",
    card,
    target,
    closed: copy === "closed",
    waiting: copy === "waiting",
  });
}
