// The moves that nobody clicks: the bots', and under quick play those that are forced.
import type { Seat } from "../engine/game";
import { at } from "../engine/lists";
import { botMove } from "../engine/match";
import { owedInstead } from "./history";
import { makeMove } from "./play";
import type { TableTypes } from "./scene";
import { holderOf, isBot } from "./sitting";
import { isAway, type Refused, sitterOf, type Table } from "./table";

/** Long enough to read what the last move did. */
const BOT_FRAMES = 60;
/** Long enough to see the dice. */
const QUICK_FRAMES = 35;

export interface Due {
  seat: Seat;
  frames: number;
}

/** The seat that may move by itself next. Bots wait for a vote, and for someone to watch them. */
export function dueSeat<T extends TableTypes>(table: Table<T>): Due | undefined {
  const { match, vote, quickPlay, drafts } = table.store.sitting;
  if (match === undefined || vote !== undefined) return undefined;
  const actors = table.game.rules.actors(match.state);
  const bot = actors.find((seat) => isBot(sitterOf(table, seat)));
  if (bot !== undefined)
    return table.room.people().length > 0 ? { seat: bot, frames: BOT_FRAMES } : undefined;
  const seat = quickPlay
    ? actors.find((actor) => !isAway(table, actor) && drafts[actor] === undefined)
    : undefined;
  return seat === undefined ? undefined : { seat, frames: QUICK_FRAMES };
}

/** Thinks, perhaps over several frames, and changes nothing. It gives the action that makes the move, if any. */
export function plan<T extends TableTypes>(table: Table<T>, seat: Seat): (() => Refused) | undefined {
  const { game, store } = table;
  const { match } = store.sitting;
  if (match === undefined) return undefined;
  const { bot } = holderOf(sitterOf(table, seat));
  if (bot === undefined) {
    // Players keep their own rolls.
    const [move, other] = game.rules.moves(match.state, seat);
    const forced =
      move !== undefined && other === undefined && game.rules.finality(match.state, seat, move) !== "random";
    return forced ? () => makeMove(table, { seat, move }) : undefined;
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
