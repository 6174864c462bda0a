// Which seat a person acts for, and what that seat knows.
import { at, best, range } from "../../engine/lists";
import { awaitedOf } from "../../engine/match";
import type { Seat } from "../../engine/types";
import { controllerOf, isBot, type TableState } from "../state/table-state";
import { isHotseat, isUnattended, mayAct, namesOf, type Person, type Table } from "../table";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";
import { seatNamesOf } from "../ui/seat-names";
import type { SeatInfo, SeatView } from "../ui/views";

/** The data of a table that decides who acts for a seat, without the platform. */
export interface Company<T extends TableTypes> {
  game: TableGame<T>;
  tableState: TableState<T>;
  people: readonly Person[];
}

export function companyAt<T extends TableTypes>({ game, store, platform }: Table<T>): Company<T> {
  return { game, tableState: store.tableState, people: platform.people() };
}

export function seatInfos<T extends TableTypes>({ game, tableState, people }: Company<T>): SeatInfo[] {
  const names = namesOf(game, tableState);
  return tableState.seats.map((assignment, seat) => ({
    place: assignment.place,
    name: at(names, seat),
    away: isUnattended(game, assignment, people),
    bot: isBot(assignment),
    level: controllerOf(assignment).bot,
  }));
}

/**
 * Picks which of a person's seats they act for: the one with the latest draft, or else one that the game
 * waits for. In hotseat it is the seat of their colour, unless `anyColor` is set.
 */
export function actingSeat<T extends TableTypes>(
  { game, tableState, people }: Company<T>,
  person: Person,
  anyColor = false,
): Seat | undefined {
  const { match, drafts, decisions } = tableState;
  const seats: Seat[] = [];
  tableState.seats.forEach((assignment, seat) => {
    if (mayAct(game, assignment, person, people)) seats.push(seat);
  });
  if (seats.length < 2 || match === undefined) return seats[0];

  const own = seats.find((seat) => at(game.places, at(tableState.seats, seat).place).color === person.color);
  if (own !== undefined && !anyColor && isHotseat(person, people)) return own;
  const awaited = awaitedOf(game.rules.toAct(match.state)).filter((seat) => seats.includes(seat));
  const choosing = seats.filter((seat) => drafts[seat] !== undefined);
  return (
    best(choosing, (seat) => decisions[seat] ?? 0) ??
    awaited.find((seat) => seat === own) ??
    awaited[0] ??
    own ??
    seats[0]
  );
}

/** Returns undefined in the lobby, or if `seat` is undefined. */
export function seatViewOf<T extends TableTypes>(
  company: Company<T>,
  seat: Seat | undefined,
  seats?: readonly SeatInfo[],
): SeatView<T> | undefined {
  const { match, drafts, arrangements } = company.tableState;
  if (match === undefined || seat === undefined) return undefined;
  const { rules, words, text } = company.game;
  const view = rules.view(match.state, seat);
  const infos = seats ?? seatInfos(company);
  return {
    rules,
    words,
    text,
    names: seatNamesOf({ seats: infos }).names,
    options: company.tableState.options,
    seat,
    view,
    draft: drafts[seat],
    arrangement: arrangements[seat],
    arrangements,
    seats: infos,
  };
}

/**
 * Returns a seat of this person that can make `move`, preferring the acting seat, which is also the fallback.
 */
export function seatFor<T extends TableTypes>(
  company: Company<T>,
  person: Person,
  move: T["move"] | undefined,
  anyColor = false,
): Seat | undefined {
  const { game, tableState, people } = company;
  const { match, seats } = tableState;
  const acting = actingSeat(company, person, anyColor);
  if (acting === undefined || match === undefined || move === undefined) return acting;
  const own = range(seats.length).filter((seat) => mayAct(game, at(seats, seat), person, people));
  return (
    [acting].concat(own).find((seat) => game.rules.check(match.state, seat, move) === undefined) ?? acting
  );
}
