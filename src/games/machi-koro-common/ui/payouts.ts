// The strip on each board that shows what every total would gain or cost its player, and the dice's averages.
import {
  at,
  BOARD_TOP,
  type Box,
  firstFitting,
  GOLD,
  INK,
  MIST,
  type PublicView,
  range,
  recent,
  rgb,
  type Rgba,
  type Seat,
  slab,
  sum,
  type Ui,
} from "tablewright";
import { meanOfBestPair, odds } from "../rules/odds";
import { MAX_PLAYERS } from "../rules/towns";
import { cellOfTotal, ON_BOARD } from "./board-layout";
import type { Edition, Payout, TownTable, TownView } from "./edition";
import { boardAt, buttonBox, type ButtonName, layoutOf } from "./layout";
import { changeOf, HIGHEST_ROLL, type Recap } from "./recap";
import { holdingsOf, seatAt } from "./resident";

const GAIN = rgb(0x11702c);
const LOSS = rgb(0xc01f17);
/** This colour is for nothing at all, and for a total that the roller's dice cannot make. */
const FAINT = rgb(0x8f8a99);
const TOTALS = range(14).map((index) => index + 1);
const NARROW_SIZE = 0.95;
/** Three characters are set smaller, so that neighbours do not run together. */
const LONG_SIZE = 0.765;
const WIDE_SIZE = 1.05;
/** Working out a total costs this much, and more for each stack of cards in the cities. */
const FORECAST_COST = { least: 2100, perStack: 55 };
const CELL_COST = 300;
const AVERAGE_COST = 2500;

/** The payouts in one position. Each total is worked out when it is first needed. */
interface Forecast {
  position: string;
  payouts: Partial<Record<number, Payout[]>>;
}

let last: { view: TownView | undefined; forecast: Forecast } = {
  view: undefined,
  forecast: { position: "", payouts: {} },
};

/** The same object comes back for as long as nothing that decides a payout has changed. */
function forecastOf<T extends TownTable>(edition: Edition<T>, view: T["view"]): Forecast {
  if (last.view === view) return last.forecast;
  const { turn, cities } = view;
  let position = `${turn.roller} ${edition.payoutRules?.(view) ?? ""} ${holdingsOf(edition.cardIds, view).texts.join()}`;
  for (const { coins, landmarks } of cities) position += ` ${coins} ${landmarks.join()}`;
  last = { view, forecast: position === last.forecast.position ? last.forecast : { position, payouts: {} } };
  return last.forecast;
}

/** Works out, a step each, the totals that no other board has needed yet. Returns a seat's payouts for later steps. */
function payoutsFor<T extends TownTable>(
  edition: Edition<T>,
  ui: Ui<T>,
  seat: number,
  totals: readonly number[],
): (total: number) => Payout {
  const { payouts } = forecastOf(edition, ui.view);
  const cost = FORECAST_COST.least + FORECAST_COST.perStack * holdingsOf(edition.cardIds, ui.view).stacks;
  const missing = totals.filter((total) => payouts[total] === undefined);
  ui.eachCosting(cost, missing, (total) => (payouts[total] = edition.payoutsOn(ui.view, total)));
  return (total) => at(payouts[total] ?? [], seat);
}

/** The cells of each strip, by the number of its totals. */
const cellsOf = recent<Box, Partial<Record<number, Box[]>>>(
  2 * MAX_PLAYERS,
  (): Partial<Record<number, Box[]>> => ({}),
);

/** A narrow cell has room for three characters. A long gain loses its sign there, and then its question mark. */
function textOf({ coins, isOpen }: Payout, cell: Box): string {
  if (coins === 0) return isOpen ? "?" : "0";
  const signed = coins > 0 ? `+${coins}` : `${coins}`;
  if (!isOpen) return coins < 100 ? signed : `${coins}`;
  return firstFitting(cell, LONG_SIZE, `${signed}?`, `${coins}?`, `${coins}`);
}

