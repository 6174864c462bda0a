// Making a move at the table. It is committed before anything is drawn.
import { at } from "../../engine/lists";
import { applyMove, awaitedOf, type Played } from "../../engine/match";
import type { Finality, Seat, ToAct } from "../../engine/types";
import { isPaused, tooEarly } from "../features/reaction-window";
import { noteRoll, owedInstead } from "../features/replayed-rolls";
import { remember } from "../state/history";
import { logMove } from "../state/move-log";
import { MAX_CHECKPOINTS } from "../state/save-sections";
import { newDecision, newDecisionForAll } from "../state/table-state";
import {
  assignmentOf,
  colorOf,
  contextOf,
  controls,
  listenerOf,
  type Person,
  type Refused,
  type Table,
} from "../table";
import type { TableTypes } from "../ui/controls";
import type { MessageContext } from "../ui/views";
import { setTrail, trailOf } from "./draft-trail";
import { teach } from "./lessons";

const MOST_ALERTED_AT_ONCE = 2;
const PREPARED = ["recap", "log", "moves"] as const;

function narrate<T extends TableTypes>(
  table: Table<T>,
  events: readonly T["event"][],
  context: MessageContext<T>,
): void {
  const { game, platform } = table;
  for (const { text, seat, headline, audience } of game.words.lines(events, context)) {
    if (audience === undefined)
      platform.announce(text, seat === undefined ? undefined : colorOf(table, seat), headline);
    for (const hearer of audience ?? []) {
      const person = listenerOf(table, hearer);
      if (person !== undefined) platform.tell(person.color, text);
    }
  }
}

/** Tells these seats' players, privately, that the game waits for them, and what they have missed. */
export function alert<T extends TableTypes>(
  table: Table<T>,
  seats: readonly Seat[],
  context?: MessageContext<T>,
): void {
  if (seats.length === 0) return;
  const { game, store, platform } = table;
  const words = game.words.table;
  const known = context ?? contextOf(table);
  for (const seat of seats) {
    const person = listenerOf(table, seat);
    if (person !== undefined) {
      const call = words.seats.yourMove({ name: at(known.names, seat) });
      const news = game.news?.(store.tableState.recap, seat, known);
      platform.tell(person.color, news === undefined ? call : words.join.sentences([call, news]));
    }
  }
}

function stillAwaited<T extends TableTypes>({ game, store }: Table<T>, seats: readonly Seat[]): Seat[] {
  const { match } = store.tableState;
  const awaited = match === undefined ? [] : awaitedOf(game.rules.toAct(match.state));
  return seats.filter((seat) => awaited.includes(seat));
}

/** Starts a new decision for each seat that a move affects. Returns the seats that are newly waited for. */
function callOn<T extends TableTypes>(
  { game, store: { tableState } }: Table<T>,
  { seat, move }: Played<T>,
  state: T["state"],
  [before, now]: [ToAct<unknown>, ToAct<unknown>],
): Seat[] {
  if (now.phase !== before.phase) {
    newDecisionForAll(tableState);
    return awaitedOf(now);
  }
  // Whoever was already deciding keeps their decision, so simultaneous moves do not refuse each other.
  const draft = tableState.drafts[seat];
  newDecision(tableState, seat, draft === undefined ? undefined : game.draftAfter?.(draft, move, state));
  for (const actor of now.seats) if (!before.seats.includes(actor)) newDecision(tableState, actor);
  const alreadyAwaited = awaitedOf(before);
  return awaitedOf(now).filter((other) => other !== seat && !alreadyAwaited.includes(other));
}

function whyNot<T extends TableTypes>(table: Table<T>, played: Played<T>): Refused {
  const { rules, words } = table.game;
  const { match } = table.store.tableState;
  if (match === undefined) return words.table.refusals.notStarted;
  const refusal = rules.check(match.state, played.seat, played.move);
  if (refusal !== undefined) return words.refusal(refusal, contextOf(table));
  const owed = owedInstead(table, played);
  return owed === undefined
    ? undefined
    : words.table.undo.rollStands({ move: words.move(owed, contextOf(table)) });
}

