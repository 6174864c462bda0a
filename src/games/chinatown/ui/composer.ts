// The offer that a player is putting together. It shows on their board, where everyone can see it.
import {
  at,
  GOLD,
  inside,
  MIST,
  PAPER,
  type Rgba,
  type Seat,
  type SeatNames,
  seatNamesOf,
  shortName,
  STYLE,
} from "tablewright";
import { change } from "../messages/money";
import { composerLine } from "../messages/trade";
import type { Move } from "../rules";
import { offerWith, partiesTo, termsOf } from "../rules/offers";
import type { Transfer } from "../rules/packed";
import { notHeld } from "../rules/trade";
import { lacksReceiver, NO_OFFER, offerIn, withLessCash, withoutGone } from "./composing";
import { boardAt } from "./layout";
import type { Intent, OfferDraft, PublicView, Ui } from "./types";

const LINE_DEPTH = 0.86;
const LARGE_LINES = 4;
const THINGS_IN_A_LINE = 3;
const TERMS_COST = 6000;

export function composerInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (view?.phase !== "trade" || seat === undefined) return [];
  const draft = offerIn(publicView.drafts[seat]);
  if (draft === undefined) return [seatNames];
  const isCounter = offerWith(view, draft.replaces) !== undefined;
  return [seatNames, draft, view.board, isCounter, notHeld(view, draft.transfers) === undefined];
}

function summary({ text, view }: Ui, seatNames: SeatNames, draft: OfferDraft, seat: Seat): string {
  const { composer } = text;
  if (notHeld(view, draft.transfers) !== undefined) return composer.outdated;
  if (lacksReceiver(draft)) return composer.whoGetsIt;
  const terms = termsOf(view.board, draft.transfers);
  const [other, third] = partiesTo(draft.transfers).filter((party) => party !== seat);
  const own = change(text, terms[seat]?.income ?? 0);
  if (other === undefined || third !== undefined) return composer.income({ own });
  const theirs = change(text, terms[other]?.income ?? 0);
  return composer.incomes({ own, name: shortName(seatNames, other), theirs });
}

/** Each thing gets its own line, unless there are so many that the text would shrink. */
function linesOf(transfers: readonly Transfer[]): Transfer[][] {
  const lines: Transfer[][] = [];
  for (const transfer of transfers) {
    const hasRoom = (line: Transfer[]): boolean =>
      line.length < THINGS_IN_A_LINE && at(line, 0).from === transfer.from && at(line, 0).to === transfer.to;
    const line = transfers.length > LARGE_LINES ? lines.find((each) => hasRoom(each)) : undefined;
    if (line === undefined) lines.push([transfer]);
    else line.push(transfer);
  }
  return lines;
}

function drawLines(ui: Ui, seat: Seat, draft: OfferDraft): void {
  const seatNames = seatNamesOf(ui);
  const box = boardAt(at(ui.seats, seat).place).composer;
  const { composer } = ui.text;
  const { partner } = draft;
  const lines = linesOf(draft.transfers);
  const countered = offerWith(ui.view, draft.replaces);
  const first = countered === undefined ? 0 : 1;
  const depth = Math.min(LINE_DEPTH, box.depth / (first + lines.length + 1));
  const write = (row: number, text: string, color: Rgba): void => {
    ui.label(inside(box, 0, row * depth, box.width, depth), text, 0.62, color);
  };
  if (countered !== undefined) write(0, composer.counters({ offer: countered.id }), MIST);
  if (lines.length === 0) {
    composer.hint.forEach((text, row) => write(row + 1.5, text, MIST));
    if (partner !== undefined) write(3.5, composer.partner({ name: shortName(seatNames, partner) }), GOLD);
    return;
  }
  const nameOf = (party: Seat): string => shortName(seatNames, party);
  ui.each(lines, (line, index) =>
    write(first + index, composerLine(ui.text, line, seat, nameOf, ui.view.board), PAPER),
  );
  ui.step(() => write(first + lines.length, summary(ui, seatNames, draft, seat), GOLD), TERMS_COST);
}

export function drawComposer(ui: Ui, place: number): void {
  const { view } = ui;
  const seat = seatNamesOf(ui).seatAt[place];
  if (view.phase !== "trade" || seat === undefined || at(ui.seats, seat).bot) return;
  const { buttons, begun } = ui.text.trade;
  const layout = boardAt(place);
  const draft = offerIn(ui.drafts[seat]);
  drawLines(ui, seat, draft ?? NO_OFFER);
  if (draft === undefined) {
    const begin: Intent = { kind: "step", seat, draft: NO_OFFER, note: begun };
    ui.button("begin", layout.less, buttons.begin, STYLE.quiet, begin);
    return;
  }

  // If the countered offer has closed, this one goes out as a new offer.
  const replaces = offerWith(view, draft.replaces)?.id;
  const move: Move = { move: "propose", transfers: draft.transfers, replaces };
  const drafting = (next: OfferDraft | undefined): Intent => ({ kind: "step", seat, draft: next });
  ui.button("clear", layout.clear, buttons.clear, STYLE.quiet, drafting(undefined));
  ui.button(`send${replaces ?? 0}`, layout.send, buttons.send, STYLE.go, { kind: "move", seat, move });
  const [pruned, less] = [withoutGone(draft, view), withLessCash(draft)];
  if (pruned !== undefined) ui.button("prune", layout.less, buttons.prune, STYLE.main, drafting(pruned));
  else if (less !== undefined)
    ui.button("less", layout.less, buttons.less, STYLE.plain, drafting(less)).counts = true;
}
