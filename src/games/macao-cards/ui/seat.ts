// A player's seat: their name, how many cards they hold and what they did last, and at the end their cards.
import {
  at,
  BOARD_TOP,
  boardPiece,
  CARD_DEPTH,
  CARD_WIDTH,
  drawSeat,
  drawTools,
  firstFitting,
  GOLD,
  inside,
  LIGHT,
  lying,
  modelAppearance,
  ownerAppearance,
  PAPER,
  range,
  scenery,
  type Seat,
  seatNamesOf,
  slab,
  STYLE,
} from "tablewright";
import { cardList, namedCard } from "../messages/pieces";
import { handOf } from "../rules/playable";
import type { View } from "../rules/state";
import { cardAppearance, CHIP, NAME_TAG, TOKENS } from "./appearances";
import type { LastTurn } from "./recap";
import { NIGHT } from "./scenery";
import { layoutAt, TAG } from "./seating";
import type { LobbyUi, PublicView, Ui } from "./types";

/** A hand with more cards than this is listed on a click instead. */
const MOST_SHOWN = 6;
const SHOWN_SCALE = 1.05;
const NAME_COST = 200;
const STANDING_COST = 4000;
const TALLEST_STACK = 3;
const TEXT_SIZE = 0.95;

function hasTurn({ phase, current }: View, seat: Seat): boolean {
  return seat === current && phase !== "over";
}

function lastTurnOf({ recap }: PublicView, seat: Seat): LastTurn | undefined {
  return recap.turns.find((turn) => turn.seat === seat);
}

export function tagKey(place: number): string {
  return `board.${place}`;
}

export function seatInputs(publicView: PublicView, place: number): unknown[] {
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
    lastTurnOf(publicView, seat) ?? false,
  ];
}

function drawShownHand(ui: Ui, seat: Seat, place: number): void {
  const { shown } = layoutAt(ui, place);
  const { board } = ui.text;
  const { options } = ui.view;
  const hand = handOf(ui.view, seat);
  if (hand.length === 0) {
    ui.label(shown, board.out, 1.3, GOLD);
  } else if (hand.length > MOST_SHOWN) {
    const offer = (): void => {
      const text = cardList(ui.text, hand);
      const box = inside(shown, 0, 0, shown.width, 2.1);
      ui.button("cards", box, { label: board.showCards, tooltip: text }, STYLE.quiet, {
        kind: "note",
        text,
      }).size = TEXT_SIZE;
    };
    ui.step(offer, NAME_COST * (hand.length + 5));
  } else {
    const pitch = shown.width / MOST_SHOWN;
    ui.each(hand, (card, index) => {
      const left = (index + (MOST_SHOWN - hand.length) / 2) * pitch;
      const point = inside(shown, left, 0, CARD_WIDTH * SHOWN_SCALE, CARD_DEPTH * SHOWN_SCALE);
      const appearance = cardAppearance(card, options, SHOWN_SCALE);
      ui.piece(lying(`shown.${place}.${index}`, appearance, point, namedCard(ui.text, card, options)));
    });
  }
}

/** What the others must know comes first, and then what the player did last. */
function drawNote(ui: Ui, seat: Seat, place: number): void {
  const { view } = ui;
  const { board } = ui.text;
  const { note } = layoutAt(ui, place);
  const waits = at(view.waits, seat);
  const last = lastTurnOf(ui, seat);
  const [played, drew] = [last?.played ?? [], last?.drew ?? 0];
  if (seat === view.exposed || waits > 0) {
    ui.label(note, seat === view.exposed ? board.exposed : board.waits({ count: waits }), TEXT_SIZE, GOLD);
  } else if (played.length > 0) {
    const [cards, top] = [cardList(ui.text, played), cardList(ui.text, played.slice(-1))];
    ui.label(
      note,
      firstFitting(note, TEXT_SIZE, board.played({ cards }), cards, top),
      TEXT_SIZE,
      LIGHT.changed,
    );
  } else if (drew > 0) {
    ui.label(note, board.drew({ count: drew }), TEXT_SIZE, LIGHT.changed);
  } else if (last === undefined && seat === view.dealer) {
    ui.label(note, board.dealer, TEXT_SIZE, PAPER);
  }
}

function drawStanding(ui: Ui, seat: Seat): void {
  const { view } = ui;
  const { place, away, bot } = at(ui.seats, seat);
  const layout = layoutAt(ui, place);
  const count = at(view.counts, seat);
  ui.label(layout.count, ui.text.cards({ count }), 1.15, count === 1 ? GOLD : PAPER);
  drawNote(ui, seat, place);
  if (away && hasTurn(view, seat))
    ui.button("move_on", layout.moveOn, ui.text.table.buttons.moveOn, STYLE.stop, {
      kind: "moveOn",
      absent: seat,
    }).size = TEXT_SIZE;
  else if (!away && !bot) drawTools(ui, layout.undo, layout.hint);
}

function drawWins(ui: LobbyUi, place: number): void {
  const wins = at(ui.wins, place);
  if (wins === 0) return;
  const layout = layoutAt(ui, place);
  const named = { name: ui.text.standings.wins, tooltip: `${wins}` };
  const chip = modelAppearance(CHIP, GOLD);
  for (const level of range(Math.min(TALLEST_STACK, wins)))
    ui.piece(
      lying(`chip.${place}.${level}`, chip, layout.chips, named, undefined, BOARD_TOP + level * CHIP.height),
    );
  ui.label(layout.wins, `${wins}`, 1.1, GOLD);
}

export function drawPlace(ui: LobbyUi, place: number): void {
  const { view } = ui;
  const seat = seatNamesOf(ui).seatAt[place];
  if (view !== undefined && seat === undefined) return;
  const layout = layoutAt(ui, place);
  const isDue = view !== undefined && seat !== undefined && hasTurn(view, seat);
  ui.piece({ ...boardPiece(place, NAME_TAG, layout.tag, isDue), lift: BOARD_TOP / 2 });
  ui.piece(scenery(`token.${place}`, ownerAppearance(TOKENS, place), layout.token, 1.5 * BOARD_TOP));
  // The green Setup button would be lost on the baize.
  if (seat === undefined)
    ui.piece(
      slab(
        `free.${place}`,
        inside(layout.frame, 0, TAG.depth, TAG.width, layout.frame.depth - TAG.depth),
        BOARD_TOP / 2,
        NIGHT,
        BOARD_TOP,
      ),
    );
  drawSeat(ui, place, layout, isDue ? "marked" : "plain");
  if (seat === undefined) return;
  if (view?.phase !== "over") drawWins(ui, place);
  if (!ui.isInPlay()) return;
  if (ui.view.phase === "over") drawShownHand(ui, seat, place);
  else ui.step(() => drawStanding(ui, seat), STANDING_COST);
}