export function makeMove<T extends TableTypes>(table: Table<T>, played: Played<T>): Refused {
  const { game, store } = table;
  const { rules } = game;
  const { tableState } = store;
  const { match } = tableState;
  const refused = whyNot(table, played);
  if (refused !== undefined || match === undefined) return refused;

  const finality = rules.finality(match.state, played.seat, played.move);
  const before = rules.toAct(match.state);
  remember(table, played, finality);
  const events = applyMove(rules, match, played);
  game.remember(tableState.recap, events);
  logMove(rules, tableState.log, match.movesMade, played);
  if (finality === "random") noteRoll(tableState, played.seat);
  const now = rules.toAct(match.state);
  const hadVote = tableState.vote !== undefined;
  const trail = trailOf(table, played.seat);
  const called = callOn(table, played, match.state, [before, now]);
  if (tableState.drafts[played.seat] !== undefined)
    setTrail(table, played.seat, trail.concat([{ kind: "move" }]));
  tableState.vote = undefined;
  tableState.hasPaused = false;
  store.changed("match", "recap", "turn", "log", "moves");
  // TTS may save in this very frame. The work is shared, so that such a save is not slow.
  for (const name of PREPARED) store.prepare(name);

  if (hadVote) table.platform.announce(game.words.table.undo.lapsed);
  const context = contextOf(table);
  narrate(table, events, context);
  if (now.automatic === undefined) {
    // A move that calls on the whole table ends a round, and its frame is full already.
    const canWait = called.length > MOST_ALERTED_AT_ONCE;
    if (!canWait) alert(table, called, context);
    teach(table);
    store.prepare("lobby");
    if (canWait) table.platform.afterDrawing(() => alert(table, stillAwaited(table, called)));
  }
  return undefined;
}

export interface Choice<T extends TableTypes> extends Played<T> {
  first?: T["move"];
}

function makeChoice<T extends TableTypes>(table: Table<T>, { seat, move, first }: Choice<T>): Refused {
  if (first === undefined) return makeMove(table, { seat, move });
  const refused = makeMove(table, { seat, move: first }) ?? makeMove(table, { seat, move });
  const number = table.store.tableState.match?.movesMade ?? 0;
  if (refused === undefined)
    table.secondMoves = (table.secondMoves ?? []).slice(-MAX_CHECKPOINTS).concat([number]);
  return refused;
}

/** Makes a person's move. One that they cannot simply undo is confirmed first, if they have asked for that. */
export function chooseMove<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  choice: Choice<T>,
): Refused {
  const { game, store, platform } = table;
  const { match, decisions } = store.tableState;
  const { seat, move, first = move } = choice;
  const isEarly = isPaused(game, store.tableState) ? tooEarly(game, move) : undefined;
  if (isEarly !== undefined) return whyNot(table, choice) ?? isEarly;
  if (!assignmentOf(table, seat).confirms || match === undefined) return makeChoice(table, choice);
  const finalityOf = (each: T["move"]): Finality => game.rules.finality(match.state, seat, each);
  const isUndoable = (each: T["move"]): boolean => finalityOf(each) === "undoable";
  if (whyNot(table, { seat, move: first }) !== undefined || (isUndoable(first) && isUndoable(move)))
    return makeChoice(table, choice);

  const [decision, { movesMade }] = [decisions[seat], match];
  // A move that the reaction window delays responds to the previous move, so any later move makes it stale.
  const isLate = (): boolean =>
    tooEarly(game, move) !== undefined && store.tableState.match?.movesMade !== movesMade;
  const { confirm, confirmFinal } = game.words.table.undo;
  const canBeTakenBack = [first, move].every((each) => isUndoable(each) || finalityOf(each) === "final");
  platform.confirm(
    person,
    (canBeTakenBack ? confirmFinal : confirm)({ move: game.words.move(move, contextOf(table)) }),
    (answerer) => {
      const current = store.tableState.decisions[seat] === decision && seat < store.tableState.seats.length;
      return current && !isLate() && controls(table, answerer, seat)
        ? makeChoice(table, choice)
        : game.words.table.refusals.stale;
    },
  );
  return undefined;
}
