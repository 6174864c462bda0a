// The left panel: the offices of the rounds to come, and the discard pile, fanned out for anyone to read.
import {
  at,
  BOARD_TOP,
  CARD_DEPTH,
  drawScoreSheet,
  GOLD,
  inside,
  MIST,
  PAPER,
  range,
  write,
} from "tablewright";
import { ROUNDS } from "../data/types";
import { maxDieIn } from "../rules/dice";
import { OFFICES_IN_ROW } from "../rules/rounds";
import { ranking, totalOf } from "../rules/scoring";
import { type Player, PUNISH_POINTS, type View } from "../rules/state";
import { CARD_SCALES, cardPlace, DISCARDS, OFFICES } from "./layout";
import { CARD_COST, cardPiece } from "./parts";
import type { PublicView, Ui } from "./types";

const PAIRS_ACROSS = 4;
const DISCARDS_ACROSS = 8;
const CARD_PITCH = 2.58;
/** Fanned cards lie this far apart, so that each one's cost and name show. */
const FAN_PITCH = 1.15;
const CARD_THICKNESS = 0.03;

function isScoring({ phase }: View): boolean {
  return phase === "scoring" || phase === "over";
}

export function officeInputs({ view }: PublicView): unknown[] {
  return view === undefined || isScoring(view) ? [] : [view.offices];
}

export function drawOffices(ui: Ui): void {
  const { view } = ui;
  if (isScoring(view)) return;
  write(ui, OFFICES, 0.3, ui.text.piles.offices, 0.8, GOLD);
  ui.eachCosting(3 * CARD_COST, range(ROUNDS), (index) => {
    const round = index + 1;
    const [left, top] = [0.35 + (index % PAIRS_ACROSS) * 5.3, 1.6 + Math.floor(index / PAIRS_ACROSS) * 4.9];
    const color = round === view.round ? GOLD : round < view.round ? MIST : PAPER;
    const heading = ui.text.piles.round({ round, limit: maxDieIn(round) });
    ui.label(inside(OFFICES, left, top, 5.1, 0.9), heading, 0.56, color);
    if (round <= view.round) {
      const text = round === view.round ? ui.text.piles.now : ui.text.piles.played;
      ui.label(inside(OFFICES, left, top + 1.9, 5.1, 1.2), text, round === view.round ? 0.9 : 0.56, color);
      return;
    }
    for (let side = 0; side < OFFICES_IN_ROW; side++) {
      const { card } = cardPlace(OFFICES, left + side * CARD_PITCH, top + 0.95, CARD_SCALES.pile, 0);
      ui.piece(
        cardPiece(ui.text, at(view.offices, (round - view.round - 1) * OFFICES_IN_ROW + side), "pile", card),
      );
    }
  });
}

export function discardInputs({ view }: PublicView): unknown[] {
  return view === undefined ? [] : [view.discards];
}

export function drawDiscards(ui: Ui): void {
  const { discards } = ui.view;
  const room = DISCARDS.depth - 1.7 - CARD_DEPTH * CARD_SCALES.pile;
  const pitch = Math.min(FAN_PITCH, room / Math.max(1, Math.ceil(discards.length / DISCARDS_ACROSS) - 1));
  write(ui, DISCARDS, 0.1, ui.text.piles.discards({ count: discards.length }), 0.8, GOLD);
  ui.eachCosting(CARD_COST, discards, (id, index) => {
    const row = Math.floor(index / DISCARDS_ACROSS);
    const left = 0.56 + (index % DISCARDS_ACROSS) * CARD_PITCH;
    const { card } = cardPlace(DISCARDS, left, 1.35 + row * pitch, CARD_SCALES.pile, 0);
    const piece = cardPiece(ui.text, id, "pile", card);
    piece.lift = BOARD_TOP + row * CARD_THICKNESS;
    ui.piece(piece);
  });
}

export function sheetInputs({ view }: PublicView): unknown[] | undefined {
  return view !== undefined && isScoring(view) ? undefined : [];
}

function pointsOf({ prestige, punish, ending }: Player): number[] {
  return ending === undefined
    ? [prestige]
    : [prestige, 0 - PUNISH_POINTS * punish, ending.cards, ending.city];
}

/** The score sheet takes the place of the offices, which are all gone by then. */
export function drawSheet(ui: Ui): void {
  const { sheet } = ui.text;
  const { view } = ui;
  if (!isScoring(view)) return;
  drawScoreSheet(ui, {
    box: OFFICES,
    color: GOLD,
    columns: [sheet.play, sheet.punish, sheet.cards, sheet.city],
    ranking: () => ranking(view),
    pointsIn: (seat, column) => pointsOf(at(view.players, seat))[column],
    totalOf: (seat) => totalOf(at(view.players, seat)),
  });
}
