// The decks and the piles on the main board.
import {
  at,
  BOARD_TOP,
  type Box,
  CARD_DEPTH,
  CARD_WIDTH,
  inside,
  loose,
  lying,
  PAPER,
  scenery,
  STYLE,
} from "tablewright";
import { buyButton } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { CARD, CARD_IDS, REGULAR_IDS } from "../rules/cards";
import { rollerOf } from "../rules/city";
import { wouldPay } from "../rules/odds";
import { titleOf } from "../rules/options";
import type { DeckId, Pile, RowView } from "../rules/state";
import { BANNER_APPEARANCE, cardAppearance } from "./appearances";
import { MAIN_LAYOUT, OVER_CARDS } from "./layout";
import { moveIntent } from "./picks";
import { draftOf } from "./resident";
import type { LobbyUi, Ui } from "./types";

const GAP = 0.25;
const USUAL_COLUMNS = 5;

/** The market is a grid of stalls, each as large as their number allows. */
interface Grid {
  columns: number;
  lines: number;
}

const USUAL_GRID: Grid = { columns: USUAL_COLUMNS, lines: 3 };

const OPEN_GRID: Grid = { columns: 8, lines: 5 };
export const MARKET_LINES = OPEN_GRID.lines;

/** A card and the count above it. */
interface Stall {
  card: Box;
  count: Box;
  scale: number;
}

function stallAt({ columns, lines }: Grid, line: number, column: number): Stall {
  const { market } = MAIN_LAYOUT;
  const across = market.width / columns;
  const down = market.depth / lines;
  const scale = Math.min((across - GAP) / CARD_WIDTH, (down - GAP) / (CARD_DEPTH * 1.17));
  const width = CARD_WIDTH * scale;
  const depth = CARD_DEPTH * scale;
  const left = column * across + (across - width) / 2;
  const top = (line + 1) * down - depth - GAP / 2;
  const countDepth = Math.min(1.1, down - depth - GAP / 2);
  return {
    count: inside(market, left, top - countDepth, width, countDepth),
    card: inside(market, left, top, width, depth),
    scale,
  };
}

function drawDeck(ui: LobbyUi, deck: DeckId, size: number, { card, count, scale }: Stall): void {
  ui.label(count, ui.text.deckCount({ count: size }), 0.75, PAPER);
  if (size === 0) return;
  ui.piece(lying(`deck.${deck}`, cardAppearance({ kind: "deck", deck }, scale), card, ui.text.decks[deck]));
}

function drawPile(ui: Ui, { card, count }: Pile, stall: Stall): void {
  const { view } = ui;
  const title = titleOf(card, ui.options);
  ui.label(stall.count, `×${count}`, 0.75, PAPER);
  const appearance = cardAppearance({ kind: "establishment", title, closed: false }, stall.scale);
  const pays = wouldPay(view, CARD[card], rollerOf(view));
  const tooltip = thingsIn(ui.text).inMarket(card, at(ui.names, view.turn.roller), pays);
  ui.piece(loose(lying(`market.${card}`, appearance, stall.card, { name: ui.text.cards[title], tooltip })));
  if (view.turn.phase !== "buy" || draftOf(ui) !== undefined) return;
  const intent = moveIntent(view, { move: "buy", card });
  if (intent === undefined) return;
  // The button covers the ribbon, so that the numbers, the picture, the rule and the price all stay in sight.
  const { width, depth } = stall.card;
  const box = inside(stall.card, width * 0.12, depth * 0.52, width * 0.76, depth * 0.175);
  ui.button(`buy_${card}`, box, buyButton(ui, card), STYLE.main, intent, OVER_CARDS);
}

/** A market with three rows gives each its own line. A market with one row wraps it over several lines. */
function gridFor(rows: readonly RowView[]): Grid {
  if (rows.length === 1)
    return at(rows, 0).piles.length > USUAL_COLUMNS * USUAL_GRID.lines ? OPEN_GRID : USUAL_GRID;
  let columns = USUAL_COLUMNS;
  for (const { piles } of rows) {
    piles.forEach(({ count }, index) => {
      if (count > 0) columns = Math.max(columns, index + 2);
    });
  }
  return { columns, lines: rows.length };
}

function drawLobby(ui: LobbyUi): void {
  const majors = (CARD_IDS.length - REGULAR_IDS.length) * Math.max(1, ui.seats.length);
  drawDeck(ui, "main", REGULAR_IDS.length, stallAt(USUAL_GRID, 0.45, 0));
  drawDeck(ui, "major", majors, stallAt(USUAL_GRID, 1.5, 0));
  ui.piece(scenery("banner", BANNER_APPEARANCE, MAIN_LAYOUT.banner, BOARD_TOP));
}

/** Each line of stalls is an area of its own, so a purchase rebuilds the buttons of only one line. */
export function drawMarketLine(ui: LobbyUi, line: number): void {
  if (ui.view === undefined && line === 0) drawLobby(ui);
  if (!ui.isInPlay() || ui.view.turn.phase === "over") return;
  const { view } = ui;

  const wraps = view.rows.length === 1;
  const row = view.rows[wraps ? 0 : line];
  if (row === undefined) return;
  const grid = gridFor(view.rows);
  const first = row.id === "basic" ? 0 : 1;
  const skipped = wraps ? line * (grid.columns - first) : 0;
  if (row.id !== "basic" && skipped === 0) drawDeck(ui, row.id, row.deckSize, stallAt(grid, line, 0));
  ui.each(row.piles.slice(skipped, skipped + grid.columns - first), (pile, index) => {
    if (pile.count > 0) drawPile(ui, pile, stallAt(grid, line, first + index));
  });
}
