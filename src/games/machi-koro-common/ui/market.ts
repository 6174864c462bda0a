// The decks and the piles. A card that the roller can buy is lit, and is itself the button.
import {
  drawStack,
  firstFitting,
  inside,
  LIGHT,
  type LobbyUi,
  loose,
  lying,
  PAPER,
  rgb,
  type Ui,
} from "tablewright";
import type { Pile } from "../rules/piles";
import { drawClick } from "./buttons";
import type { Edition, TownTable } from "./edition";
import { layoutOf } from "./layout";
import { lineOf, type Stall } from "./stalls";

const WARNING = rgb(0xffb066);
const COUNT_SIZE = 0.92;
/** How thick a card is in a pile, and in a deck, which has far more of them. */
const THICKNESS = { pile: 0.08, deck: 0.005 };
/** A button or a label lies this far above the foot of its card. */
const OVER_CARD = 0.14;
/** TTS lets nobody pick a card up through a button, so this share of a card is left free at the top. */
const HANDLE = 0.17;
const PILE_COST = 2300;

/** Draws the cards under the top one, and returns their height. */
function drawEdges<T extends TownTable>(
  ui: LobbyUi<T>,
  key: string,
  { card }: Stall,
  cards: number,
  thickness: number,
): number {
  return drawStack(ui, `edges.${key}`, card, Math.max(0, cards - 1) * thickness, 0);
}

export function drawDeck<T extends TownTable>(
  edition: Edition<T>,
  ui: LobbyUi<T>,
  deck: string,
  size: number,
  stall: Stall,
): void {
  const height = drawEdges(ui, deck, stall, size, THICKNESS.deck);
  // The piles' counts are short, so this one can reach a little past its own stall.
  const box = { ...stall.count, width: stall.count.width + 0.4 };
  const count = firstFitting(box, COUNT_SIZE, ui.text.deckCount({ count: size }), `${size}`);
  ui.label(box, count, COUNT_SIZE, PAPER, height + OVER_CARD);
  if (size === 0) return;
  const [appearance, named] = edition.deckOf(ui, deck, stall.card);
  ui.piece(lying(`deck.${deck}`, appearance, stall.card, named, undefined, height));
}

function drawPile<T extends TownTable>(
  edition: Edition<T>,
  ui: Ui<T>,
  pile: Pile,
  stall: Stall,
  deck: string,
): void {
  const { appearance, named, caption, click, warns = false } = edition.offerOf(ui, pile, stall.card);
  const height = drawEdges(ui, pile.card, stall, pile.count, THICKNESS.pile);
  ui.label(stall.count, caption, COUNT_SIZE, warns ? WARNING : PAPER, height + OVER_CARD);
  const border = click === undefined ? undefined : warns ? WARNING : LIGHT.usable;
  const piece = loose(lying(`market.${pile.card}`, appearance, stall.card, named, border, height));
  piece.from = `deck.${deck}`;
  ui.piece(piece);
  if (click === undefined) return;
  const { width, depth } = stall.card;
  drawClick(
    ui,
    click,
    inside(stall.card, 0, HANDLE * depth, width, (1 - HANDLE) * depth),
    named,
    height + OVER_CARD,
  );
}

/** Each line of stalls is an area of its own, so a purchase rebuilds the buttons of only one line. */
export function drawMarketLine<T extends TownTable>(edition: Edition<T>, ui: Ui<T>, number: number): void {
  const { turn, rows } = ui.view;
  const line = turn.phase === "over" ? undefined : lineOf(layoutOf(ui).market, rows, number);
  if (line === undefined) return;
  const { row, deck, piles, stallOf } = line;
  const { id } = row;
  if (deck !== undefined && id !== "basic")
    ui.step(() => drawDeck(edition, ui, id, row.deckSize, deck), PILE_COST);
  ui.eachCosting(PILE_COST, piles, (pile, index) => {
    if (pile.count > 0) drawPile(edition, ui, pile, stallOf(index), id);
  });
}
