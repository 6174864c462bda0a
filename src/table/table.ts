// A running table: its game, its table state and its platform. Only the code in tts/ calls TTS.
import { at, range } from "../engine/lists";
import type { Seed } from "../engine/luck";
import type { Seat } from "../engine/types";
import type { PlayerColor } from "../tts/colors";
import type { Built } from "./state/built";
import type { Store } from "./state/store";
import { controllerOf, isBot, type SeatAssignment, type TableState } from "./state/table-state";
import { contextFor, type TableGame } from "./table-game";
import type { TableTypes } from "./ui/controls";
import type { LitHint } from "./ui/lights";
import type { MessageContext } from "./ui/views";

export interface Person {
  color: PlayerColor;
  steamId: string;
  /** The name has already been cleaned by `plainText`. */
  name: string;
  /** The host, or someone whom the host has promoted. */
  host: boolean;
}

/** An action returns the reason why it was refused, or undefined if it succeeded. */
export type Refused = string | undefined;

export type Action = (person: Person) => Refused;

export interface Answer {
  label: string;
  action: Action;
}

/** What the table needs of the world outside. @noSelf */
export interface Platform {
  /** Everyone who has a colour. Spectators are left out. */
  people: () => readonly Person[];
  tell: (color: PlayerColor, text: string) => void;
  /**
   * Sends text to everyone, tinted like a board if `color` is given. A headline also shows in the middle of
   * the screen.
   */
  announce: (text: string, color?: PlayerColor, headline?: boolean) => void;
  freshSeed: () => Seed;
  /** A dialog may never be answered, or only much later, so its action checks everything again. */
  confirm: (person: Person, question: string, action: Action) => void;
  choose: (person: Person, question: string, answers: readonly Answer[]) => void;
  /**
   * Runs long work over several frames. The work must change nothing, and returns the action that makes the
   * change.
   */
  later: (person: Person, work: () => Action) => void;
  /** Keeps work that can wait out of the frame of a move. Only the last that is given before a redraw ends is run. */
  afterDrawing: (run: () => void) => void;
  repair: () => void;
}

/** What the build works out on Node, for the self-test to compare with. */
export interface Sample {
  /** A short record, and the match after it, as they are stored. */
  start: string;
  moves: string;
  end: string;
  /** An image that is wider than high, with its width over its height. */
  wide: { image: string; aspect: number } | undefined;
  /** The images that are not square. A tile stays square if its image fails to load. */
  oblong: string[];
  /** An image in the shape of a card, upright or else on its side, with its width over its height. */
  card: { image: string; aspect: number } | undefined;
}

/** What a seat has done on the way to its unfinished choice. */
export interface DraftTrail<T extends TableTypes> {
  /** Each is a click, with the draft as it was before, or a move that the draft outlasted. */
  steps: readonly ({ kind: "click"; before: T["draft"] | undefined } | { kind: "move" })[];
  draft: T["draft"] | undefined;
  decision: number | undefined;
}

export interface Table<T extends TableTypes> extends Built<T> {
  platform: Platform;
  store: Store<T>;
  /**
   * The table state's `serial` just after an undo. Quick play waits until it changes, so as not to redo the
   * move.
   */
  undoneAt?: number;
  /**
   * The people who are waiting for a hint, in order. The list is not saved, so after a load they ask again.
   */
  askers?: Person[];
  /** The last hint of each person who has had one. These are not saved either. */
  litHints?: readonly LitHint[];
  /** The numbers of the moves that one click made together with the move before. They are not saved. */
  secondMoves?: readonly number[];
  /** These are not saved, so after a load Undo cancels an unfinished choice whole. */
  trails?: Partial<Record<Seat, DraftTrail<T>>>;
}

export function assignmentOf<T extends TableTypes>(table: Table<T>, seat: Seat): SeatAssignment {
  return at(table.store.tableState.seats, seat);
}

export function colorOf<T extends TableTypes>(table: Table<T>, seat: Seat): PlayerColor {
  return at(table.game.places, assignmentOf(table, seat).place).color;
}

