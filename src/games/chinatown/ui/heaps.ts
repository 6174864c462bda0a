// A deal as heaps of pictured things: what each party gets, and how that changes their income.
import {
  at,
  type Box,
  firstFitting,
  inside,
  MIST,
  PAPER,
  rgb,
  scenery,
  type Seat,
  seatNamesOf,
  shortName,
  sum,
  tintOf,
} from "tablewright";
import { shortChange, shortMoney } from "../messages/money";
import { lotsIn, partiesTo, type Terms, termsOf } from "../rules/offers";
import type { Transfer } from "../rules/packed";
import { thingAppearance } from "./appearances";
import type { Ui } from "./types";

const GAIN = rgb(0x8ee69a);
const LOSS = rgb(0xff9d94);
const TERMS_COST = 6000;
const HEAP_COST = 3500;
/** More heaps than this would be too narrow to read. */
const MOST_HEAPS = 3;
/** A heap is as wide as this many things at least, to leave room for its heading. */
const LEAST_CELLS = 3;
/** An amount needs the room of this many things. */
const CASH_CELLS = 2.3;
const LINE = 1.32;

export interface Tray {
  /** It begins the key of each piece. */
  key: string;
  box: Box;
  lift: number;
  textSize: number;
  thingSize: number;
  /** A shallow tray has the change in income in each heading, and not under the things. */
  isShallow: boolean;
}

interface Heap {
  box: Box;
  /** There is no seat for the things that have no receiver yet. */
  seat: Seat | undefined;
  things: readonly Transfer[];
  income: number;
}

function cellsOf(things: readonly Transfer[]): number {
  return sum(things.map(({ kind }) => (kind === "cash" ? CASH_CELLS : 1)));
}

function captionOf({ text }: Ui, thing: Transfer): string {
  if (thing.kind === "cash") return shortMoney(text, thing.amount);
  return thing.kind === "lot" ? `${thing.lot}` : text.board.count(thing);
}

/** Returns the things that fit. If some do not, the price still shows, and a cell is left to count the rest. */
function fitting(things: readonly Transfer[], room: number): readonly Transfer[] {
  if (cellsOf(things) <= room) return things;
  const cashFirst = things
    .filter(({ kind }) => kind === "cash")
    .concat(things.filter(({ kind }) => kind !== "cash"));
  let used = 1;
  return cashFirst.filter((thing) => (used += cellsOf([thing])) <= room);
}

function drawThings(ui: Ui, tray: Tray, { box, things }: Heap, key: string): void {
  const { textSize, thingSize } = tray;
  const pitch = thingSize + 0.1;
  const shown = fitting(things, box.width / pitch);
  const more = things.length - shown.length;
  const line = LINE * textSize;
  let left = (box.width - pitch * (cellsOf(shown) + Math.min(1, more))) / 2;
  shown.forEach((thing, index) => {
    const width = pitch * cellsOf([thing]);
    const appearance = thingAppearance(thing, ui.view.board, thingSize);
    ui.piece(scenery(`${key}.${index}`, appearance, inside(box, left, line, width, thingSize), tray.lift));
    ui.label(inside(box, left, line + thingSize, width, line), captionOf(ui, thing), textSize, PAPER);
    left += width;
  });
  if (more > 0) ui.label(inside(box, left - 0.2, line, pitch + 0.5, thingSize), `+${more}`, textSize, PAPER);
  if (things.length === 0)
    ui.label(inside(box, 0, line, box.width, thingSize), ui.text.offer.nothing, textSize, MIST);
}

function drawWords(ui: Ui, { textSize, isShallow }: Tray, { box, seat, income }: Heap): void {
  const { offer, composer } = ui.text;
  const line = LINE * textSize;
  const heading = inside(box, 0, 0, box.width, line);
  if (seat === undefined) {
    ui.label(heading, firstFitting(heading, textSize, composer.toWhom, "?"), textSize, PAPER);
    return;
  }
  const seatNames = seatNamesOf(ui);
  const name = shortName(seatNames, seat, Math.floor(box.width / (0.6 * textSize)));
  const change = shortChange(ui.text, income);
  const gets = offer.gets({ name });
  const withIncome = isShallow && income !== 0 ? [`${gets} (${change})`, `${name} ${change}`] : [];
  ui.label(
    heading,
    firstFitting(heading, textSize, withIncome[0] ?? gets, withIncome[1] ?? gets, name),
    textSize,
    tintOf(seatNames, seat),
  );
  if (isShallow) return;
  const foot = inside(box, 0, box.depth - line, box.width, line);
  const color = income === 0 ? MIST : income > 0 ? GAIN : LOSS;
  ui.label(foot, firstFitting(foot, textSize, offer.income({ change }), change), textSize, color);
}

function heapsOf(
  box: Box,
  transfers: readonly Transfer[],
  parties: readonly Seat[],
  terms: Partial<Record<Seat, Terms>>,
): Heap[] {
  const heaps = parties.map((seat): Heap => {
    const things = transfers.filter(({ from, to }) => to === seat && from !== to);
    return { box, seat, things, income: terms[seat]?.income ?? 0 };
  });
  const unsent = transfers.filter(({ from, to }) => from === to);
  if (unsent.length > 0) heaps.push({ box, seat: undefined, things: unsent, income: 0 });
  // Of two heaps, the fuller is a little wider.
  const shares = heaps.map(({ things }) =>
    heaps.length > 2 ? 1 : Math.min(LEAST_CELLS + 2, Math.max(LEAST_CELLS + 0.5, cellsOf(things))),
  );
  const unit = box.width / sum(shares);
  return heaps.map((heap, index) => ({
    ...heap,
    box: inside(box, unit * sum(shares.slice(0, index)), 0, unit * at(shares, index), box.depth),
  }));
}

/** `first` is the party whose heap is on the left. */
export function drawHeaps(ui: Ui, tray: Tray, transfers: readonly Transfer[], first: Seat): void {
  const parties = [first].concat(partiesTo(transfers).filter((seat) => seat !== first));
  if (parties.length > MOST_HEAPS) {
    ui.label(tray.box, ui.text.offer.among({ players: parties.length }), tray.textSize, PAPER);
    return;
  }
  // Only a lot with a shop changes anyone's income, which is the costly part.
  const hasShops = lotsIn(transfers).some((lot) => ui.view.board.shops[lot] !== undefined);
  let heaps: Heap[] = [];
  ui.step(
    () => (heaps = heapsOf(tray.box, transfers, parties, termsOf(ui.view.board, transfers))),
    hasShops ? 2 * TERMS_COST : TERMS_COST / 2,
  );
  for (const index of [0, 1, 2, 3]) {
    const run = (): void => {
      const heap = heaps[index];
      if (heap === undefined) return;
      drawWords(ui, tray, heap);
      drawThings(ui, tray, heap, `${tray.key}.${index}`);
    };
    if (index <= parties.length) ui.step(run, 2 * HEAP_COST);
  }
}
