// One slot beside the map: an open offer with a row for each party, or how the last one there ended.
import {
  at,
  BOARD_TOP,
  type Box,
  type ButtonStyle,
  type ButtonWords,
  GOLD,
  inside,
  MIST,
  rgb,
  type Rgba,
  type Seat,
  type SeatNames,
  seatNamesOf,
  shortName,
  slab,
  STYLE,
  tintOf,
} from "tablewright";
import { change } from "../messages/money";
import { deal } from "../messages/things";
import { getting, giving, givingAndGetting } from "../messages/trade";
import type { Move } from "../rules";
import { offerWith, partiesTo, type Terms, termsOf } from "../rules/offers";
import type { Offer } from "../rules/state";
import { counterTo } from "./composing";
import { offerSlot } from "./layout";
import type { Intent, PublicView, Ui } from "./types";

const TITLE_DEPTH = 0.75;
const NAME_WIDTH = 3.9;
const TERMS_WIDTH = 9.1;
const BUTTON_PITCH = 2.3;
const GROUND = rgb(0x45304f);
const GAIN = rgb(0x8ee69a);
const LOSS = rgb(0xff9d94);
const TERMS_COST = 6000;
const ROW_COST = 2500;
/** The columns allowed for what a party gives or gets, on a line of its own and on a shared line. */
const AMPLE_ROOM = 36;
const TIGHT_ROOM = 20;

export function slotInputs(publicView: PublicView, index: number): unknown[] {
  const { view, recap } = publicView;
  const slot = recap.slots[index];
  if (view?.phase !== "trade") return [];
  if (slot === undefined) return index === 0 ? [true] : [];
  const offer = offerWith(view, slot.offer);
  return offer === undefined ? [seatNamesOf(publicView), slot] : [seatNamesOf(publicView), offer, view.board];
}

interface Row {
  box: Box;
  seat: Seat;
  roomy: boolean;
}

function drawTerms(ui: Ui, seatNames: SeatNames, { box, seat, roomy }: Row, terms: Terms): void {
  const { board } = ui.view;
  const { gives, gets, income } = terms;
  const depth = roomy ? box.depth / 2 : box.depth;
  const write = (isName: boolean, line: number, text: string, color: Rgba): void => {
    const width = isName ? NAME_WIDTH : TERMS_WIDTH;
    ui.label(inside(box, isName ? 0 : NAME_WIDTH, line * depth, width, depth), text, 0.56, color);
  };
  const [name, tint] = [shortName(seatNames, seat), tintOf(seatNames, seat)];
  const { offer } = ui.text;
  const first = roomy
    ? giving(ui.text, gives, board, AMPLE_ROOM)
    : givingAndGetting(ui.text, terms, board, TIGHT_ROOM, AMPLE_ROOM);
  write(true, 0, roomy || income === 0 ? name : offer.party({ name, change: change(ui.text, income) }), tint);
  write(false, 0, first, tint);
  if (!roomy) return;
  if (income === 0) write(true, 1, offer.sameIncome, MIST);
  else write(true, 1, offer.income({ change: change(ui.text, income) }), income > 0 ? GAIN : LOSS);
  write(false, 1, getting(ui.text, gets, board, AMPLE_ROOM), tint);
}

/** Each button names its offer, so it can never answer another. */
function drawAnswers(ui: Ui, offer: Offer, { box, seat }: Row, whole: string): void {
  const { offer: texts } = ui.text;
  const { id, proposer, accepted } = offer;
  const margin = box.depth * 0.12;
  const left = NAME_WIDTH + TERMS_WIDTH + 0.1;
  const boxAt = (column: number): Box =>
    inside(box, left + column * BUTTON_PITCH, margin, BUTTON_PITCH - 0.1, box.depth - 2 * margin);
  const add = (column: number, key: string, text: ButtonWords, style: ButtonStyle, intent: Intent): void => {
    ui.button(`${key}_${id}_${seat}`, boxAt(column), text, style, intent).size = 0.5;
  };
  const making = (move: Move): Intent => ({ kind: "move", seat, move });
  const { bot } = at(ui.seats, seat);
  const accept = { label: texts.accept.label, tooltip: whole };
  if (accepted.includes(seat)) ui.label(boxAt(0), texts.accepted, 0.5, GAIN);
  else if (bot) ui.label(boxAt(0), texts.deciding, 0.5, MIST);
  else add(0, "accept", accept, STYLE.go, making({ move: "accept", offer: id }));
  if (bot) return;
  const own = seat === proposer;
  const counter = {
    label: (own ? texts.change : texts.counter).label,
    tooltip: `${texts.copyTooltip}\n${whole}`,
  };
  const cancel = { label: (own ? texts.withdraw : texts.decline).label, tooltip: whole };
  const draft = counterTo(offer, seat);
  add(1, "counter", counter, own ? STYLE.quiet : STYLE.plain, { kind: "step", seat, draft });
  add(2, "cancel", cancel, own ? STYLE.quiet : STYLE.stop, making({ move: "cancel", offer: id }));
}

function drawOffer(ui: Ui, offer: Offer, index: number): void {
  const { board } = ui.view;
  const seatNames = seatNamesOf(ui);
  const { id, proposer, transfers } = offer;
  const box = offerSlot(index);
  ui.piece(slab(`offer.${index}`, box, 0.04, GROUND, BOARD_TOP));
  const title = ui.text.offer.title({ offer: id, name: at(ui.names, proposer) });
  ui.label(inside(box, 0, 0.03, box.width, TITLE_DEPTH), title, 0.56, GOLD);

  let terms: Partial<Record<Seat, Terms>> = {};
  let whole = "";
  ui.step(() => (terms = termsOf(board, transfers)), TERMS_COST);
  ui.step(
    () => (whole = ui.text.offer.whole({ offer: id, deal: deal(ui.text, transfers, ui.names, board) })),
    ROW_COST,
  );
  const parties = [proposer].concat(partiesTo(transfers).filter((seat) => seat !== proposer));
  const depth = (box.depth - TITLE_DEPTH - 0.1) / parties.length;
  // Each party gets two lines where that makes the text larger or shows more of it.
  const roomy = parties.length === 2 || (parties.length === 3 && transfers.length > 3);
  parties.forEach((seat, line) => {
    const row = { box: inside(box, 0, TITLE_DEPTH + 0.05 + line * depth, box.width, depth), seat, roomy };
    const run = (): void => {
      drawTerms(ui, seatNames, row, terms[seat] ?? { gives: [], gets: [], income: 0 });
      drawAnswers(ui, offer, row, whole);
    };
    ui.step(run, 2 * ROW_COST);
  });
}

export function drawSlot(ui: Ui, index: number): void {
  const { view, recap } = ui;
  if (view.phase !== "trade") return;
  const slot = recap.slots[index];
  const box = offerSlot(index);
  const offer = offerWith(view, slot?.offer);
  if (offer !== undefined) {
    drawOffer(ui, offer, index);
  } else if (slot !== undefined && slot.outcome !== "open") {
    const text = ui.text.offer.closed[slot.outcome]({ offer: slot.offer, name: ui.names[slot.by] ?? "" });
    ui.label(box, text, 0.62, slot.outcome === "traded" ? GAIN : MIST);
  } else if (index === 0) {
    ui.text.offer.none.forEach((text, line) =>
      ui.label(inside(box, 0, 0.8 + line * 1.2, box.width, 1.2), text, 0.68, MIST),
    );
  }
}