/** The seat whose pieces lie at a place, or −1. */
export function seatAt<T extends TableTypes>({ store }: Table<T>, place: number): Seat {
  return store.tableState.seats.findIndex((assignment) => assignment.place === place);
}

/**
 * Whether a person may act for a seat. A seat follows its player's Steam id, whatever colour they change to.
 * While they are away, a host at its colour may play it without permission, unless the game has secrets.
 */
export function mayAct<T extends TableTypes>(
  game: TableGame<T>,
  assignment: SeatAssignment,
  person: Person,
  people: readonly Person[],
): boolean {
  const { steamId, bot } = assignment.standIn ?? assignment.owner;
  if (bot !== undefined || person.steamId === steamId) return bot === undefined;
  return (
    person.host &&
    game.secrets === undefined &&
    person.color === at(game.places, assignment.place).color &&
    people.every((other) => other.steamId !== steamId)
  );
}

export function isUnattended<T extends TableTypes>(
  game: TableGame<T>,
  assignment: SeatAssignment,
  people: readonly Person[],
): boolean {
  for (const person of people) if (mayAct(game, assignment, person, people)) return false;
  return !isBot(assignment);
}

export function controls<T extends TableTypes>(table: Table<T>, person: Person, seat: Seat): boolean {
  return mayAct(table.game, assignmentOf(table, seat), person, table.platform.people());
}

export function controllers<T extends TableTypes>(table: Table<T>, seat: Seat): Person[] {
  const assignment = assignmentOf(table, seat);
  const people = table.platform.people();
  return people.filter((person) => mayAct(table.game, assignment, person, people));
}

/**
 * Returns who gets a seat's private messages. In hotseat every colour may play the seat, so the person at its
 * board is chosen.
 */
export function listenerOf<T extends TableTypes>(table: Table<T>, seat: Seat): Person | undefined {
  const players = controllers(table, seat);
  const own = players.length > 1 ? players.find(({ color }) => color === colorOf(table, seat)) : undefined;
  return own ?? players[0];
}

export function seatsOf<T extends TableTypes>(table: Table<T>, person: Person): Seat[] {
  return range(table.store.tableState.seats.length).filter((seat) => controls(table, person, seat));
}

/** In hotseat every colour has one Steam id. */
export function isHotseat(person: Person, people: readonly Person[]): boolean {
  return people.some((other) => other.color !== person.color && other.steamId === person.steamId);
}

export function isAway<T extends TableTypes>(table: Table<T>, seat: Seat): boolean {
  return isUnattended(table.game, assignmentOf(table, seat), table.platform.people());
}

/** Player 1 and the host set the table up. */
export function isInCharge<T extends TableTypes>(table: Table<T>, person: Person): boolean {
  return person.host || (table.store.tableState.seats.length > 0 && controls(table, person, 0));
}

/** Each seat's name. The board's colour tells bots apart, and people whose names are alike. */
export function namesOf<T extends TableTypes>(game: TableGame<T>, { seats }: TableState<T>): string[] {
  const words = game.words.table;
  const plain = seats.map((assignment) =>
    isBot(assignment) ? words.seats.bot : controllerOf(assignment).name,
  );
  const uses: Partial<Record<string, number>> = {};
  for (const name of plain) uses[`:${name}`] = (uses[`:${name}`] ?? 0) + 1;
  return plain.map((name, seat) => {
    if (name !== "" && uses[`:${name}`] === 1 && !isBot(at(seats, seat))) return name;
    const color = words.colors[at(game.places, at(seats, seat).place).color];
    return name === "" ? color : words.twinName({ name, color });
  });
}

export function nameOf<T extends TableTypes>(table: Table<T>, seat: Seat): string {
  return at(namesOf(table.game, table.store.tableState), seat);
}

export function personName<T extends TableTypes>(table: Table<T>, person: Person): string {
  return person.name === "" ? table.game.words.table.colors[person.color] : person.name;
}

export function contextOf<T extends TableTypes>({ game, store }: Table<T>): MessageContext<T> {
  return contextFor(game, namesOf(game, store.tableState), store.tableState.options);
}
