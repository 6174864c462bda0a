// The final ranking, each player's best cards and a chart of the rolls replace the market when the game ends.
import {
  at,
  type Box,
  firstFitting,
  GOLD,
  inside,
  MIST,
  most,
  PAPER,
  type PublicView,
  range,
  rgb,
  type Rgba,
  rowIn,
  slab,
  type Ui,
} from "tablewright";
import type { CardId, Counts } from "../data/types";
import { odds } from "../rules/odds";
import type { Edition, TownTable } from "./edition";
import { layoutOf } from "./layout";
import { HIGHEST_ROLL, type Recap } from "./recap";

const BEST_CARDS = 3;
const ROW_DEPTH = 2.55;
const NAME_SIZE = 0.95;
const SMALL_SIZE = 0.88;
/** The chart lies under the rows of the most players, and its bars stand this far from its lower edge. */
const CHART_TOP = 13.1;
const CHART_FOOT = 1.7;
const GROUND = 0.1;
const BAR_HEIGHT = 0.1;
const HEAVY_STEP = 8000;

function lineAt(panel: Box, top: number): Box {
  return inside(panel, 0.2, top, panel.width - 0.4, 1.25);
}

function layBar<T extends TownTable>(ui: Ui<T>, key: string, box: Box, height: number, tint: Rgba): void {
  ui.piece(slab(`ending.${key}`, box, height, tint, GROUND));
}

function bestEarners(cardIds: readonly CardId[], earned: Counts): { card: CardId; coins: number }[] {
  const top: { card: CardId; coins: number }[] = [];
  for (const card of cardIds) {
    const coins = earned[card];
    let place = top.length;
    while (place > 0 && at(top, place - 1).coins < coins) place -= 1;
    if (coins > 0 && place < BEST_CARDS) top.splice(place, 0, { card, coins });
    if (top.length > BEST_CARDS) top.pop();
  }
  return top;
}

export function endingInputs<T extends TownTable>({ view }: PublicView<T>): unknown[] | undefined {
  return view?.turn.phase === "over" ? undefined : [];
}

/** Draws one seat's standing, and under it the cards that earned that seat the most. */
export function drawRank<T extends TownTable>(edition: Edition<T>, ui: Ui<T>, seat: number): void {
  const { view } = ui;
  const city = view.cities[seat];
  if (view.turn.phase !== "over" || city === undefined) return;
  const { ending, join } = ui.text;
  const panel = layoutOf(ui).market;
  const pitch = Math.min(1.4 * ROW_DEPTH, (CHART_TOP - 0.3) / view.cities.length);
  let top = 0;
  const standing = (): void => {
    const places = edition.ranking(view) ?? [];
    const place = at(places, seat);
    top = 0.3 + pitch * rowIn(places, seat);
    const box = lineAt(panel, top);
    const short = ending.shortStanding({
      place,
      name: at(ui.names, seat),
      built: city.landmarks.length,
      coins: city.coins,
    });
    const text = firstFitting(box, NAME_SIZE, edition.standingOf?.(ui, seat, place) ?? short, short);
    ui.label(box, text, NAME_SIZE, place === 1 ? GOLD : PAPER);
  };
  const bestCards = (): void => {
    const earned = ui.recap.earned[seat];
    const earners = (earned === undefined ? [] : bestEarners(edition.cardIds, earned)).map(
      ({ card, coins }) => ending.earner({ card: edition.nameOf(card, ui), coins }),
    );
    const box = lineAt(panel, top + 1.25);
    const best = (count: number): string => ending.best({ earners: join.commas(earners.slice(0, count)) });
    const text =
      earners.length === 0
        ? ending.noEarner
        : firstFitting(box, SMALL_SIZE, best(BEST_CARDS), best(2), best(1));
    ui.label(box, text, SMALL_SIZE, MIST);
  };
  ui.step(standing, HEAVY_STEP);
  ui.step(bestCards, HEAVY_STEP);
}

function expectedCounts({ oneDie, twoDice }: Recap): number[] {
  return range(HIGHEST_ROLL).map((index) => oneDie * odds(index + 1, 1) + twoDice * odds(index + 1, 2));
}

export function drawChart<T extends TownTable>(ui: Ui<T>): void {
  if (ui.view.turn.phase !== "over") return;
  const { totals } = ui.recap;
  const expected = expectedCounts(ui.recap);
  const panel = layoutOf(ui).market;
  const barsTop = CHART_TOP + 3.8;
  const chart = inside(panel, 0.8, barsTop, panel.width - 1.6, panel.depth - barsTop - CHART_FOOT);
  const unit = chart.depth / most(totals.concat(expected, [1]));
  const pitch = chart.width / HIGHEST_ROLL;
  ui.piece(slab("ending", panel, GROUND, rgb(0x1b2740), 0));
  ui.label(lineAt(panel, CHART_TOP), ui.text.ending.chartTitle, NAME_SIZE, GOLD);
  ui.label(lineAt(panel, CHART_TOP + 1.25), ui.text.ending.chartKey, 0.78, MIST);

  ui.eachCosting(2000, totals, (count, index) => {
    const left = index * pitch;
    const barTop = chart.depth - count * unit;
    const markTop = chart.depth - at(expected, index) * unit;
    if (count > 0)
      layBar(
        ui,
        `bar${index}`,
        inside(chart, left + 0.3, barTop, pitch - 0.6, count * unit),
        BAR_HEIGHT,
        rgb(0x4fa3e8),
      );
    layBar(
      ui,
      `odds${index}`,
      inside(chart, left + 0.1, markTop - 0.07, pitch - 0.2, 0.14),
      BAR_HEIGHT + 0.05,
      GOLD,
    );
    ui.label(inside(chart, left, Math.min(barTop, markTop) - 1.15, pitch, 1.05), `${count}`, 0.78, PAPER);
    ui.label(inside(chart, left, chart.depth + 0.15, pitch, 1.1), `${index + 1}`, 0.82, GOLD);
  });
}
