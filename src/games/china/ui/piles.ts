// The cards on the table: the deck, the discard pile and the display.
import {
  at,
  type Box,
  drawStack,
  firstFitting,
  GOLD,
  inside,
  intentFor,
  LIGHT,
  loose,
  lying,
  PAPER,
  type Piece,
  recordOf,
  type Seat,
  STYLE,
} from "tablewright";
import { COLOURS } from "../data/types";
import { cardUsesIn } from "../messages/cards";
import { isLastRound } from "../rules/cards";
import { SLOTS, type View } from "../rules/state";
import { TABLE_CARDS } from "./appearances";
import { captionUnder, DECK, DISCARDS, DISPLAY, ROUND_LINE } from "./layout";
import { moverOf } from "./turn";
import type { PublicView, Target, Ui } from "./types";

const DISCARDS_COST = 3500;
const CARD_THICKNESS = 0.016;
const OVER_CARD = 0.2;
/** The button leaves the far end of its card free, so that the card can still be picked up. */
const BUTTON_SHARE = 0.72;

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

function drawCount(ui: Ui, card: Box, words: string, count: number): void {
  const box = captionUnder(card);
  ui.label(box, firstFitting(box, 0.84, words, `×${count}`), 0.9, PAPER);
}

/** The card itself is the button, and is lit while it can be taken. */
function drawTakeable(ui: Ui, piece: Piece, card: Box, tooltip: string, target: Target): void {
  const drawer = drawerIn(ui, ui.view);
  if (drawer !== undefined) piece.border = LIGHT.usable;
  ui.piece(loose(piece));
  const box = inside(card, 0, (1 - BUTTON_SHARE) * card.depth, card.width, BUTTON_SHARE * card.depth);
  const words = { label: "", tooltip: `${piece.name}\n${tooltip}` };
  ui.button(piece.key, box, words, STYLE.clear, intentFor(drawer, target), piece.lift + OVER_CARD);
}

export function drawDisplay(ui: Ui): void {
  const { piles } = ui.text;
  const { rounds } = piles;
  const { view } = ui;
  const count = view.deckSize;
  ui.label(ROUND_LINE, at([rounds.first, rounds.second, rounds.last], view.exhaustions), 1, GOLD);
  if (!isLastRound(view)) {
    drawCount(ui, DECK, piles.deckSize({ count }), count);
    const lift = drawStack(ui, "under.deck", DECK, count * CARD_THICKNESS, 0);
    drawTakeable(ui, lying("deck", TABLE_CARDS.deck, DECK, piles.deck, undefined, lift), DECK, piles.draw, {
      kind: "deck",
    });
  }
  ui.each(DISPLAY, (card, slot) => {
    const colour = view.display[slot];
    if (colour === undefined) return;
    const named = { name: ui.text.card.displayed({ colour }), tooltip: cardUsesIn(ui.text)[colour] };
    const piece = lying(`display.${slot}`, TABLE_CARDS[colour], card, named, undefined, 0);
    piece.from = "deck";
    drawTakeable(ui, piece, card, `${named.tooltip}\n${piles.take}`, { kind: "take", slot });
  });
}

export function discardInputs({ view }: PublicView): unknown[] {
  return view === undefined ? [] : [view.discards.join()];
}

export function drawDiscards(ui: Ui): void {
  const { piles } = ui.text;
  const { discards } = ui.view;
  const top = discards[discards.length - 1];
  drawCount(ui, DISCARDS, piles.discardSize({ count: discards.length }), discards.length);
  if (top === undefined) return;
  const run = (): void => {
    const counts = recordOf(COLOURS, () => 0);
    for (const colour of discards) counts[colour] += 1;
    const named = { name: piles.discards, tooltip: piles.discarded(counts) };
    const lift = drawStack(ui, "under.discards", DISCARDS, (discards.length - 1) * CARD_THICKNESS, 0);
    ui.piece(lying("discards", TABLE_CARDS[top], DISCARDS, named, undefined, lift));
  };
  ui.step(run, DISCARDS_COST);
}
