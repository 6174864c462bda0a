// What the table keeps beside the rules' state. All of it is plain data, and all of it is saved.
import type { Match, Played } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import type { Finality, Seat } from "../../engine/types";
import { newSeries, type Series } from "../features/rematch-series";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";

/** A person, or one of the game's bots. */
export interface Controller {
  /** The id is empty for a bot. */
  steamId: string;
  name: string;
  /** The index in the game's list of bots, or undefined for a person. */
  bot: number | undefined;
}

/** Seats belong to the game. This says who controls one, and where its pieces lie. */
export interface SeatAssignment {
  place: number;
  owner: Controller;
  /** Whoever the host has given the seat to, until the host gives it back. */
  standIn: Controller | undefined;
  /** Whether the player wants to be asked before each move that cannot be undone. */
  confirms: boolean;
  /** Whether the table makes the player's forced moves for them. */
  quickPlay: boolean;
}

export const PACES = ["normal", "slow", "fast"] as const;
export type Pace = (typeof PACES)[number];

/** The moves so far, for as long as they fit in the save. */
export interface MoveLog {
  rulesVersion: number;
  dataHash: number;
  count: number;
  /** The moves are kept encoded, so that saving does not have to encode them again. */
  moves: string;
}

export interface PastMove<T extends TableTypes> extends Played<T> {
  finality: Finality;
}

/** The game as it stood before a person's first choice of a turn, and the moves since. */
export interface Checkpoint<T extends TableTypes> {
  /** The match and the recap are kept encoded, since only an undo reads them. */
  match: string;
  recap: string;
  moves: PastMove<T>[];
}

/** A request to take a move back. Any move ends it. */
export interface Vote {
  seat: Seat;
  waiting: Seat[];
}

export interface TableState<T extends TableTypes> {
  seats: SeatAssignment[];
  options: T["options"];
  /** Whether the lobby shows the single options, which lie behind the presets. */
  showsOptions: boolean;
  /** How fast the bots move. */
  pace: Pace;
  /** The lessons that the player at each place has had, as one bit for each of the game's. */
  taught: number[];
  hintsOff: boolean;
  /** Whether Start has already warned that someone has not joined. */
  warned: boolean;
  series: Series;

  /** The counter that numbers `decisions`. It never decreases, even in an undo. */
  serial: number;
  /**
   * Each seat's number changes whenever it has something new to decide. A control drawn for another number is
   * stale.
   */
  decisions: Partial<Record<Seat, number>>;
  drafts: Partial<Record<Seat, T["draft"]>>;
  vote: Vote | undefined;
  /** The rolls that a take-back has undone. They must be made again in the same way. */
  owed: Played<T>[];
  /** Whether the reaction window after the last move has run out. */
  hasPaused: boolean;

  /** The match is undefined in the lobby. */
  match: Match<T> | undefined;
  recap: T["recap"];
  arrangements: Partial<Record<Seat, T["arrangement"]>>;
  history: Checkpoint<T>[];
  log: MoveLog;
}

export function emptyLog(rulesVersion: number, dataHash: number): MoveLog {
  return { rulesVersion, dataHash, count: 0, moves: "" };
}

export function newTableState<T extends TableTypes>(game: TableGame<T>): TableState<T> {
  return {
    seats: [],
    options: defaultOptions(game.rules),
    showsOptions: false,
    pace: "normal",
    taught: [],
    hintsOff: false,
    warned: false,
    series: newSeries(),
    serial: 0,
    decisions: {},
    drafts: {},
    vote: undefined,
    owed: [],
    hasPaused: false,
    match: undefined,
    recap: game.newRecap(),
    arrangements: {},
    history: [],
    log: emptyLog(game.rules.rulesVersion, 0),
  };
}

export function controllerOf(assignment: SeatAssignment): Controller {
  return assignment.standIn ?? assignment.owner;
}

export function isBot(assignment: SeatAssignment): boolean {
  return controllerOf(assignment).bot !== undefined;
}

/** Starts a new decision for a seat, which makes every control that was drawn for it stale. */
export function newDecision<T extends TableTypes>(
  tableState: TableState<T>,
  seat: Seat,
  draft?: T["draft"],
): void {
  tableState.serial += 1;
  tableState.decisions[seat] = tableState.serial;
  tableState.drafts[seat] = draft;
}

export function newDecisionForAll<T extends TableTypes>(tableState: TableState<T>): void {
  for (let seat = 0; seat < tableState.seats.length; seat++) newDecision(tableState, seat);
  tableState.vote = undefined;
  tableState.hasPaused = false;
}
