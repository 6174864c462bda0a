// What the table keeps beside the rules' state. All of it is plain data, and all of it is saved.
import type { Finality, Seat } from "../engine/game";
import type { Match, Played } from "../engine/match";
import { defaultOptions } from "../engine/options";
import type { TableGame, TableTypes } from "./scene";

/** A person, or one of the game's bots. */
export interface Holder {
  /** Empty for a bot. */
  steamId: string;
  name: string;
  /** Its place in the game's list of bots. */
  bot: number | undefined;
}

/** Seats belong to the game. This says who controls one, and where its pieces lie. */
export interface Sitter {
  place: number;
  owner: Holder;
  /** Whoever the host has given the seat to, until the host gives it back. */
  standIn: Holder | undefined;
  /** Its player wants to be asked before each move that cannot be undone. */
  confirms: boolean;
}

/** The moves so far, for as long as they fit in the save. */
export interface MoveLog {
  rulesVersion: number;
  dataHash: number;
  count: number;
  /** Already encoded, so that saving never walks it. */
  moves: string;
}

export interface PastMove<T extends TableTypes> extends Played<T> {
  finality: Finality;
}

/** The game as it stood before a person's first choice of a turn, and the moves since. */
export interface Checkpoint<T extends TableTypes> {
  /** As they are stored. They are read only to go back. */
  match: string;
  recap: string;
  moves: PastMove<T>[];
}

/** A request to take a move back. Any move ends it. */
export interface Vote {
  seat: Seat;
  waiting: Seat[];
}

/** What is kept from one game to the next. */
export interface Series {
  /** By place, in the games before this one. */
  wins: number[];
  /** The place of the last finished game's dealer. */
  dealtAt: number | undefined;
}

export interface Sitting<T extends TableTypes> {
  seats: Sitter[];
  options: T["options"];
  /** Forced moves make themselves. */
  quickPlay: boolean;
  hintsOff: boolean;
  /** Player 1 has been told that someone has not joined. */
  warned: boolean;
  series: Series;

  /** The source of `decisions`. It never goes back, not even in an undo. */
  serial: number;
  /** Changes whenever what a seat has to decide does. A control drawn for another value is stale. */
  decisions: Partial<Record<Seat, number>>;
  drafts: Partial<Record<Seat, T["draft"]>>;
  vote: Vote | undefined;
  /** Rolls that a take-back has crossed. They must be made again as they were. */
  owed: Played<T>[];
  /** The pause after the last move has run out. */
  hasPaused: boolean;

  /** There is none in the lobby. */
  match: Match<T> | undefined;
  recap: T["recap"];
  arrangements: Partial<Record<Seat, T["arrangement"]>>;
  history: Checkpoint<T>[];
  log: MoveLog;
}

export function emptyLog(rulesVersion: number, dataHash: number): MoveLog {
  return { rulesVersion, dataHash, count: 0, moves: "" };
}

export function newSeries(): Series {
  return { wins: [], dealtAt: undefined };
}

export function newSitting<T extends TableTypes>(game: TableGame<T>): Sitting<T> {
  return {
    seats: [],
    options: defaultOptions(game.rules),
    quickPlay: false,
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

export function holderOf(sitter: Sitter): Holder {
  return sitter.standIn ?? sitter.owner;
}

export function isBot(sitter: Sitter): boolean {
  return holderOf(sitter).bot !== undefined;
}

/** Every control that was drawn for this seat goes stale. */
export function newDecision<T extends TableTypes>(sitting: Sitting<T>, seat: Seat, draft?: T["draft"]): void {
  sitting.serial += 1;
  sitting.decisions[seat] = sitting.serial;
  sitting.drafts[seat] = draft;
}

export function newDecisionForAll<T extends TableTypes>(sitting: Sitting<T>): void {
  for (let seat = 0; seat < sitting.seats.length; seat++) newDecision(sitting, seat);
  sitting.vote = undefined;
  sitting.hasPaused = false;
}

export function isPaused<T extends TableTypes>(
  { pause }: TableGame<T>,
  { match, hasPaused }: Sitting<T>,
): boolean {
  return pause !== undefined && match !== undefined && !hasPaused && pause.isDue(match.state);
}
