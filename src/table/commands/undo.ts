// Undo of one's own last move, and the take-back that goes further with the other players' permission.
import { at, range, without } from "../../engine/lists";
import type { Seat } from "../../engine/types";
import { pastAt, type Reach, reachFor } from "../state/history";
import { isBot, newDecision, newDecisionForAll, type TableState, type Vote } from "../state/table-state";
import {
  assignmentOf,
  colorOf,
  contextOf,
  controllers,
  isAway,
  nameOf,
  type Person,
  personName,
  type Refused,
  seatsOf,
  type Table,
} from "../table";
import type { GestureResult, TableTypes } from "../ui/controls";
import { companyAt, seatViewOf } from "./acting-seat";
import { setTrail, trailOf } from "./draft-trail";

function describe<T extends TableTypes>(table: Table<T>, { undone }: Reach<T>): string {
  const { words } = table.game;
  const move = words.move(at(undone, 0).move, contextOf(table));
  return undone.length === 1 ? move : words.table.undo.withLater({ move, later: undone.length - 1 });
}

function phaseOf<T extends TableTypes>({ game, store }: Table<T>): string | undefined {
  const { match } = store.tableState;
  return match === undefined ? undefined : game.rules.toAct(match.state).phase;
}

function keepDrafts<T extends TableTypes>({ game, store }: Table<T>, drafts: TableState<T>["drafts"]): void {
  const { tableState } = store;
  const { match } = tableState;
  for (const seat of range(tableState.seats.length)) {
    const draft = drafts[seat];
    if (draft !== undefined && match !== undefined)
      tableState.drafts[seat] = game.features.simultaneousUndo?.keepDraft?.(draft, match.state);
  }
}

/** Where one click made two moves, both are taken back. */
function wholeClick<T extends TableTypes>({ store, secondMoves = [] }: Table<T>, reach: Reach<T>): Reach<T> {
  const { checkpoint, index, undone } = reach;
  const { match, history } = store.tableState;
  const first = history[checkpoint]?.moves[index - 1];
  const isSecond = secondMoves.includes((match?.movesMade ?? 0) - undone.length + 1);
  return isSecond && first?.finality === "undoable"
    ? { checkpoint, index: index - 1, undone: [first].concat(undone) }
    : reach;
}

function goBack<T extends TableTypes>(table: Table<T>, person: Person, reach: Reach<T>): void {
  const { game, store, platform } = table;
  const words = game.words.table;
  const { serial } = store.tableState;
  platform.later(person, () => {
    const past = store.tableState.serial === serial ? pastAt(table, wholeClick(table, reach)) : undefined;
    return () => {
      if (store.tableState.serial !== serial) return words.refusals.stale;
      if (past === undefined) return words.undo.tooFarBack;
      const phase = phaseOf(table);
      const drafts = { ...store.tableState.drafts };
      const { seat } = at(reach.undone, 0);
      const trail = trailOf(table, seat);
      Object.assign(store.tableState, past);
      newDecisionForAll(store.tableState);
      // Where seats act at once, one player's undo must not cost the others their unfinished choices.
      if (phase !== undefined && phase === phaseOf(table)) keepDrafts(table, drafts);
      if (store.tableState.drafts[seat] !== undefined) setTrail(table, seat, trail.slice(0, -1));
      table.secondMoves = table.secondMoves?.filter((number) => number <= (past.match?.movesMade ?? 0));
      table.undoneAt = store.tableState.serial;
      store.changed("match", "recap", "turn", "history", "log", "moves");
      platform.announce(
        words.undo.undone({ name: nameOf(table, seat), move: describe(table, reach) }),
        colorOf(table, seat),
        true,
      );
      return undefined;
    };
  });
}

/** Opening or closing a vote leaves the players' own decisions as they are. */
function setVote<T extends TableTypes>({ store }: Table<T>, seat?: Seat, waiting: Seat[] = []): void {
  store.tableState.vote = seat === undefined ? undefined : { seat, waiting };
  store.tableState.serial += 1;
  store.changed("turn");
}

function askToAnswer<T extends TableTypes>(table: Table<T>, voter: Seat, asker: Seat): void {
  const question = table.game.words.table.undo.pleaseAnswer({ name: nameOf(table, asker) });
  for (const { color } of controllers(table, voter)) table.platform.tell(color, question);
}

/** Once the vote waits for nobody, the move is taken back. */
function stopWaitingFor<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  vote: Vote,
  seats: readonly Seat[],
): void {
  vote.waiting = vote.waiting.filter((seat) => !seats.includes(seat) && !isBot(assignmentOf(table, seat)));
  table.store.changed("turn");
  if (vote.waiting.length > 0) return;
  setVote(table);
  const reach = reachFor(table.store.tableState, [vote.seat]);
  if (reach !== undefined) goBack(table, person, reach);
}

