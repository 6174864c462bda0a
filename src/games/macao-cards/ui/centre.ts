// The mat: whose turn it is, the stock, the pile with the direction round it, the pending effect and the buttons.
import {
  at,
  BOARD_TOP,
  type ButtonWords,
  GOLD,
  intentFor,
  loose,
  lying,
  MIST,
  PAPER,
  rgb,
  scenery,
  slab,
  type Status,
  STYLE,
} from "tablewright";
import { namedTop, plateOf } from "../messages/pieces";
import { prompt } from "../messages/prompts";
import { ACCEPT, CATCH, PASS } from "../rules";
import { threatIn, topOf } from "../rules/playable";
import { MAX_RESHUFFLES, type Pending } from "../rules/state";
import {
  ANTICLOCKWISE,
  cardAppearance,
  CLOCKWISE,
  MAT_APPEARANCE,
  TITLE_APPEARANCE,
  wishAppearance,
} from "./appearances";
import { isCallDue, macaoIntent, mustPass } from "./gestures";
import {
  BUTTONS,
  EFFECT,
  EFFECT_NOTE,
  EFFECT_TITLE,
  EFFECT_VALUE,
  HEADLINE,
  MAT,
  PROMPT,
  REMATCH,
  RESHUFFLES,
  RING_BOX,
  START,
  STOCK,
  STOCK_SCALE,
  STOCK_SIZE,
  TITLE,
  TOP,
  TOP_SCALE,
} from "./layout";
import type { InPlay, LobbyUi, Target, Ui } from "./types";

const THREAT = rgb(0xa32620);
const WISH = rgb(0x27408b);
const PART_COST = 3500;

export function statusOf({ view, text, names, winners }: InPlay): Status {
  const { status } = text;
  if (winners.length === 0)
    return { headline: status.turn({ name: at(names, view.current) }), prompt: prompt(text, view) };
  return {
    headline:
      winners.length === 1
        ? status.won({ name: at(names, at(winners, 0)) })
        : status.shared({ count: winners.length }),
    prompt: view.counts.includes(0) ? status.again : text.join.sentences([status.blocked, status.again]),
  };
}

export function drawMat(ui: LobbyUi): void {
  const { buttons } = ui.text;
  const { view, status } = ui;
  ui.piece(scenery("mat", MAT_APPEARANCE, MAT, 0));
  ui.label(HEADLINE, status.headline, 1.25, GOLD);
  ui.label(PROMPT, status.prompt, 0.78, PAPER);
  if (view !== undefined) return;
  ui.piece(scenery("title", TITLE_APPEARANCE, TITLE, BOARD_TOP));
  ui.button("start", START, buttons.start, STYLE.main, { kind: "start" });
}

function drawEffect(ui: Ui, pending: Pending): void {
  const { title, value, note } = plateOf(ui.text, pending);
  const isThreat = pending.kind === "attack" || pending.kind === "wait";
  ui.piece(slab(isThreat ? "threat" : "wish", EFFECT, BOARD_TOP / 2, isThreat ? THREAT : WISH, BOARD_TOP));
  ui.label(EFFECT_TITLE, title, 0.9, PAPER);
  ui.label(EFFECT_NOTE, note, 0.8, PAPER);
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
  const { view } = ui;
  const { centre } = ui.text;
  const { options, clockwise, stockSize, reshuffles, pending } = view;
  const run = (): void => {
    const top = cardAppearance(topOf(view), options.ruleSet, TOP_SCALE);
    ui.piece(lying("top", top, TOP, namedTop(ui.text, view), undefined, 2 * BOARD_TOP));
    const arrows = clockwise ? CLOCKWISE : ANTICLOCKWISE;
    ui.piece(lying("direction", arrows, RING_BOX, clockwise ? centre.clockwise : centre.anticlockwise));
    if (stockSize > 0) {
      const back = cardAppearance(undefined, options.ruleSet, STOCK_SCALE);
      ui.piece(loose(lying("stock", back, STOCK, centre.stock)));
    }
    ui.label(STOCK_SIZE, centre.stockSize({ count: stockSize }), 0.8, PAPER);
    const reshuffled = reshuffles === 0 ? "" : centre.reshuffles({ count: reshuffles, most: MAX_RESHUFFLES });
    ui.label(RESHUFFLES, reshuffled, 0.6, MIST);
  };
  ui.step(run, PART_COST);
  if (pending !== undefined) ui.step(() => drawEffect(ui, pending), PART_COST);
}

/** The buttons and their highlights depend only on public information, so they reveal nothing about a hand. */
function drawTurnButtons(ui: Ui): void {
  const { view } = ui;
  const { buttons } = ui.text;
  const { current, exposed, options } = view;
  const mover = at(ui.seats, current).bot ? undefined : current;
  const add = (key: keyof typeof BUTTONS, text: ButtonWords, isLit: boolean, target: Target): void => {
    const style = isLit && mover !== undefined ? STYLE.main : STYLE.quiet;
    ui.button(key, BUTTONS[key], text, style, intentFor(mover, target));
  };
  const isFree = exposed !== current;
  const isThreat = threatIn(view) !== undefined;
  const draw = { label: buttons.draw.label, tooltip: buttons.draw[options.ruleSet] };
  add("draw", draw, isFree && !isThreat && !mustPass(view), { kind: "draw" });
  add("play", buttons.play, isFree, { kind: "hand" });
  if (isThreat) add("accept", buttons.accept, isFree, { kind: "move", move: ACCEPT });
  if (mustPass(view)) add("pass", buttons.pass, isFree, { kind: "move", move: PASS });
  const isDue = ui.seats.some(({ bot }, seat) => !bot && isCallDue(view, seat));
  const macaoStyle = isDue ? STYLE.main : STYLE.quiet;
  ui.button("macao", BUTTONS.macao, buttons.macao, macaoStyle, macaoIntent(exposed ?? current));
  if (exposed === undefined || ui.isPaused) return;
  const catching = {
    label: buttons.catch.label,
    tooltip: buttons.catch.tooltip({ name: at(ui.seats, exposed).name, count: options.callPenalty }),
  };
  ui.button("catch", BUTTONS.catch, catching, STYLE.stop, {
    kind: "publicClick",
    target: { kind: "catch", exposed },
    about: exposed,
    prefers: CATCH,
  });
}

export function drawButtons(ui: Ui): void {
  if (ui.view.phase === "over")
    ui.button("rematch", REMATCH, ui.text.table.buttons.rematch, STYLE.main, { kind: "rematch" });
  else ui.step(() => drawTurnButtons(ui), PART_COST);
}
