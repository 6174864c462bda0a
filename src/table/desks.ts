// Which seat a person acts for, and what that seat knows.
import type { Seat } from "../engine/game";
import { at, best, range } from "../engine/lists";
import { awaitedIn } from "../engine/match";
import type { Desk, SeatInfo, TableGame, TableTypes } from "./scene";
import { holderOf, isBot, type Sitting } from "./sitting";
import { isHotseat, isUnattended, mayAct, namesOf, type Person, type Table } from "./table";

/** A table without its room. */
export interface Company<T extends TableTypes> {
  game: TableGame<T>;
  sitting: Sitting<T>;
  people: readonly Person[];
}

export function companyAt<T extends TableTypes>({ game, store, room }: Table<T>): Company<T> {
  return { game, sitting: store.sitting, people: room.people() };
}

export function seatInfos<T extends TableTypes>({ game, sitting, people }: Company<T>): SeatInfo[] {
  const names = namesOf(game, sitting);
  return sitting.seats.map((sitter, seat) => ({
    place: sitter.place,
    name: at(names, seat),
    away: isUnattended(game, sitter, people),
    bot: isBot(sitter),
    level: holderOf(sitter).bot,
  }));
}

/**
 * Of a person's seats: the one whose choice they last worked on, or else one that is waited for.
 * In hotseat it is the one of their colour, unless `anyColor` is set.
 */
export function actingSeat<T extends TableTypes>(
  { game, sitting, people }: Company<T>,
  person: Person,
  anyColor = false,
): Seat | undefined {
  const { match, drafts, decisions } = sitting;
  const seats: Seat[] = [];
  sitting.seats.forEach((sitter, seat) => {
    if (mayAct(game, sitter, person, people)) seats.push(seat);
  });
  if (seats.length < 2 || match === undefined) return seats[0];

  const own = seats.find((seat) => at(game.places, at(sitting.seats, seat).place).color === person.color);
  if (own !== undefined && !anyColor && isHotseat(person, people)) return own;
  const awaited = awaitedIn(game.rules, match.state).filter((seat) => seats.includes(seat));
  const choosing = seats.filter((seat) => drafts[seat] !== undefined);
  return (
    best(choosing, (seat) => decisions[seat] ?? 0) ??
    awaited.find((seat) => seat === own) ??
    awaited[0] ??
    own ??
    seats[0]
  );
}

/** Nothing in the lobby, or for no seat. */
export function deskOf<T extends TableTypes>(
  company: Company<T>,
  seat: Seat | undefined,
  seats?: readonly SeatInfo[],
): Desk<T> | undefined {
  const { match, drafts, arrangements } = company.sitting;
  if (match === undefined || seat === undefined) return undefined;
  const view = company.game.rules.view(match.state, seat);
  return {
    seat,
    view,
    draft: drafts[seat],
    arrangement: arrangements[seat],
    seats: seats ?? seatInfos(company),
  };
}

/** The first of a person's seats that can make a move, or else the acting one. */
export function seatFor<T extends TableTypes>(
  company: Company<T>,
  person: Person,
  move: T["move"] | undefined,
  anyColor = false,
): Seat | undefined {
  const { game, sitting, people } = company;
  const { match, seats } = sitting;
  const acting = actingSeat(company, person, anyColor);
  if (acting === undefined || match === undefined || move === undefined) return acting;
  const own = range(seats.length).filter((seat) => mayAct(game, at(seats, seat), person, people));
  return (
    [acting].concat(own).find((seat) => game.rules.check(match.state, seat, move) === undefined) ?? acting
  );
}
