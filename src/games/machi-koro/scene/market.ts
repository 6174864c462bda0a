// The decks and the piles on the main board.
import { at } from "../../../engine/lists";
import type { Box } from "../../../table/scene";
import { button, CARD_DEPTH, CARD_WIDTH, inside, label, PAPER, STYLE } from "../../../table/widgets";
import { CARD_IDS, REGULAR_IDS } from "../rules/cards";
import type { DeckId, Pile, RowView, View } from "../rules/types";
import type { Words } from "../text/en";
import { CARD_LIFT, MAIN_LAYOUT, MARKET_COLUMNS, MARKET_PITCH, MARKET_SCALE, OVER_CARDS } from "./layout";
import { cardLook, titleOf } from "./looks";
import { moveIntent } from "./picks";
import { draftOf } from "./resident";
import type { Drawing, Stage } from "./types";

const PILES_A_LINE = MARKET_COLUMNS - 1;

/** A card and the count above it. */
interface Stall {
  card: Box;
  count: Box;
}

function stallAt(line: number, column: number): Stall {
  const { across, down, count } = MARKET_PITCH;
  const width = CARD_WIDTH * MARKET_SCALE;
  const left = column * across + (across - width) / 2;
  return {
    count: inside(MAIN_LAYOUT.market, left, line * down, width, count),
    card: inside(MAIN_LAYOUT.market, left, line * down + count, width, CARD_DEPTH * MARKET_SCALE),
  };
}

function drawDeck(words: Words, drawing: Drawing, deck: DeckId, size: number, { card, count }: Stall): void {
  drawing.labels.push(label(count, words.deckCount(size), 0.72, PAPER));
  if (size === 0) return;
  const look = cardLook({ kind: "deck", deck }, MARKET_SCALE);
  const { name, tooltip } = words.decks[deck];
  drawing.pieces.push({
    key: `deck.${deck}`,
    look,
    x: card.x,
    z: card.z,
    lift: CARD_LIFT,
    name,
    tooltip,
    grip: "fixed",
  });
}

function drawPile(
  words: Words,
  stage: Stage,
  view: View,
  drawing: Drawing,
  key: string,
  pile: Pile,
  stall: Stall,
): void {
  const { card } = pile;
  const title = titleOf(card, stage.options);
  drawing.labels.push(label(stall.count, words.pileCount(pile.count), 0.72, PAPER));
  drawing.pieces.push({
    key,
    look: cardLook({ kind: "establishment", title, closed: false }, MARKET_SCALE),
    x: stall.card.x,
    z: stall.card.z,
    lift: CARD_LIFT,
    name: words.cards[title],
    tooltip: words.marketTooltip(card),
    grip: "fixed",
  });
  const intent =
    view.turn.phase === "buy" && draftOf(stage) === undefined
      ? moveIntent(view, { move: "buy", card })
      : undefined;
  if (intent === undefined) return;
  // Across the foot of the scene, so that the numbers, the rule and the price all stay in sight.
  const { width, depth } = stall.card;
  const box = inside(stall.card, width * 0.14, depth * 0.5, width * 0.72, depth * 0.21);
  drawing.controls.push(
    button(`buy_${card}`, box, words.buttons.buy(card, stage.options), STYLE.go, intent, OVER_CARDS),
  );
}

function drawRow(words: Words, stage: Stage, view: View, drawing: Drawing, row: RowView, line: number): void {
  if (row.id !== "basic") drawDeck(words, drawing, row.id, row.deckSize, stallAt(line, 0));
  row.piles.forEach((pile, index) => {
    const stall = stallAt(
      line + Math.floor(index / PILES_A_LINE),
      (index % PILES_A_LINE) + (row.id === "basic" ? 0.5 : 1),
    );
    if (pile.count > 0) drawPile(words, stage, view, drawing, `market.${line}.${index}`, pile, stall);
  });
}

export function drawMarket(words: Words, stage: Stage, drawing: Drawing): void {
  const { view } = stage;
  if (view === undefined) {
    const majors = (CARD_IDS.length - REGULAR_IDS.length) * Math.max(1, stage.seats.length);
    drawDeck(words, drawing, "main", REGULAR_IDS.length, stallAt(0, 0));
    drawDeck(words, drawing, "major", majors, stallAt(2, 0));
    return;
  }
  for (let line = 0; line < view.rows.length; line++)
    drawRow(words, stage, view, drawing, at(view.rows, line), line);
}
