// One slot of the market: an open offer, or how the last one there ended.
import {
  at,
  BOARD_TOP,
  type Box,
  type ButtonStyle,
  GOLD,
  inside,
  MIST,
  rgb,
  slab,
  seatNamesOf,
  STYLE,
} from "tablewright";
import { deal } from "../messages/things";
import { offerWith, partiesTo } from "../rules/offers";
import type { Offer } from "../rules/state";
import { drawHeaps } from "./heaps";
import { type Answer, answerBox, offerSlot } from "./layout";
import { SHEETS } from "./recap";
import type { Intent, PublicView, Ui } from "./types";

const OPEN = rgb(0x1c1424);
const CLOSED = rgb(0x3a3044);
const GAIN = rgb(0x8ee69a);
const THICKNESS = 0.04;
const TEXT_SIZE = 0.93;
const WORDS_COST = 5000;

export function slotInputs(publicView: PublicView, index: number): unknown[] {
  const { view, recap } = publicView;
  const slot = recap.slots[index];
  if (view?.phase !== "trade" || slot === undefined) return [];
  const offer = offerWith(view, slot.offer);
  return offer === undefined ? [seatNamesOf(publicView), slot] : [seatNamesOf(publicView), offer, view.board];
}

/** Each button acts for whoever clicks it. It names its offer, so it can never answer another. */
function answering(
  { seats }: Ui,
  { id, proposer, accepted, transfers }: Offer,
  answer: Answer | "read",
): Intent {
  const about = partiesTo(transfers).find((seat) => !accepted.includes(seat) && !at(seats, seat).bot);
  const target = { kind: "offer", offer: id, answer } as const;
  return { kind: "publicClick", target, about: about ?? proposer, prefers: { move: "accept", offer: id } };
}

function drawAnswers(ui: Ui, offer: Offer, sheet: Box, whole: string): void {
  const { offer: texts } = ui.text;
  const { id, accepted, transfers } = offer;
  const add = (answer: Answer, label: string, tooltip: string, style: ButtonStyle): void => {
    const intent = answering(ui, offer, answer);
    ui.button(`${answer}_${id}`, answerBox(sheet, answer), { label, tooltip }, style, intent).size =
      TEXT_SIZE;
  };
  const people = partiesTo(transfers).filter((seat) => !at(ui.seats, seat).bot);
  const isAsked = people.some((seat) => !accepted.includes(seat));
  if (isAsked) add("accept", texts.accept.label, whole, STYLE.go);
  else ui.label(answerBox(sheet, "accept"), texts.deciding, TEXT_SIZE, MIST);
  if (people.length === 0) return;
  const [counter, cancel] = isAsked ? [texts.counter, texts.decline] : [texts.change, texts.withdraw];
  add("counter", counter.label, `${texts.copyTooltip}\n${whole}`, STYLE.plain);
  add("cancel", cancel.label, `${texts.cancelTooltip}\n${whole}`, STYLE.stop);
}

function drawOffer(ui: Ui, offer: Offer, index: number): void {
  const { id, proposer, transfers, accepted } = offer;
  const { text, names } = ui;
  const box = offerSlot(index);
  const heaps = inside(box, 0.1, 0.15, box.width - 0.2, box.depth - 2.45);
  if (index < SHEETS) {
    ui.piece(slab(`offer.${index}`, box, THICKNESS, OPEN, BOARD_TOP));
    ui.label(inside(box, 0, box.depth - 2.2, 1.45, 2.08), `${id}`, id < 100 ? 1.1 : 0.8, GOLD);
    const lift = BOARD_TOP + THICKNESS;
    const tray = {
      key: `heap.${index}`,
      box: heaps,
      lift,
      textSize: TEXT_SIZE,
      thingSize: 1.75,
      isShallow: false,
    };
    drawHeaps(ui, tray, transfers, proposer);
  }
  const drawButtons = (): void => {
    const waiting = partiesTo(transfers).filter((seat) => !accepted.includes(seat));
    const whole = text.join.sentences([
      text.offer.whole({ offer: id, deal: deal(text, transfers, names, ui.view.board) }),
      text.status.waitingFor({ names: waiting.map((seat) => at(names, seat)) }),
    ]);
    const read = answering(ui, offer, "read");
    if (index >= SHEETS) {
      ui.button(`read_${id}`, box, { label: `${id}`, tooltip: whole }, STYLE.main, read);
      return;
    }
    ui.button(`read_${id}`, heaps, { label: "", tooltip: whole }, STYLE.clear, read);
    drawAnswers(ui, offer, box, whole);
  };
  ui.step(drawButtons, 2 * WORDS_COST);
}

export function drawSlot(ui: Ui, index: number): void {
  const slot = ui.recap.slots[index];
  if (ui.view.phase !== "trade" || slot === undefined) return;
  const offer = offerWith(ui.view, slot.offer);
  if (offer !== undefined) drawOffer(ui, offer, index);
  if (slot.outcome === "open" || index >= SHEETS) return;
  const box = offerSlot(index);
  const text = `${ui.text.offer.number(slot)}\n${ui.text.offer.closed[slot.outcome]}`;
  ui.piece(slab(`closed.${index}`, box, THICKNESS, CLOSED, BOARD_TOP));
  ui.label(box, text, 1.1, slot.outcome === "traded" ? GAIN : MIST);
}
