// The offer that a player is putting together. It shows on their board, where everyone can see it.
import { at, BOARD_TOP, MIST, type Seat, seatNamesOf, shortName, STYLE } from "tablewright";
import { deal } from "../messages/things";
import type { Move } from "../rules";
import { offerWith } from "../rules/offers";
import { notHeld } from "../rules/trade";
import { boardAt } from "./board-layout";
import { lacksReceiver, NO_OFFER, offerIn, withoutGone } from "./composing";
import { drawHeaps } from "./heaps";
import type { Intent, OfferDraft, PublicView, Ui } from "./types";

const TEXT_SIZE = 0.66;
const WORDS_COST = 5000;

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

function drawDraft(ui: Ui, seat: Seat, draft: OfferDraft): void {
  const { text, view } = ui;
  const { place } = at(ui.seats, seat);
  const box = boardAt(ui, place).composer;
  const { transfers, partner } = draft;
  const pruned = withoutGone(draft, view);
  if (pruned !== undefined) {
    const words = { label: text.composer.outdated, tooltip: text.trade.buttons.prune.tooltip };
    ui.button("prune", box, words, STYLE.main, { kind: "step", seat, draft: pruned }).size = TEXT_SIZE;
  } else if (transfers.length === 0) {
    const name = partner === undefined ? undefined : shortName(seatNamesOf(ui), partner);
    ui.label(box, name === undefined ? text.composer.hint : text.composer.partner({ name }), TEXT_SIZE, MIST);
  } else {
    const tray = {
      key: `draft.${place}`,
      box,
      lift: BOARD_TOP,
      textSize: TEXT_SIZE,
      thingSize: 1.14,
      isShallow: true,
    };
    drawHeaps(ui, tray, transfers, seat);
    const drawTooltip = (): void => {
      const tooltip = lacksReceiver(draft)
        ? text.composer.whoGetsIt
        : deal(text, transfers, ui.names, view.board);
      ui.button("draft", box, { label: "", tooltip }, STYLE.clear, { kind: "note", text: tooltip });
    };
    ui.step(drawTooltip, WORDS_COST);
  }
}

export function drawComposer(ui: Ui, place: number): void {
  const { view } = ui;
  const seat = seatNamesOf(ui).seatAt[place];
  if (view.phase !== "trade" || seat === undefined || at(ui.seats, seat).bot) return;
  const { buttons, begun } = ui.text.trade;
  const layout = boardAt(ui, place);
  const draft = offerIn(ui.drafts[seat]);
  if (draft === undefined) {
    const begin: Intent = { kind: "step", seat, draft: NO_OFFER, note: begun };
    ui.button("begin", layout.right, buttons.begin, STYLE.plain, begin).size = 0.8;
    return;
  }

  drawDraft(ui, seat, draft);
  // If the countered offer has closed, this one goes out as a new offer.
  const replaces = offerWith(view, draft.replaces)?.id;
  const move: Move = { move: "propose", transfers: draft.transfers, replaces };
  ui.button("clear", layout.clear, buttons.clear, STYLE.quiet, { kind: "step", seat, draft: undefined });
  ui.button(`send${replaces ?? 0}`, layout.send, buttons.send, STYLE.go, { kind: "move", seat, move });
}
