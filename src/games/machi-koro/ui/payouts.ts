// The strip on each board that shows what every total would gain or cost its player, and the dice's averages.
import {
  at,
  BOARD_TOP,
  type Box,
  firstFitting,
  GOLD,
  INK,
  MIST,
  range,
  recent,
  rgb,
  type Rgba,
  slab,
} from "tablewright";
import { MAX_TOTAL } from "../rules/cards";
import { hasBuilt, rollerOf } from "../rules/city";
import { type Payout, payoutsOn } from "../rules/forecast";
import { odds } from "../rules/odds";
import { MAX_PLAYERS, type View } from "../rules/state";
import { cellOfTotal, ON_BOARD } from "./board-layout";
import { boardAt, buttonBox, layoutOf } from "./layout";
import { changeOf, HIGHEST_ROLL } from "./recap";
import { holdingsOf, residentAt } from "./resident";
import type { PublicView, Ui } from "./types";

const GAIN = rgb(0x11702c);
const LOSS = rgb(0xc01f17);
/** This colour is for nothing at all, and for a total that the roller's dice cannot make. */
const FAINT = rgb(0x8f8a99);
const TOTALS = range(MAX_TOTAL).map((index) => index + 1);
const NARROW_SIZE = 0.95;
/** Three characters are set smaller, so that neighbours do not run together. */
const LONG_SIZE = 0.765;
const WIDE_SIZE = 1.05;
/** Working out a total costs this much, and more for each stack of cards in the cities. */
const FORECAST_COST = { least: 2100, perStack: 55 };
const CELL_COST = 300;

/** The payouts in one position. Each total is worked out when it is first needed. */
interface Forecast {
  position: string;
  payouts: Partial<Record<number, Payout[]>>;
}

let last: { view: View | undefined; forecast: Forecast } = {
  view: undefined,
  forecast: { position: "", payouts: {} },
};

/** The same object comes back for as long as nothing that decides a payout has changed. */
function forecastOf(view: View): Forecast {
  if (last.view === view) return last.forecast;
  const { turn, options, cities } = view;
  let position = `${turn.roller} ${options.timing} ${options.mallFlowerShop} ${holdingsOf(view).texts.join()}`;
  for (const { coins, landmarks } of cities) position += ` ${coins} ${landmarks.join()}`;
  last = { view, forecast: position === last.forecast.position ? last.forecast : { position, payouts: {} } };
  return last.forecast;
}

/** Works out, a step each, the totals that no other board has needed yet. Returns a seat's payouts for later steps. */
function payoutsFor(ui: Ui, seat: number, totals: readonly number[]): (total: number) => Payout {
  const { payouts } = forecastOf(ui.view);
  const cost = FORECAST_COST.least + FORECAST_COST.perStack * holdingsOf(ui.view).stacks;
  const missing = totals.filter((total) => payouts[total] === undefined);
  ui.eachCosting(cost, missing, (total) => (payouts[total] = payoutsOn(ui.view, total)));
  return (total) => at(payouts[total] ?? [], seat);
}

const cellsOf = recent(2 * MAX_PLAYERS, (row: Box) => TOTALS.map((total) => cellOfTotal(row, total)));

/** A narrow cell has room for three characters. A long gain loses its sign there, and then its question mark. */
function textOf({ coins, isOpen }: Payout, cell: Box): string {
  if (coins === 0) return isOpen ? "?" : "0";
  const signed = coins > 0 ? `+${coins}` : `${coins}`;
  if (!isOpen) return coins < 100 ? signed : `${coins}`;
  return firstFitting(cell, LONG_SIZE, `${signed}?`, `${coins}?`, `${coins}`);
}

function highestTotal(view: View): number {
  const roller = rollerOf(view);
  if (!hasBuilt(roller, "train-station")) return 6;
  return hasBuilt(roller, "harbor") ? MAX_TOTAL : HIGHEST_ROLL;
}

function colorOf({ coins, isOpen }: Payout, isRolled: boolean, canCome: boolean): Rgba {
  if (!isRolled && !canCome) return FAINT;
  if (isOpen || (isRolled && coins === 0)) return INK;
  return coins > 0 ? GAIN : coins < 0 ? LOSS : FAINT;
}

/** Once the roll is accepted, its cell shows what it has really brought. */
function settledOf({ view, recap }: PublicView, seat: number): Payout | undefined {
  const phase = view?.turn.phase;
  if (phase === "roll" || phase === "accept") return undefined;
  return { coins: changeOf(recap, seat), isOpen: phase === "choose" && view?.turn.roller === seat };
}

export function payoutInputs(publicView: PublicView, place: number): unknown[] {
  const { view } = publicView;
  const seat = residentAt(publicView, place)?.seat;
  if (view === undefined || seat === undefined) return [];
  return [
    layoutOf(publicView),
    seat,
    forecastOf(view),
    view.turn.total,
    view.turn.phase === "choose",
    settledOf(publicView, seat)?.coins ?? false,
  ];
}

export function drawPayouts(ui: Ui, place: number): void {
  const seat = residentAt(ui, place)?.seat;
  if (seat === undefined) return;
  const { payouts: row, shape } = boardAt(ui, place);
  const rolled = ui.view.turn.total;
  const [highest, settled] = [highestTotal(ui.view), settledOf(ui, seat)];
  if (rolled > 0) ui.piece(slab(`rolled.${place}`, cellOfTotal(row, rolled), 0.04, GOLD, BOARD_TOP));
  const payoutOn = payoutsFor(ui, seat, TOTALS);
  ui.eachCosting(CELL_COST, cellsOf(row), (cell, index) => {
    const total = index + 1;
    const payout = total === rolled && settled !== undefined ? settled : payoutOn(total);
    const color = colorOf(payout, total === rolled, total <= highest);
    const text = textOf(payout, cell);
    const isLong = payout.coins !== 0 && (payout.isOpen || Math.abs(payout.coins) >= 10);
    ui.label(cell, text, shape === "wide" ? WIDE_SIZE : isLong ? LONG_SIZE : NARROW_SIZE, color, ON_BOARD);
  });
}

/** Writes under 1D and 2D what each would bring the roller on average. */
export function drawAverages(ui: Ui): void {
  const { view } = ui;
  if (view.turn.phase !== "roll") return;
  const means = [0, 0];
  const choices = highestTotal(view) > 6 ? [1, 2] : [1];
  const totals = TOTALS.slice(0, 6 * choices.length);
  const payoutOn = payoutsFor(ui, view.turn.roller, totals);
  ui.eachCosting(CELL_COST, totals, (total) => {
    const { coins } = payoutOn(total);
    for (const dice of choices) means[dice - 1] = at(means, dice - 1) + coins * odds(total, dice);
  });
  ui.each(choices, (dice) => {
    const mean = at(means, dice - 1);
    const tenths = Math.floor(10 * Math.abs(mean) + 0.5);
    const sign = mean < 0 && tenths > 0 ? "-" : "+";
    const text = ui.text.average({ sign, whole: Math.floor(tenths / 10), tenths: tenths % 10 });
    ui.label(buttonBox(layoutOf(ui), dice === 1 ? "oneDieAverage" : "twoDiceAverage"), text, 0.86, MIST);
  });
}
