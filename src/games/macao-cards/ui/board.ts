// A player's board: their name, how many cards they hold, and at the end which.
import {
  at,
  boardPiece,
  drawSeat,
  GOLD,
  inside,
  lying,
  MIST,
  PAPER,
  type Seat,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { namedCard, shownHand } from "../messages/pieces";
import type { GameText } from "../messages/things";
import { handOf } from "../rules/playable";
import type { View } from "../rules/state";
import { BOARD_APPEARANCES, cardAppearance } from "./appearances";
import { boardAt, SHOWN_SCALE } from "./layout";
import type { LobbyUi, PublicView, Ui } from "./types";

/** A hand with more cards than this is written as text instead. */
const MOST_SHOWN = 6;
const SHOWN_GAP = 0.25;
const NAME_COST = 200;

function hasTurn({ phase, current }: View, seat: Seat): boolean {
  return seat === current && phase !== "over";
}

export function boardInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seatNames = seatNamesOf(publicView);
  const seat = seatNames.seatAt[place];
  if (seat === undefined || view === undefined) return [view === undefined, seat === undefined || seatNames];
  return [
    seatNames,
    view.counts[seat],
    view.waits[seat],
    view.phase === "over",
    hasTurn(view, seat),
    seat === view.exposed,
  ];
}

function drawShownHand(ui: Ui, seat: Seat, place: number): void {
  const { shown, back } = boardAt(place);
  const { ruleSet } = ui.view.options;
  const hand = handOf(ui.view, seat);
  if (hand.length === 0 || hand.length > MOST_SHOWN) {
    const write = (): void => {
      ui.label(shown, shownHand(ui.text, hand), 1.4, hand.length === 0 ? GOLD : PAPER);
    };
    ui.step(write, NAME_COST * (hand.length + 5));
    return;
  }
  ui.each(hand, (card, index) => {
    const point = inside(back, index * (back.width + SHOWN_GAP), 0, back.width, back.depth);
    const appearance = cardAppearance(card, ruleSet, SHOWN_SCALE);
    ui.piece(lying(`shown.${place}.${index}`, appearance, point, namedCard(ui.text, card, ruleSet)));
  });
}

function noteOn({ board }: GameText, view: View, seat: Seat): string {
  const waits = at(view.waits, seat);
  if (seat === view.exposed) return board.exposed;
  if (waits > 0) return board.waits({ count: waits });
  return view.counts[seat] === 1 ? board.lastCard : seat === view.dealer ? board.dealer : "";
}

function drawStanding(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { board, table } = ui.text;
  const { place, name, away } = at(ui.seats, seat);
  const layout = boardAt(place);
  const count = at(view.counts, seat);
  const back = cardAppearance(undefined, view.options.ruleSet, SHOWN_SCALE);
  const named = { name: board.hand.name({ name }), tooltip: board.hand.tooltip };
  ui.piece(lying(`back.${place}`, back, layout.back, named));
  ui.label(layout.count, ui.text.cards({ count }), 1.4, count === 1 ? GOLD : PAPER);
  ui.label(layout.note, noteOn(ui.text, view, seat), 0.85, MIST);
  if (away && hasTurn(view, seat))
    ui.button("move_on", layout.moveOn, table.buttons.moveOn, STYLE.stop, { kind: "moveOn", absent: seat });
}

export function drawBoard(ui: LobbyUi, place: number): void {
  const { view } = ui;
  const layout = boardAt(place);
  const seat = seatNamesOf(ui).seatAt[place];
  // Empty boards would hide who sits next to whom.
  if (view !== undefined && seat === undefined) return;
  const isDue = view !== undefined && seat !== undefined && hasTurn(view, seat);
  ui.piece(boardPiece(place, at(BOARD_APPEARANCES, place), layout.board, isDue));
  drawSeat(ui, place, layout, isDue ? "marked" : "plain");
  if (!ui.isInPlay() || seat === undefined) return;
  if (ui.view.phase === "over") drawShownHand(ui, seat, place);
  else ui.step(() => drawStanding(ui, seat), 2000);
}
