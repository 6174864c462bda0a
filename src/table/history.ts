// The last few turns, kept so that a move can be undone or taken back.
import { encode } from "../engine/codec";
import type { Finality, Seat } from "../engine/game";
import { at } from "../engine/lists";
import { faultIn, play, type Played } from "../engine/match";
import { spend } from "../engine/pace";
import { logBefore } from "./move-log";
import { MAX_CHECKPOINT_MOVES, MAX_CHECKPOINTS, MAX_OWED } from "./parts";
import type { TableTypes } from "./scene";
import { isBot, newSitting, type PastMove, type Sitting } from "./sitting";
import { sitterOf, type Table } from "./table";

const MOVE_COST = 6000;

/** Whether the turn that these moves end in has had a move that could be undone. */
function isUnderWay<T extends TableTypes>(moves: readonly PastMove<T>[]): boolean {
  let last = moves.length - 1;
  while (moves[last]?.finality === "random") last -= 1;
  return moves[last]?.finality === "undoable";
}

/** Before the move is made. A person's first move after their roll starts a checkpoint; all else joins the last one. */
export function remember<T extends TableTypes>(
  table: Table<T>,
  { seat, move }: Played<T>,
  finality: Finality,
): void {
  const { store } = table;
  const { history } = store.sitting;
  const moves = history[history.length - 1]?.moves ?? [];
  const full = moves.length >= MAX_CHECKPOINT_MOVES;
  if (finality === "revealing") {
    store.sitting.history = [];
  } else if (finality === "random" || isBot(sitterOf(table, seat))) {
    if (full) store.sitting.history = [];
  } else if (full || !isUnderWay(moves)) {
    if (history.length === MAX_CHECKPOINTS) history.splice(0, 1);
    const [match, recap] = [store.textOf("match"), store.textOf("recap")];
    history.push({ match, recap, moves: [] });
  }
  const kept = store.sitting.history;
  kept[kept.length - 1]?.moves.push({ seat, move, finality });
  store.changed("history");
}

/** A move in the history, and all those after it. */
export interface Reach<T extends TableTypes> {
  checkpoint: number;
  index: number;
  undone: PastMove<T>[];
}

/** Back to before the last move of any of these seats. */
export function reachFor<T extends TableTypes>(
  { history }: Sitting<T>,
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

export type Past<T extends TableTypes> = Pick<Sitting<T>, "match" | "recap" | "log" | "history" | "owed">;

/** Works the past out on a copy, so it can be spread over frames. Nothing if a checkpoint is spoilt. */
export function pastAt<T extends TableTypes>(
  { game, store }: Table<T>,
  { checkpoint, index, undone }: Reach<T>,
): Past<T> | undefined {
  const now = store.sitting;
  const point = at(now.history, checkpoint);
  const moves = point.moves.slice(0, index);
  const history = now.history.slice(0, checkpoint).concat(index === 0 ? [] : [{ ...point, moves }]);
  const rolls = undone
    .filter(({ finality }) => finality === "random")
    .map(({ seat, move }) => ({ seat, move }));
  const owed = rolls.concat(now.owed).slice(0, MAX_OWED);

  const past = newSitting(game);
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

/** The roll that a seat must make again after a take-back, if it is not this very move and is still legal. */
export function owedInstead<T extends TableTypes>(
  { game, store }: Table<T>,
  { seat, move }: Played<T>,
): T["move"] | undefined {
  const { owed, match } = store.sitting;
  const { rules } = game;
  const due = owed.find((played) => played.seat === seat)?.move;
  if (due === undefined || match === undefined || rules.finality(match.state, seat, move) !== "random")
    return undefined;
  const differs = encode(rules.moveCodec, due) !== encode(rules.moveCodec, move);
  return differs && rules.check(match.state, seat, due) === undefined ? due : undefined;
}
