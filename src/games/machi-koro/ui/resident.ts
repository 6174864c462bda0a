import { at, type Seat, type SeatInfo, spend } from "tablewright";
import { CARD_IDS } from "../rules/cards";
import { newCity } from "../rules/city";
import type { City, View } from "../rules/state";
import type { Arrangement, Draft, PublicView } from "./types";

/** The player at a board. */
export interface Resident {
  seat: Seat;
  info: SeatInfo;
  city: City;
  arrangement: Arrangement | undefined;
}

/** A player gets the starting city on joining, before there is a game. */
let startingCity: City | undefined;
const CITY_COST = 1100;

export function residentAt(publicView: PublicView, place: number): Resident | undefined {
  const seat = publicView.seats.findIndex((info) => info.place === place);
  if (seat < 0) return undefined;
  const city =
    publicView.view === undefined
      ? { ...(startingCity ??= newCity()), coins: publicView.options.startingCoins }
      : at(publicView.view.cities, seat);
  return { seat, info: at(publicView.seats, seat), city, arrangement: publicView.arrangements[seat] };
}

export interface Holdings {
  /** Each city's cards as one text, which tells cheaply whether they have changed. */
  texts: readonly string[];
  /** How many stacks of cards all cities have together. */
  stacks: number;
}

let last: { view: View; holdings: Holdings } | undefined;

/** A redraw has one view, so this is worked out once for all its areas. */
export function holdingsOf(view: View): Holdings {
  if (last?.view === view) return last.holdings;
  spend(CITY_COST * view.cities.length);
  let stacks = 0;
  const texts = view.cities.map(({ cards, closed, invested }) => {
    let owned = `${invested}`;
    for (const card of CARD_IDS) {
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

/** The roller's unfinished choice. */
export function draftOf({ view, drafts }: Pick<PublicView, "view" | "drafts">): Draft | undefined {
  return view === undefined ? undefined : drafts[view.turn.roller];
}
