// To the left of the map: the offices of the rounds to come, the discard pile, and at the end the score sheet.
import { drawScoreSheet, drawStack, GOLD, at, STYLE } from "tablewright";
import { ranking, totalOf } from "../rules/scoring";
import { type Player, PUNISH_POINTS, type View } from "../rules/state";
import { DISCARDS, officePlace, OFFICES_TITLE, SHEET } from "./layout";
import { CARD_COST, cardPiece } from "./parts";
import { NIGHT } from "./scenery";
import type { PublicView, Ui } from "./types";

const CARD_THICKNESS = 0.012;
const OVER_CARD = 0.2;

function isScoring({ phase }: View): boolean {
  return phase === "scoring" || phase === "over";
}

export function officeInputs({ view }: PublicView): unknown[] {
  return view === undefined || isScoring(view) ? [] : [view.offices];
}

export function drawOffices(ui: Ui): void {
  const { view } = ui;
  if (isScoring(view) || view.offices.length === 0) return;
  ui.label(OFFICES_TITLE, ui.text.piles.offices, 0.87, GOLD);
  ui.eachCosting(CARD_COST, view.offices, (card, index) =>
    ui.piece({ ...cardPiece(ui.text, card, officePlace(index)), lift: 0 }),
  );
}

export function discardInputs({ view }: PublicView): unknown[] {
  return view === undefined ? [] : [view.discards];
}

export function drawDiscards(ui: Ui): void {
  const { discards } = ui.view;
  const top = discards[discards.length - 1];
  if (top === undefined) return;
  const lift = drawStack(ui, "under.discards", DISCARDS, (discards.length - 1) * CARD_THICKNESS, 0);
  ui.piece({ ...cardPiece(ui.text, top, DISCARDS), lift });
  const words = { label: "", tooltip: ui.text.piles.discards({ count: discards.length }) };
  ui.button(
    "discards",
    DISCARDS,
    words,
    STYLE.clear,
    { kind: "publicClick", target: { kind: "discards" } },
    lift + OVER_CARD,
  );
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
    box: SHEET,
    color: NIGHT,
    columns: [sheet.play, sheet.punish, sheet.cards, sheet.city],
    ranking: () => ranking(view),
    pointsIn: (seat, column) => pointsOf(at(view.players, seat))[column],
    totalOf: (seat) => totalOf(at(view.players, seat)),
  });
}