function askOthers<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  reach: Reach<T>,
  mine: readonly Seat[],
): Refused {
  const words = table.game.words.table.undo;
  const others = range(table.store.tableState.seats.length).filter(
    (seat) => !mine.includes(seat) && !isBot(assignmentOf(table, seat)),
  );
  const absent = others.find((seat) => isAway(table, seat));
  if (absent !== undefined) return words.needsEveryone({ name: nameOf(table, absent) });
  if (others.length === 0) {
    goBack(table, person, reach);
    return undefined;
  }
  const { seat } = at(reach.undone, 0);
  setVote(table, seat, others);
  table.platform.announce(
    words.asked({ name: nameOf(table, seat), move: describe(table, reach) }),
    colorOf(table, seat),
  );
  for (const other of others) askToAnswer(table, other, seat);
  return undefined;
}

function retraction<T extends TableTypes>(
  table: Table<T>,
  { undone }: Reach<T>,
): GestureResult<T> | undefined {
  const retract = table.game.features.simultaneousUndo?.retract;
  const { seat, move, finality } = at(undone, 0);
  if (retract === undefined || finality !== "undoable" || undone.length === 1) return undefined;
  const seatView = seatViewOf(companyAt(table), seat);
  return seatView === undefined ? undefined : retract(seatView, move);
}

/** Whether the last thing that a seat did was a click toward a move, and not a move. */
function wasClickLast<T extends TableTypes>(table: Table<T>, seat: Seat): boolean {
  const steps = trailOf(table, seat);
  const last = steps[steps.length - 1];
  return last === undefined ? table.store.tableState.drafts[seat] !== undefined : last.kind === "click";
}

function stepBack<T extends TableTypes>(table: Table<T>, person: Person, seat: Seat): void {
  const steps = trailOf(table, seat);
  const last = steps[steps.length - 1];
  const before = last?.kind === "click" ? last.before : undefined;
  const { choiceCancelled, clickUndone } = table.game.words.table.undo;
  newDecision(table.store.tableState, seat, before);
  setTrail(table, seat, steps.slice(0, -1));
  table.store.changed("turn");
  table.platform.tell(person.color, before === undefined ? choiceCancelled : clickUndone);
}

/** If the game retracts the move with another one instead of rewinding, `follow` carries that out. */
export function undo<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  follow: (result: GestureResult<T>) => Refused,
): Refused {
  const { tableState } = table.store;
  const words = table.game.words.table;
  const mine = seatsOf(table, person);
  if (tableState.match === undefined) return words.refusals.notStarted;
  if (mine.length === 0) return words.undo.noSeat;
  if (tableState.vote !== undefined) return words.undo.alreadyAsked;

  const choosing = mine.find((seat) => wasClickLast(table, seat));
  if (choosing !== undefined) {
    stepBack(table, person, choosing);
    return undefined;
  }
  const reach = reachFor(tableState, mine);
  if (reach === undefined) return words.undo.tooFarBack;
  const { finality } = at(reach.undone, 0);
  if (finality === "random") return words.undo.notARoll;
  const instead = retraction(table, reach);
  if (instead !== undefined) return follow(instead);
  if (finality === "final" || reach.undone.length > 1) return askOthers(table, person, reach, mine);
  goBack(table, person, reach);
  return undefined;
}

export function answerVote<T extends TableTypes>(table: Table<T>, person: Person, allow: boolean): Refused {
  const { tableState } = table.store;
  const words = table.game.words.table;
  const { vote } = tableState;
  if (vote === undefined) return words.refusals.stale;
  const mine = seatsOf(table, person);
  const name = personName(table, person);
  if (!allow) {
    if (mine.length === 0 && !person.host) return words.refusals.playersOnly;
    setVote(table);
    table.platform.announce(
      mine.includes(vote.seat) ? words.undo.withdrawn({ name }) : words.undo.refused({ name }),
      undefined,
      true,
    );
    return undefined;
  }

  if (!vote.waiting.some((seat) => mine.includes(seat))) return words.undo.notYoursToAllow;
  table.platform.announce(words.undo.allowed({ name }));
  stopWaitingFor(table, person, vote, mine);
  return undefined;
}

/**
 * Updates a vote after a seat is handed over: a person must vote, and a bot does not. The vote is cancelled
 * if the seat is the one that asked.
 */
export function seatChangedHands<T extends TableTypes>(table: Table<T>, host: Person, seat: Seat): void {
  const { vote } = table.store.tableState;
  if (vote === undefined) return;
  if (seat === vote.seat) {
    setVote(table);
    table.platform.announce(table.game.words.table.undo.lapsed);
  } else if (isBot(assignmentOf(table, seat))) {
    stopWaitingFor(table, host, vote, [seat]);
  } else {
    setVote(table, vote.seat, without(vote.waiting, seat).concat([seat]));
    askToAnswer(table, seat, vote.seat);
  }
}
