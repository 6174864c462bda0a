// What is seen to travel: a coin for each payment, and for a purchase its price and a further copy of a card.
import { at, type Point, type Seat } from "tablewright";
import { CARD, CARD_IDS, type CardId } from "../rules/cards";
import { LANDMARK, type LandmarkId } from "../rules/landmarks";
import { titleOf } from "../rules/options";
import { cardAppearance } from "./appearances";
import { cellOfCard, cityGrid } from "./arrangement";
import { tileIn } from "./board-layout";
import { cityKey } from "./city";
import { BANK_KEY, coinAppearance, coinKey, largestCoin } from "./coins";
import { boardAt, layoutOf } from "./layout";
import { type Deed, rollsIn } from "./recap";
import type { Ui } from "./types";

/** More coins in the air than this could not be followed. */
const MOST_COINS = 6;
const CARD_COST = 4000;

/** A payment from or to the bank has no seat on that side. */
function sendCoin(ui: Ui, key: string, from: Seat | undefined, to: Seat | undefined, coins: number): void {
  const start = from === undefined ? BANK_KEY : coinKey(at(ui.seats, from).place);
  const end: Point = to === undefined ? layoutOf(ui).bank : boardAt(ui, at(ui.seats, to).place).purse;
  ui.travel(key, coinAppearance(largestCoin(coins)), start, end);
}

/** A city's first copy of a card travels by itself, since it is a new piece. */
function sendCopy(ui: Ui, key: string, { seat, thing, from }: Deed): void {
  const card = CARD_IDS.find((id) => id === thing);
  const city = at(ui.view.cities, seat);
  if (card === undefined || city.cards[card] < 2) return;
  const board = boardAt(ui, at(ui.seats, seat).place);
  const cell = cellOfCard(board, cityGrid(board, city, ui.arrangements[seat]), card);
  if (cell === undefined) return;
  const appearance = cardAppearance({ kind: "city", title: titleOf(card, ui.options) }, tileIn(cell));
  ui.travel(
    key,
    appearance,
    from === undefined ? `market.${card}` : cityKey(at(ui.seats, from).place, card),
    cell,
  );
}

function priceOf({ kind, thing }: Deed): number {
  if (kind === "bought") return CARD[thing as CardId].cost;
  return kind === "built" ? LANDMARK[thing as LandmarkId].cost : 0;
}

export function drawTravellers(ui: Ui): void {
  const { payments, round } = ui.recap;
  const roll = rollsIn(ui.recap);
  ui.each(payments.filter(({ coins }) => coins > 0).slice(0, MOST_COINS), ({ from, to, coins }, index) =>
    sendCoin(ui, `paying.${roll}.${index}`, from, to, coins),
  );
  ui.eachCosting(
    CARD_COST,
    round.filter((deed) => deed.roll === roll),
    (deed, index) => {
      const price = priceOf(deed);
      if (price > 0) sendCoin(ui, `price.${roll}`, deed.seat, undefined, price);
      sendCopy(ui, `copy.${roll}.${index}`, deed);
    },
  );
}