function colorOf({ coins, isOpen }: Payout, isRolled: boolean, canCome: boolean): Rgba {
  if (!isRolled && !canCome) return FAINT;
  if (isOpen || (isRolled && coins === 0)) return INK;
  return coins > 0 ? GAIN : coins < 0 ? LOSS : FAINT;
}

/** Once the roll is accepted, its cell shows what it has really brought. */
function settledOf<T extends TownTable>(
  edition: Edition<T>,
  view: T["view"],
  recap: Recap,
  seat: Seat,
): Payout | undefined {
  const stage = edition.stageOf(view);
  if (stage === "rolling") return undefined;
  return { coins: changeOf(recap, seat), isOpen: stage === "choosing" && view.turn.roller === seat };
}

export function payoutInputs<T extends TownTable>(
  edition: Edition<T>,
  publicView: PublicView<T>,
  place: number,
): unknown[] {
  const { view, recap } = publicView;
  const seat = seatAt(publicView, place);
  if (view === undefined || seat === undefined) return [];
  const settled = settledOf(edition, view, recap, seat);
  return [
    layoutOf(publicView),
    seat,
    forecastOf(edition, view),
    view.turn.total,
    settled?.isOpen === true,
    settled?.coins ?? false,
  ];
}

export function drawPayouts<T extends TownTable>(edition: Edition<T>, ui: Ui<T>, place: number): void {
  const seat = seatAt(ui, place);
  if (seat === undefined) return;
  const { highestTotal } = edition;
  const { payouts: row, shape } = boardAt(ui, place);
  const totals = TOTALS.slice(0, highestTotal);
  const cells = (cellsOf(row)[highestTotal] ??= totals.map((total) => cellOfTotal(row, total, highestTotal)));
  const rolled = ui.view.turn.total;
  const [reach, settled] = [edition.reachOf(ui.view), settledOf(edition, ui.view, ui.recap, seat)];
  if (rolled > 0) ui.piece(slab(`rolled.${place}`, at(cells, rolled - 1), 0.04, GOLD, BOARD_TOP));
  const payoutOn = payoutsFor(edition, ui, seat, totals);
  ui.eachCosting(CELL_COST, cells, (cell, index) => {
    const total = index + 1;
    const payout = total === rolled && settled !== undefined ? settled : payoutOn(total);
    const color = colorOf(payout, total === rolled, total <= reach);
    const text = textOf(payout, cell);
    const isLong = payout.coins !== 0 && (payout.isOpen || Math.abs(payout.coins) >= 10);
    ui.label(cell, text, shape === "wide" ? WIDE_SIZE : isLong ? LONG_SIZE : NARROW_SIZE, color, ON_BOARD);
  });
}

/** Writes beside each button that rolls what it would bring the roller on average. */
export function drawAverages<T extends TownTable>(edition: Edition<T>, ui: Ui<T>): void {
  const { view } = ui;
  if (view.turn.phase !== "roll") return;
  const choices = edition.diceOf(view);
  const totals = TOTALS.slice(0, choices.length > 1 ? HIGHEST_ROLL : 6);
  const payoutOn = payoutsFor(edition, ui, view.turn.roller, totals);
  ui.eachCosting(AVERAGE_COST, choices, (dice) => {
    const worths = [0].concat(
      totals.map((total) => payoutOn(total).means?.[dice - 1] ?? payoutOn(total).coins),
    );
    const mean =
      dice === 3 ? meanOfBestPair(worths) : sum(totals.map((total) => at(worths, total) * odds(total, dice)));
    const tenths = Math.floor(10 * Math.abs(mean) + 0.5);
    const sign = mean < 0 && tenths > 0 ? "-" : "+";
    const text = ui.text.average({ sign, whole: Math.floor(tenths / 10), tenths: tenths % 10 });
    ui.label(buttonBox(layoutOf(ui), `average${dice}` as ButtonName), text, 0.86, MIST);
  });
}
