// The moves that nobody clicks: the automatic ones, the bots', and under quick play those that are forced.
import type { Seat } from "../engine/game";
import { at } from "../engine/lists";
import { automaticIn, awaitedIn, botMove, moversIn } from "../engine/match";
import { owedInstead } from "./history";
import { makeMove } from "./play";
import type { TableGame, TableTypes } from "./scene";
import { holderOf, isBot, isPaused } from "./sitting";
import { isAway, type Refused, sitterOf, type Table } from "./table";

/** Long enough to read what the last move did. */
const BOT_FRAMES = 60;
/** Long enough to see the dice. */
const QUICK_FRAMES = 35;
/** Long enough to read one step of a scoring. */
export const AUTOMATIC_FRAMES = 80;

export interface Due {
  seat: Seat;
  frames: number;
}

/** The seat that may move by itself next. Bots wait for a vote and a pause, and for someone to watch them. */
export function dueSeat<T extends TableTypes>(table: Table<T>): Due | undefined {
  const { match, vote, quickPlay, drafts } = table.store.sitting;
  if (match === undefined || vote !== undefined || isPaused(table.game, table.store.sitting))
    return undefined;
  const automatic = automaticIn(table.game.rules, match.state);
  if (automatic !== undefined) return { seat: automatic.seat, frames: AUTOMATIC_FRAMES };
  const awaited = awaitedIn(table.game.rules, match.state);
  const bots = moversIn(table.game.rules, match.state).filter((seat) => isBot(sitterOf(table, seat)));
  if (bots.length > 0) {
    // Where several may move, they take turns.
    const seat = at(bots, match.movesMade % bots.length);
    const frames = table.game.botFrames?.(match.state, seat) ?? BOT_FRAMES;
    return table.room.people().length > 0 ? { seat, frames } : undefined;
  }
  const seat =
    quickPlay && table.undoneAt !== table.store.sitting.serial
      ? awaited.find((actor) => !isAway(table, actor) && drafts[actor] === undefined)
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

/** Thinks, perhaps over several frames, and changes nothing. It gives the action that makes the move, if any. */
export function plan<T extends TableTypes>(table: Table<T>, seat: Seat): (() => Refused) | undefined {
  const { game, store } = table;
  const { match } = store.sitting;
  if (match === undefined) return undefined;
  const automatic = automaticIn(game.rules, match.state);
  if (automatic !== undefined) {
    game.prepare?.(match.state);
    return () => makeMove(table, automatic);
  }
  const { bot } = holderOf(sitterOf(table, seat));
  if (bot === undefined) {
    const move = forcedMove(game, match.state, seat);
    return move === undefined ? undefined : () => makeMove(table, { seat, move });
  }

  // On a copy of the streams, so that thinking that is cut short leaves no trace.
  const streams = { ...match.streams };
  const chosen = botMove(game.rules, { ...match, streams }, seat, at(game.bots, bot).play);
  const move = owedInstead(table, { seat, move: chosen }) ?? chosen;
  return () => {
    match.streams.bots = streams.bots;
    return makeMove(table, { seat, move });
  };
}
