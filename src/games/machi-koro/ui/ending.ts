// The final ranking, each player's best cards and a chart of the rolls replace the market when the game ends.
import {
  at,
  BOARD_TOP,
  type Box,
  extentOf,
  GOLD,
  inside,
  MIST,
  most,
  PAPER,
  range,
  rgb,
  type Rgba,
  rowIn,
  slab,
} from "tablewright";
import { nameOf } from "../messages";
import { ranking } from "../rules";
import { CARD_IDS, type CardId } from "../rules/cards";
import { noCards } from "../rules/city";
import { landmarksWorth } from "../rules/landmarks";
import { odds } from "../rules/odds";
import type { Counts } from "../rules/state";
import { MAIN_LAYOUT } from "./layout";
import { HIGHEST_ROLL, type Recap } from "./recap";
import type { PublicView, Ui } from "./types";

const AREA = inside(MAIN_LAYOUT.market, 0.1, 0.25, 22.6, 22.45);
const BEST_CARDS = 3;
/** A line wider than this would be too small to read, so it then names one card fewer. */
const MOST_COLUMNS = 72;
const ROW_DEPTH = 2.15;
const CHART = inside(AREA, 0.8, 14.6, 21, 6.4);
const THIN = 0.04;
const HEAVY_STEP = 6000;

function lay(ui: Ui, key: string, box: Box, tint: Rgba, layer: number): void {
  ui.piece(slab(`ending.${key}`, box, THIN, tint, BOARD_TOP + layer * THIN));
}

function bestEarners(earned: Counts): { card: CardId; coins: number }[] {
  const top: { card: CardId; coins: number }[] = [];
  for (const card of CARD_IDS) {
    const coins = earned[card];
    let place = top.length;
    while (place > 0 && at(top, place - 1).coins < coins) place -= 1;
    if (coins > 0 && place < BEST_CARDS) top.splice(place, 0, { card, coins });
    if (top.length > BEST_CARDS) top.pop();
  }
  return top;
}

export function endingInputs({ view }: PublicView): unknown[] | undefined {
  return view?.turn.phase === "over" ? undefined : [];
}

/** Draws one seat's standing, and under it the cards that earned that seat the most. */
export function drawRank(ui: Ui, seat: number): void {
  const { view } = ui;
  const city = view.cities[seat];
  if (view.turn.phase !== "over" || city === undefined) return;
  let top = 0;
  const standing = (): void => {
    const places = ranking(view) ?? [];
    const place = at(places, seat);
    top = 0.4 + ROW_DEPTH * rowIn(places, seat);
    const text = ui.text.ending.standing({
      place,
      name: at(ui.seats, seat).name,
      worth: landmarksWorth(city.landmarks),
      coins: city.coins,
    });
    ui.label(inside(AREA, 0.5, top, AREA.width - 1, 1.15), text, 0.85, place === 1 ? GOLD : PAPER);
  };
  const bestCards = (): void => {
    const { ending } = ui.text;
    const earners = bestEarners(ui.recap.earned[seat] ?? noCards()).map(({ card, coins }) =>
      ending.earner({ card: nameOf(card, ui), coins }),
    );
    const listed = (): string => ending.best({ earners: ui.text.join.commas(earners) });
    if (extentOf(listed()).columns > MOST_COLUMNS) earners.pop();
    const text = earners.length === 0 ? ending.noEarner : listed();
    ui.label(inside(AREA, 0.5, top + 1.15, AREA.width - 1, 0.85), text, 0.62, MIST);
  };
  ui.step(standing, HEAVY_STEP);
  ui.step(bestCards, HEAVY_STEP);
}

function expectedCounts({ oneDie, twoDice }: Recap): number[] {
  return range(HIGHEST_ROLL).map((index) => oneDie * odds(index + 1, 1) + twoDice * odds(index + 1, 2));
}

export function drawChart(ui: Ui): void {
  if (ui.view.turn.phase !== "over") return;
  const { totals } = ui.recap;
  const expected = expectedCounts(ui.recap);
  const unit = CHART.depth / most(totals.concat(expected, [1]));
  const pitch = CHART.width / HIGHEST_ROLL;
  lay(ui, "ground", AREA, rgb(0x1b2740), 0);
  ui.label(inside(AREA, 0.5, 11.6, AREA.width - 1, 1.15), ui.text.ending.chartTitle, 0.85, GOLD);
  ui.label(inside(AREA, 0.5, 12.75, AREA.width - 1, 0.85), ui.text.ending.chartKey, 0.62, MIST);

  ui.each(totals, (count, index) => {
    const left = index * pitch;
    const barTop = CHART.depth - count * unit;
    const markTop = CHART.depth - at(expected, index) * unit;
    if (count > 0)
      lay(ui, `bar${index}`, inside(CHART, left + 0.3, barTop, pitch - 0.6, count * unit), rgb(0x4fa3e8), 1);
    lay(ui, `odds${index}`, inside(CHART, left + 0.1, markTop - 0.07, pitch - 0.2, 0.14), GOLD, 2);
    ui.label(inside(CHART, left, Math.min(barTop, markTop) - 0.9, pitch, 0.8), `${count}`, 0.6, PAPER);
    ui.label(inside(CHART, left, CHART.depth + 0.15, pitch, 1.05), `${index + 1}`, 0.8, GOLD);
  });
}
