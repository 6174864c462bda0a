// What the table keeps beside the rules' state. All of it is plain data, and all of it is saved.
import type { Seat } from "../engine/game";
import type { Match } from "../engine/match";
import { defaultOptions } from "../engine/options";
import type { TableGame, TableTypes } from "./scene";

/** Seats belong to the game. This says who controls one, and where its pieces lie. */
export interface Sitter {
  place: number;
  steamId: string;
  name: string;
  /** Changes whenever what this seat has to decide does. A control drawn for another value is stale. */
  decision: number;
}

/** The moves so far, for as long as they fit in the save. */
export interface MoveLog {
  rulesVersion: number;
  dataHash: number;
  count: number;
  /** Already encoded, so that saving never walks it. */
  moves: string;
}

export interface Sitting<T extends TableTypes> {
  /** The source of `decision` values. It never goes back. */
  serial: number;
  seats: Sitter[];
  options: T["options"];
  /** Player 1 has been told that someone has not joined. */
  warned: boolean;
  /** There is none in the lobby. */
  match: Match<T> | undefined;
  recap: T["recap"];
  drafts: Partial<Record<Seat, T["draft"]>>;
  arrangements: Partial<Record<Seat, T["arrangement"]>>;
  log: MoveLog;
}

export function emptyLog(rulesVersion: number, dataHash: number): MoveLog {
  return { rulesVersion, dataHash, count: 0, moves: "" };
}

export function newSitting<T extends TableTypes>(game: TableGame<T>): Sitting<T> {
  return {
    serial: 0,
    seats: [],
    options: defaultOptions(game.rules),
    warned: false,
    match: undefined,
    recap: game.newRecap(),
    drafts: {},
    arrangements: {},
    log: emptyLog(game.rules.rulesVersion, 0),
  };
}

export function newDecision<T extends TableTypes>(sitting: Sitting<T>, seat: Seat): void {
  const sitter = sitting.seats[seat];
  sitting.serial += 1;
  if (sitter !== undefined) sitter.decision = sitting.serial;
}
