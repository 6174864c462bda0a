import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { SeatInfo } from "../../../table/scene";
import { newCity } from "../rules/city";
import type { City } from "../rules/types";
import type { Arrangement, Draft, Stage } from "./types";

/** The player at a board. */
export interface Resident {
  seat: Seat;
  info: SeatInfo;
  city: City;
  arrangement: Arrangement | undefined;
}

/** A player gets the starting city on joining, before there is a game. */
const STARTING_CITY = newCity();

export function residentAt(stage: Stage, place: number): Resident | undefined {
  const seat = stage.seats.findIndex((info) => info.place === place);
  if (seat < 0) return undefined;
  const city =
    stage.view === undefined
      ? { ...STARTING_CITY, coins: stage.options.startingCoins }
      : at(stage.view.cities, seat);
  return { seat, info: at(stage.seats, seat), city, arrangement: stage.arrangements[seat] };
}

/** The roller's unfinished choice. */
export function draftOf({ view, drafts }: Pick<Stage, "view" | "drafts">): Draft | undefined {
  return view === undefined ? undefined : drafts[view.turn.roller];
}
