// The decks and the piles. A card that the roller can buy is lit, and is itself the button.
import { at, drawStack, firstFitting, inside, LIGHT, loose, lying, PAPER, rgb, STYLE } from "tablewright";
import { buyTooltip } from "../messages/buttons";
import { thingsIn } from "../messages/things";
import { CARD } from "../rules/cards";
import { rollerOf } from "../rules/city";
import { isOutOfReach, wouldPay } from "../rules/odds";
import { titleOf } from "../rules/options";
import type { DeckId, Pile } from "../rules/state";
import { cardAppearance } from "./appearances";
import { layoutOf } from "./layout";
import { moveIntent } from "./picks";
import { draftOf } from "./resident";
import { lineOf, type Stall } from "./stalls";
import type { LobbyUi, Ui } from "./types";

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
function drawEdges(ui: LobbyUi, key: string, { card }: Stall, cards: number, thickness: number): number {
  return drawStack(ui, `edges.${key}`, card, Math.max(0, cards - 1) * thickness, 0);
}

export function drawDeck(ui: LobbyUi, deck: DeckId, size: number, stall: Stall): void {
  const height = drawEdges(ui, deck, stall, size, THICKNESS.deck);
  // The piles' counts are short, so this one can reach a little past its own stall.
  const box = { ...stall.count, width: stall.count.width + 0.4 };
  const count = firstFitting(box, COUNT_SIZE, ui.text.deckCount({ count: size }), `${size}`);
  ui.label(box, count, COUNT_SIZE, PAPER, height + OVER_CARD);
  if (size === 0) return;
  const appearance = cardAppearance({ kind: "deck", deck }, stall.card);
  ui.piece(lying(`deck.${deck}`, appearance, stall.card, ui.text.decks[deck], undefined, height));
}

function drawPile(ui: Ui, { card, count }: Pile, stall: Stall, deck: string): void {
  const { view, text } = ui;
  const title = titleOf(card, ui.options);
  const roller = rollerOf(view);
  const canBuy = view.turn.phase === "buy" && draftOf(ui) === undefined;
  const intent = canBuy ? moveIntent(view, { move: "buy", card }) : undefined;
  const isIdle = isOutOfReach(view, CARD[card], roller);
  const height = drawEdges(ui, card, stall, count, THICKNESS.pile);
  const warns = isIdle && intent !== undefined;
  ui.label(
    stall.count,
    warns ? `×${count} ${text.needsTwoDice}` : `×${count}`,
    COUNT_SIZE,
    warns ? WARNING : PAPER,
    height + OVER_CARD,
  );

  const tooltip = thingsIn(text).inMarket(
    card,
    at(ui.names, view.turn.roller),
    wouldPay(view, CARD[card], roller),
    isIdle,
  );
  const border = intent === undefined ? undefined : warns ? WARNING : LIGHT.usable;
  const appearance = cardAppearance({ kind: "market", title }, stall.card);
  const piece = loose(
    lying(`market.${card}`, appearance, stall.card, { name: text.cards[title], tooltip }, border, height),
  );
  piece.from = `deck.${deck}`;
  ui.piece(piece);
  if (intent === undefined) return;
  const { width, depth } = stall.card;
  const box = inside(stall.card, 0, HANDLE * depth, width, (1 - HANDLE) * depth);
  const words = { label: "", tooltip: `${buyTooltip(ui, card)}\n${tooltip}` };
  ui.button(`buy_${card}`, box, words, STYLE.clear, intent, height + OVER_CARD);
}

/** Each line of stalls is an area of its own, so a purchase rebuilds the buttons of only one line. */
export function drawMarketLine(ui: Ui, number: number): void {
  const { turn, rows } = ui.view;
  const line = turn.phase === "over" ? undefined : lineOf(layoutOf(ui).market, rows, number);
  if (line === undefined) return;
  const { row, deck, piles, stallOf } = line;
  const { id } = row;
  if (deck !== undefined && id !== "basic") ui.step(() => drawDeck(ui, id, row.deckSize, deck), PILE_COST);
  ui.eachCosting(PILE_COST, piles, (pile, index) => {
    if (pile.count > 0) drawPile(ui, pile, stallOf(index), id);
  });
}
