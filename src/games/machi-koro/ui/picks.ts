// A choice takes several clicks. These functions give the intent of picking a card, a copy, a landmark or a player.
import { at, copiesIn, type Seat } from "tablewright";
import { machiKoro, type Move } from "../rules";
import { CARD, type CardId, isMajor } from "../rules/cards";
import { copies, regularCopies, rollerOf } from "../rules/city";
import type { LandmarkId } from "../rules/landmarks";
import type { View } from "../rules/state";
import { COPY_KINDS, type CopyKind, type Draft, type Intent } from "./types";

/** What the roller is to pick next. */
export type Need = "landmark" | "player" | "own-card" | "own-copy" | "their-card" | "their-copy" | "any-card";

export function needOf(draft: Draft): Need {
  const { kind } = CARD[draft.using].effect;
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
  const seat = view.turn.roller;
  return machiKoro.checkIn(view, seat, move) === undefined ? { kind: "move", seat, move } : undefined;
}

export function stepIntent(view: View, draft: Draft | undefined): Intent {
  return { kind: "step", seat: view.turn.roller, draft };
}

/** Whether a pending card can be used now. Convention Center waits for the buy phase, and needs a card. */
export function isUsable(view: View, card: CardId): boolean {
  if (!view.turn.pending.includes(card)) return false;
  if (card !== "convention-center") return true;
  return regularCopies(rollerOf(view)).some(
    (copy) => moveIntent(view, { move: "activate", card: copy.card, closed: copy.closed }) !== undefined,
  );
}

function pickOwnCopy(view: View, using: CardId, card: CardId, copy: CopyKind): Intent | undefined {
  const closed = copy === "closed";
  const waits = using === "moving-company" && card === using && copiesIn(view.turn.pending, using) > 1;
  if (copies(rollerOf(view), card, closed) === 0 || (copy === "waiting" && !waits)) return undefined;
  if (using === "convention-center") return moveIntent(view, { move: "activate", card, closed });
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
