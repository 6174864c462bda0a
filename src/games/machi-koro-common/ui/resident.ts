// Who sits at a board, and what their city holds.
import { at, type PublicView, type Seat, type SeatInfo, spend } from "tablewright";
import type { CardId } from "../data/types";
import type { Edition, ResidentOf, TownTable, TownView } from "./edition";

const CARD_COST = 28;

export function seatAt({ seats }: { seats: readonly SeatInfo[] }, place: number): Seat | undefined {
  const seat = seats.findIndex((info) => info.place === place);
  return seat < 0 ? undefined : seat;
}

export function residentAt<T extends TownTable>(
  edition: Edition<T>,
  publicView: PublicView<T>,
  place: number,
): ResidentOf<T> | undefined {
  const { view, seats } = publicView;
  const seat = seatAt(publicView, place);
  if (seat === undefined) return undefined;
  const city = view === undefined ? edition.startingCity(publicView.options) : at(view.cities, seat);
  return { seat, info: at(seats, seat), city };
}

export interface Holdings {
  /** Each city's cards as one text, which tells cheaply whether they have changed. */
  texts: readonly string[];
  /** How many stacks of cards all cities have together. */
  stacks: number;
}

let last: { view: TownView; holdings: Holdings } | undefined;

/** A redraw has one view, so this is worked out once for all its areas. */
export function holdingsOf(cardIds: readonly CardId[], view: TownView): Holdings {
  if (last?.view === view) return last.holdings;
  spend(CARD_COST * cardIds.length * view.cities.length);
  let stacks = 0;
  const texts = view.cities.map(({ cards, closed = cards, invested = 0 }) => {
    let owned = `${invested}`;
    for (const card of cardIds) {
      if (cards[card] > 0) {
        owned += `${card}${cards[card]}.${closed[card]}`;
        stacks += 1;
      }
    }
    return owned;
  });
  last = { view, holdings: { texts, stacks } };
  return last.holdings;
}
