// The moves that nobody clicks: the automatic ones, the bots', and under quick play those that are forced.
import { at } from "../../engine/lists";
import { automaticOf, awaitedOf, botMove, moversOf } from "../../engine/match";
import type { Bot, Seat } from "../../engine/types";
import { isPaused } from "../features/reaction-window";
import { owedInstead } from "../features/replayed-rolls";
import { controllerOf, isBot, type Pace } from "../state/table-state";
import { assignmentOf, isAway, type Refused, type Table } from "../table";
import type { TableGame } from "../table-game";
import type { TableTypes } from "../ui/controls";
import { makeMove } from "./moves";

/** This delay lets people read what the last move did. */
const BOT_FRAMES = 60;
/** Each pace multiplies a bot's delay. */
const DELAY_AT: Record<Pace, number> = { slow: 2.5, normal: 1, fast: 0.25 };
/** This delay lets people see the dice. */
const QUICK_FRAMES = 35;
/** This delay lets people read one step of a scoring. */
export const AUTOMATIC_FRAMES = 80;

export interface Due {
  seat: Seat;
  frames: number;
}

/**
 * Returns the seat that may move without a click next. Nothing moves during a vote or a reaction window, and
 * bots move only while a person is at the table.
 */
export function dueSeat<T extends TableTypes>(table: Table<T>): Due | undefined {
  const { match, vote, drafts, pace } = table.store.tableState;
  if (match === undefined || vote !== undefined || isPaused(table.game, table.store.tableState))
    return undefined;
  const toAct = table.game.rules.toAct(match.state);
  if (toAct.automatic !== undefined) return { seat: at(toAct.seats, 0), frames: AUTOMATIC_FRAMES };
  const awaited = awaitedOf(toAct);
  const bots = moversOf(toAct).filter((seat) => isBot(assignmentOf(table, seat)));
  if (bots.length > 0) {
    // When several bots may move, they take turns.
    const seat = at(bots, match.movesMade % bots.length);
    const frames = (table.game.botFrames?.(match.state, seat) ?? BOT_FRAMES) * DELAY_AT[pace];
    return table.platform.people().length > 0 ? { seat, frames } : undefined;
  }
  const seat =
    table.undoneAt !== table.store.tableState.serial
      ? awaited.find(
          (actor) =>
            assignmentOf(table, actor).quickPlay && !isAway(table, actor) && drafts[actor] === undefined,
        )
      : undefined;
  return seat === undefined ? undefined : { seat, frames: QUICK_FRAMES };
}

/** The move that quick play makes, if there is one. Players keep their own rolls. */
export function forcedMove<T extends TableTypes>(
  { rules, forced }: TableGame<T>,
  state: T["state"],
  seat: Seat,
): T["move"] | undefined {
  if (forced !== undefined) return forced(state, seat);
  const [move, other] = rules.moves(state, seat);
  const isOnly = move !== undefined && other === undefined;
  return isOnly && rules.finality(state, seat, move) !== "random" ? move : undefined;
}

/** The Easy bot picks at random, among the moves that a beginner might make. */
export function easyBot<T extends TableTypes>({ easyMoves }: TableGame<T>): Bot<T> {
  return (turn) => {
    const sensible = easyMoves?.(turn.moves, turn) ?? [];
    const moves = sensible.length > 0 ? sensible : turn.moves;
    return at(moves, turn.random(moves.length));
  };
}

/**
 * Chooses a move without changing anything, perhaps over several frames. Returns the action that makes the
 * move, if there is one.
 */
export function plan<T extends TableTypes>(table: Table<T>, seat: Seat): (() => Refused) | undefined {
  const { game, store } = table;
  const { match } = store.tableState;
  if (match === undefined) return undefined;
  const automatic = automaticOf(game.rules.toAct(match.state));
  if (automatic !== undefined) {
    game.rules.prepare(match.state, automatic.move);
    return () => makeMove(table, automatic);
  }
  const { bot } = controllerOf(assignmentOf(table, seat));
  if (bot === undefined) {
    const move = forcedMove(game, match.state, seat);
    return move === undefined ? undefined : () => makeMove(table, { seat, move });
  }

  // The bot uses a copy of the streams, so that an interrupted search changes nothing.
  const streams = { ...match.streams };
  const chosen = botMove(
    game.rules,
    { ...match, streams },
    seat,
    bot === 0 ? easyBot(game) : at(game.bots, bot).play,
  );
  const move = owedInstead(table, { seat, move: chosen }) ?? chosen;
  return () => {
    match.streams.bots = streams.bots;
    return makeMove(table, { seat, move });
  };
}
