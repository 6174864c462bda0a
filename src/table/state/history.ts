// The last few turns, kept so that a move can be undone or taken back.
import { at } from "../../engine/lists";
import { faultIn, play, type Played } from "../../engine/match";
import type { Finality, Seat } from "../../engine/types";
import { spend } from "../../engine/work-budget";
import { rollsToReplay } from "../features/replayed-rolls";
import { assignmentOf, type Table } from "../table";
import type { TableTypes } from "../ui/controls";
import { logBefore } from "./move-log";
import { MAX_CHECKPOINT_MOVES, MAX_CHECKPOINTS, MAX_OWED } from "./save-sections";
import { isBot, newTableState, type PastMove, type TableState } from "./table-state";

const MOVE_COST = 6000;

/** Whether the last of these moves, ignoring rolls, is undoable, which means that its turn is not over. */
function isUnderWay<T extends TableTypes>(moves: readonly PastMove<T>[]): boolean {
  let last = moves.length - 1;
  while (moves[last]?.finality === "random") last -= 1;
  return moves[last]?.finality === "undoable";
}

/**
 * Records a move in the history, and must be called before the move is applied. A person's first move after
 * their roll starts a checkpoint, and other moves join the last one.
 */
export function remember<T extends TableTypes>(
  table: Table<T>,
  { seat, move }: Played<T>,
  finality: Finality,
): void {
  const { store } = table;
  const { history } = store.tableState;
  const moves = history[history.length - 1]?.moves ?? [];
  const full = moves.length >= MAX_CHECKPOINT_MOVES;
  if (finality === "revealing") {
    store.tableState.history = [];
  } else if (finality === "random" || isBot(assignmentOf(table, seat))) {
    if (full) store.tableState.history = [];
  } else if (full || !isUnderWay(moves)) {
    if (history.length === MAX_CHECKPOINTS) history.splice(0, 1);
    const [match, recap] = [store.textOf("match"), store.textOf("recap")];
    history.push({ match, recap, moves: [] });
  }
  const kept = store.tableState.history;
  kept[kept.length - 1]?.moves.push({ seat, move, finality });
  store.changed("history");
}

/** A move in the history, and all those after it. */
export interface Reach<T extends TableTypes> {
  checkpoint: number;
  index: number;
  undone: PastMove<T>[];
}

/** Finds the latest move by any of these seats, and the moves that undoing it would also undo. */
export function reachFor<T extends TableTypes>(
  { history }: TableState<T>,
  seats: readonly Seat[],
): Reach<T> | undefined {
  const later: PastMove<T>[] = [];
  for (let checkpoint = history.length - 1; checkpoint >= 0; checkpoint--) {
    const { moves } = at(history, checkpoint);
    for (let index = moves.length - 1; index >= 0; index--) {
      later.push(at(moves, index));
      if (seats.includes(at(moves, index).seat)) return { checkpoint, index, undone: later.reverse() };
    }
  }
  return undefined;
}

export type Past<T extends TableTypes> = Pick<TableState<T>, "match" | "recap" | "log" | "history" | "owed">;

/**
 * Rebuilds the earlier state on a copy, so the work can be spread over frames. Returns undefined if the
 * checkpoint is corrupt.
 */
export function pastAt<T extends TableTypes>(
  { game, store }: Table<T>,
  { checkpoint, index, undone }: Reach<T>,
): Past<T> | undefined {
  const now = store.tableState;
  const point = at(now.history, checkpoint);
  const moves = point.moves.slice(0, index);
  const history = now.history.slice(0, checkpoint).concat(index === 0 ? [] : [{ ...point, moves }]);
  const owed = rollsToReplay(undone, now.owed).slice(0, MAX_OWED);
  const past = newTableState(game);
  const read = store.readInto(past, "match", point.match) && store.readInto(past, "recap", point.recap);
  const { match, recap } = past;
  spend(MOVE_COST);
  if (!read || match?.start.players !== now.seats.length || faultIn(game.rules, match) !== undefined)
    return undefined;
  for (const played of moves) {
    spend(MOVE_COST);
    const { events } = play(game.rules, match, played);
    if (events === undefined) return undefined;
    game.remember(recap, events);
  }
  const log = logBefore(game.rules, now.log, match.movesMade, undone);
  return { match, recap, log, history, owed };
}
