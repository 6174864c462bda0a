// The stock, the pile with the direction round it, and the effect that is on.
import {
  at,
  BOARD_TOP,
  drawStack,
  GOLD,
  INK,
  inside,
  intentFor,
  loose,
  lying,
  MIST,
  PAPER,
  rgb,
  slab,
  STYLE,
} from "tablewright";
import { namedTop, plateOf } from "../messages/pieces";
import { shortCard } from "../messages/things";
import { isRed } from "../rules/cards";
import { MAX_RESHUFFLES, type Pending } from "../rules/state";
import { ANTICLOCKWISE, cardAppearance, CLOCKWISE, wishAppearance } from "./appearances";
import { moverOf } from "./buttons";
import {
  EFFECT,
  EFFECT_NOTE,
  EFFECT_TITLE,
  EFFECT_VALUE,
  HAND_SCALE,
  RESHUFFLES,
  RING_BOX,
  STOCK,
  STOCK_SCALE,
  STOCK_SIZE,
  TOP,
  TOP_SCALE,
} from "./layout";
import { tagKey } from "./seat";
import { layoutAt } from "./seating";
import type { Ui } from "./types";

const THREAT = rgb(0xa32620);
const WISH = rgb(0x27408b);
const PART_COST = 4500;
const CARD_THICKNESS = 0.012;
const OVER_CARD = 0.2;
/** The button leaves the far end of the stock free, so that its top card can still be picked up. */
const BUTTON_SHARE = 0.72;
/** The cards under the top one, from the bottom: how each is turned, and a shade that tells it from the next. */
const UNTIDY = [
  { turn: 24, tint: rgb(0xcfc7b6) },
  { turn: 341, tint: rgb(0xe9e2d2) },
  { turn: 11, tint: rgb(0xd8d0bf) },
  { turn: 352, tint: rgb(0xf3eddf) },
];
const LAYER = 0.04;
const ON_RING = 2 * BOARD_TOP;
const TOP_LIFT = ON_RING + UNTIDY.length * LAYER;

function drawStock(ui: Ui): void {
  const { view } = ui;
  const { centre, buttons } = ui.text;
  const { options, stockSize, reshuffles } = view;
  ui.label(STOCK_SIZE, centre.stockSize({ count: stockSize }), 0.9, PAPER);
  if (reshuffles > 0)
    ui.label(RESHUFFLES, centre.reshuffles({ count: reshuffles, most: MAX_RESHUFFLES }), 0.86, MIST);
  if (stockSize === 0) return;
  const mover = moverOf(ui);
  const lift = drawStack(ui, "under.stock", STOCK, (stockSize - 1) * CARD_THICKNESS, BOARD_TOP);
  ui.piece(
    loose(
      lying("stock", cardAppearance(undefined, options, STOCK_SCALE), STOCK, centre.stock, undefined, lift),
    ),
  );
  if (view.phase === "over") return;
  const box = inside(STOCK, 0, (1 - BUTTON_SHARE) * STOCK.depth, STOCK.width, BUTTON_SHARE * STOCK.depth);
  const words = { label: "", tooltip: `${centre.stock.name}\n${buttons.draw[options.ruleSet]}` };
  ui.button("stock", box, words, STYLE.clear, intentFor(mover, { kind: "draw" }), lift + OVER_CARD);
}

function drawPile(ui: Ui): void {
  const { view } = ui;
  const { centre } = ui.text;
  const { options, clockwise, pile, standsFor } = view;
  ui.piece(
    lying(
      "direction",
      clockwise ? CLOCKWISE : ANTICLOCKWISE,
      RING_BOX,
      clockwise ? centre.clockwise : centre.anticlockwise,
    ),
  );
  const under = UNTIDY.slice(0, pile.length - 1);
  under.forEach(({ turn, tint }, level) => {
    ui.piece({ ...slab(`under.pile.${level}`, TOP, LAYER, tint, ON_RING + level * LAYER), turn });
  });
  const appearance = cardAppearance(at(pile, pile.length - 1), options, TOP_SCALE);
  const top = lying(
    `top.${pile.length}`,
    appearance,
    TOP,
    namedTop(ui.text, view),
    undefined,
    ON_RING + under.length * LAYER,
  );
  const player = ui.recap.turns.filter(({ played }) => played.length > 0).pop()?.seat;
  if (player !== undefined) top.from = tagKey(at(ui.seats, player).place);
  ui.piece(top);
  if (view.phase !== "over") {
    const words = { label: "", tooltip: `${top.name}\n${top.tooltip}` };
    ui.button(
      "pile",
      TOP,
      words,
      STYLE.clear,
      intentFor(moverOf(ui), { kind: "hand" }),
      TOP_LIFT + OVER_CARD,
    );
  }
  if (standsFor === undefined) return;
  const foot = inside(TOP, 0, TOP.depth - 2.4, TOP.width, 2);
  ui.label(foot, shortCard(ui.text, standsFor), 1.4, isRed(standsFor) ? THREAT : INK, TOP_LIFT + OVER_CARD);
}

/** Cards that were just drawn are seen going to their player. */
function drawDrawn(ui: Ui): void {
  const { turns } = ui.recap;
  const latest = turns[turns.length - 1];
  if (latest === undefined || latest.drew === 0 || latest.played.length > 0) return;
  const { frame } = layoutAt(ui, at(ui.seats, latest.seat).place);
  const back = cardAppearance(undefined, ui.view.options, HAND_SCALE);
  ui.travel(`drawn.${latest.seat}.${ui.view.stockSize}`, back, "stock", frame);
}

function drawEffect(ui: Ui, pending: Pending): void {
  const { title, value, note } = plateOf(ui.text, ui.view, pending);
  const isThreat = pending.kind === "attack" || pending.kind === "wait";
  ui.piece(slab(isThreat ? "threat" : "wish", EFFECT, BOARD_TOP / 2, isThreat ? THREAT : WISH, BOARD_TOP));
  ui.label(EFFECT_TITLE, title, 0.95, PAPER);
  ui.label(EFFECT_NOTE, note, 0.85, PAPER);
  if (isThreat) {
    ui.label(EFFECT_VALUE, value, 1.4, GOLD);
    return;
  }
  const appearance = wishAppearance(pending.kind === "suit" ? pending.suit : pending.rank);
  ui.piece(
    lying("wished", appearance, EFFECT_VALUE, { name: value, tooltip: title }, undefined, 1.5 * BOARD_TOP),
  );
}

export function drawPiles(ui: Ui): void {
  const { pending } = ui.view;
  ui.step(() => drawPile(ui), PART_COST);
  ui.step(() => drawStock(ui), PART_COST);
  ui.step(() => drawDrawn(ui));
  if (pending !== undefined) ui.step(() => drawEffect(ui, pending), PART_COST);
}
