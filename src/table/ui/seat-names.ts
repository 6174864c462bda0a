// The seats' names and places. The object is reused until they change, so an area can use it as an input.
import { at } from "../../engine/lists";
import type { Seat } from "../../engine/types";
import type { Rgba } from "../../tts/save";
import { OWNER_COLORS } from "./places";
import { cutToColumns } from "./player-text";
import type { SeatInfo } from "./views";

const SHORT_NAME = 12;

export interface SeatNames {
  seats: readonly SeatInfo[];
  names: string[];
  /** The seat at each place. */
  seatAt: Partial<Record<number, Seat>>;
}

let lastSeats: readonly SeatInfo[] = [];
let last: SeatNames = { seats: [], names: [], seatAt: {} };

function isSame(a: SeatInfo, b: SeatInfo | undefined): boolean {
  return a.name === b?.name && a.place === b.place && a.away === b.away && a.level === b.level;
}

export function seatNamesOf({ seats }: { seats: readonly SeatInfo[] }): SeatNames {
  if (seats === lastSeats) return last;
  lastSeats = seats;
  if (seats.length === last.seats.length && seats.every((info, seat) => isSame(info, last.seats[seat])))
    return last;
  const seatAt: SeatNames["seatAt"] = {};
  seats.forEach(({ place }, seat) => (seatAt[place] = seat));
  return (last = { seats, names: seats.map(({ name }) => name), seatAt });
}

const shortNames: Partial<Record<string, string>> = {};

/** Shortens a name for a label in which it shares the line with other text. */
export function shortName({ names }: SeatNames, seat: Seat, columns = SHORT_NAME): string {
  const name = names[seat] ?? "";
  return (shortNames[`${columns}:${name}`] ??= cutToColumns(name, columns));
}

export function tintOf({ seats }: SeatNames, seat: Seat): Rgba {
  return at(OWNER_COLORS, seats[seat]?.place ?? 0).light;
}
