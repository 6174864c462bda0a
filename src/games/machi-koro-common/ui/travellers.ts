// What is seen to travel: a coin for each payment, and for a purchase its price and a further copy of a card.
import { at, type Point, type Seat, type Ui } from "tablewright";
import { tileIn } from "./board-layout";
import { cityKey } from "./city";
import { cellOfCard, cityGrid } from "./city-grid";
import { BANK_KEY, coinAppearance, coinKey, largestCoin } from "./coins";
import type { Edition, TownTable } from "./edition";
import { boardAt, layoutOf } from "./layout";
import { type Deed, rollsIn } from "./recap";

/** More coins in the air than this could not be followed. */
const MOST_COINS = 6;
const CARD_COST = 4000;

/** A payment from or to the bank has no seat on that side. */
function sendCoin<T extends TownTable>(
  ui: Ui<T>,
  key: string,
  from: Seat | undefined,
  to: Seat | undefined,
  coins: number,
): void {
  const start = from === undefined ? BANK_KEY : coinKey(at(ui.seats, from).place);
  const end: Point = to === undefined ? layoutOf(ui).bank : boardAt(ui, at(ui.seats, to).place).purse;
  ui.travel(key, coinAppearance(largestCoin(coins)), start, end);
}

/** A city's first copy of a card travels by itself, since it is a new piece. */
function sendCopy<T extends TownTable>(
  edition: Edition<T>,
  ui: Ui<T>,
  key: string,
  { seat, thing, from }: Deed,
): void {
  const card = edition.cardIds.find((id) => id === thing);
  const city = at(ui.view.cities, seat);
  if (card === undefined || city.cards[card] < 2) return;
  const board = boardAt(ui, at(ui.seats, seat).place);
  const cell = cellOfCard(board, cityGrid(edition.cardIds, board, city, ui.arrangements[seat]?.cells), card);
  if (cell === undefined) return;
  const appearance = edition.cityAppearance(card, ui.options, tileIn(cell));
  ui.travel(
    key,
    appearance,
    from === undefined ? `market.${card}` : cityKey(at(ui.seats, from).place, card),
    cell,
  );
}

export function drawTravellers<T extends TownTable>(edition: Edition<T>, ui: Ui<T>): void {
  const { payments, round } = ui.recap;
  const roll = rollsIn(ui.recap);
  ui.each(payments.filter(({ coins }) => coins > 0).slice(0, MOST_COINS), ({ from, to, coins }, index) =>
    sendCoin(ui, `paying.${roll}.${index}`, from, to, coins),
  );
  // Before the first roll there can be many purchases. Only the last travels, and its buyer's coins tell it apart.
  const deeds = roll === 0 ? round.slice(-1) : round.filter((deed) => deed.roll === roll);
  ui.eachCosting(CARD_COST, deeds, (deed, index) => {
    const occasion = roll === 0 ? `0.${deed.seat}.${at(ui.view.cities, deed.seat).coins}` : `${roll}`;
    if (deed.price > 0) sendCoin(ui, `price.${occasion}`, deed.seat, undefined, deed.price);
    sendCopy(edition, ui, `copy.${occasion}.${index}`, deed);
  });
}
