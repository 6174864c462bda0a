// The cards on the table: the deck, the discard pile and the display.
import { at, GOLD, intentFor, loose, lying, MIST, PAPER, recordOf, type Seat, STYLE } from "tablewright";
import { COLOURS } from "../data/types";
import { cardUsesIn } from "../messages/cards";
import { isLastRound } from "../rules/cards";
import { SLOTS, type View } from "../rules/state";
import { TABLE_CARDS } from "./appearances";
import { DECK, DISCARDS, DISPLAY, DISPLAY_TITLE, ROUND_LINE } from "./layout";
import { moverOf } from "./turn";
import type { PublicView, Ui } from "./types";

const DISCARDS_COST = 3500;

/** Gives the person who may draw now. A player may also draw instead of placing a second piece. */
function drawerIn(publicView: PublicView, view: View): Seat | undefined {
  return (view.phase === "second" || view.phase === "draw") && !isLastRound(view)
    ? moverOf(publicView, view)
    : undefined;
}

export function displayInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [];
  const cards = SLOTS.map((slot) => view.display[slot] ?? "").join();
  return [cards, view.deckSize, view.exhaustions, drawerIn(publicView, view) ?? false];
}

export function drawDisplay(ui: Ui): void {
  const { piles } = ui.text;
  const { rounds } = piles;
  const { view } = ui;
  const drawer = drawerIn(ui, view);
  const style = drawer === undefined ? STYLE.quiet : STYLE.main;
  ui.label(ROUND_LINE, at([rounds.first, rounds.second, rounds.last], view.exhaustions), 0.7, GOLD);
  ui.label(DECK.above, piles.deckSize({ count: view.deckSize }), 0.7, PAPER);
  ui.label(DISPLAY_TITLE, piles.display, 0.7, PAPER);
  if (!isLastRound(view)) {
    ui.piece(loose(lying("deck", TABLE_CARDS.deck, DECK.card, piles.deck)));
    ui.button("deck", DECK.below, piles.draw, style, intentFor(drawer, { kind: "deck" }));
  }
  ui.each(DISPLAY, (place, slot) => {
    const colour = view.display[slot];
    if (colour !== undefined) {
      const named = {
        name: ui.text.card.displayed({ colour }),
        tooltip: cardUsesIn(ui.text)[colour],
      };
      ui.piece(loose(lying(`display.${slot}`, TABLE_CARDS[colour], place.card, named)));
    }
    if (isLastRound(view)) return;
    ui.button(`take${slot}`, place.below, piles.take, style, intentFor(drawer, { kind: "take", slot }));
  });
}

export function discardInputs({ view }: PublicView): unknown[] {
  return view === undefined ? [] : [view.discards.join()];
}

export function drawDiscards(ui: Ui): void {
  const { piles } = ui.text;
  const { discards } = ui.view;
  const top = discards[discards.length - 1];
  ui.label(DISCARDS.above, piles.discardSize({ count: discards.length }), 0.7, PAPER);
  if (top === undefined) ui.label(DISCARDS.card, piles.noDiscards, 0.56, MIST);
  if (top === undefined) return;
  const run = (): void => {
    const counts = recordOf(COLOURS, () => 0);
    for (const colour of discards) counts[colour] += 1;
    const named = { name: piles.discards, tooltip: piles.discarded(counts) };
    ui.piece(lying("discards", TABLE_CARDS[top], DISCARDS.card, named));
  };
  ui.step(run, DISCARDS_COST);
}
