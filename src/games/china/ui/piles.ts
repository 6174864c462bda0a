// The cards on the table: the deck, the discard pile and the display.
import {
  at,
  GOLD,
  intentFor,
  loose,
  lying,
  MIST,
  type Named,
  PAPER,
  type Piece,
  recordOf,
  type Seat,
  STYLE,
} from "tablewright";
import { COLOURS } from "../data/types";
import { cardWordsIn } from "../messages/cards";
import { isLastRound } from "../rules/cards";
import { SLOTS, type View } from "../rules/state";
import { type CardFace, TABLE_CARDS } from "./appearances";
import { type CardPlace, DECK, DISCARDS, DISPLAY, DISPLAY_TITLE, ROUND_LINE } from "./layout";
import { moverOf } from "./turn";
import type { LobbyUi, PublicView, Ui } from "./types";

const DISCARDS_COST = 3500;

/** A card can be taken in place of a second piece, too. */
function drawerIn(publicView: PublicView, view: View): Seat | undefined {
  return (view.phase === "second" || view.phase === "draw") && !isLastRound(view)
    ? moverOf(publicView, view)
    : undefined;
}

function card(key: string, face: CardFace, place: CardPlace, text: Named): Piece {
  return lying(key, TABLE_CARDS[face], place.card, text);
}

export function displayInputs(publicView: PublicView): unknown[] {
  const { view } = publicView;
  if (view === undefined) return [];
  const cards = SLOTS.map((slot) => view.display[slot] ?? "").join();
  return [cards, view.deckSize, view.exhaustions, drawerIn(publicView, view) ?? false];
}

export function drawDisplay(ui: LobbyUi): void {
  const { piles } = ui.text;
  const { rounds } = piles;
  const { view } = ui;
  if (view === undefined) return;
  const drawer = drawerIn(ui, view);
  const style = drawer === undefined ? STYLE.quiet : STYLE.main;
  ui.label(ROUND_LINE, at([rounds.first, rounds.second, rounds.last], view.exhaustions), 0.7, GOLD);
  ui.label(DECK.above, piles.deckSize({ count: view.deckSize }), 0.7, PAPER);
  ui.label(DISPLAY_TITLE, piles.display, 0.7, PAPER);
  if (!isLastRound(view)) {
    ui.piece(loose(card("deck", "deck", DECK, piles.deck)));
    ui.button("deck", DECK.below, piles.draw, style, intentFor(drawer, { kind: "deck" }));
  }
  ui.each(DISPLAY, (place, slot) => {
    const colour = view.display[slot];
    if (colour !== undefined) {
      const named = {
        name: ui.text.card.displayed({ colour }),
        tooltip: cardWordsIn(ui.text).cardUse[colour],
      };
      ui.piece(loose(card(`display.${slot}`, colour, place, named)));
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
  const { view } = ui;
  const { discards } = view;
  const top = discards[discards.length - 1];
  ui.label(DISCARDS.above, piles.discardSize({ count: discards.length }), 0.7, PAPER);
  if (top === undefined) ui.label(DISCARDS.card, piles.noDiscards, 0.56, MIST);
  if (top === undefined) return;
  const run = (): void => {
    const counts = recordOf(COLOURS, () => 0);
    for (const colour of discards) counts[colour] += 1;
    ui.piece(card("discards", top, DISCARDS, { name: piles.discards, tooltip: piles.discarded(counts) }));
  };
  ui.step(run, DISCARDS_COST);
}
