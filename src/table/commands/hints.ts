// The Hint button: what the strong bot would do, told and shown to the asker alone. It changes nothing in the game.
import { type Match, moversOf, turnOf } from "../../engine/match";
import type { Seat, Turn } from "../../engine/types";
import { owedInstead } from "../features/replayed-rolls";
import { contextOf, type Person, type Refused, seatsOf, type Table } from "../table";
import type { TableTypes } from "../ui/controls";
import { actingSeat, companyAt, seatViewOf } from "./acting-seat";

/** The person's seat that has a move to make, or why they get no hint. */
function seatToAdvise<T extends TableTypes>(table: Table<T>, person: Person): Seat | string {
  const { rules, words } = table.game;
  const { refusals } = words.table;
  const { match, hintsOff } = table.store.tableState;
  if (match === undefined) return refusals.notStarted;
  if (hintsOff) return refusals.hintsOff;
  const acting = actingSeat(companyAt(table), person);
  if (acting === undefined) return refusals.joinFirst;
  const toAct = rules.toAct(match.state);
  const movers = toAct.automatic === undefined ? moversOf(toAct) : [];
  return [acting].concat(seatsOf(table, person)).find((seat) => movers.includes(seat)) ?? refusals.noHint;
}

export function askForHint<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const seat = seatToAdvise(table, person);
  if (typeof seat === "string") return seat;
  const askers = (table.askers ??= []);
  if (!askers.some(({ color }) => color === person.color)) askers.push(person);
  return undefined;
}

/** Builds the bot's turn, leaving out the rolls that the table would refuse after a take-back. */
function turnAt<T extends TableTypes>(table: Table<T>, match: Match<T>, seat: Seat): Turn<T> {
  // The hint uses a copy of the streams, so that it does not change a bot's later random choices.
  const turn = turnOf(table.game.rules, { ...match, streams: { ...match.streams } }, seat);
  if (table.store.tableState.owed.length > 0)
    turn.moves = turn.moves.filter((move) => owedInstead(table, { seat, move }) === undefined);
  return turn;
}

/** Computes a hint, perhaps over several frames. Returns the action that tells it to the asker. */
export function planHint<T extends TableTypes>(table: Table<T>, asker: Person): () => void {
  const { game, store, platform } = table;
  const { match, decisions } = store.tableState;
  const { color, steamId } = asker;
  // Someone else may have taken that colour meanwhile.
  const isThere = (): boolean =>
    platform.people().some((each) => each.color === color && each.steamId === steamId);
  const seat = seatToAdvise(table, asker);
  if (typeof seat === "string" || match === undefined) {
    return () => {
      if (isThere()) platform.tell(color, `${seat}`);
    };
  }
  const { text, move } = game.hint(turnAt(table, match, seat), contextOf(table));
  const seatView = game.spotOf === undefined ? undefined : seatViewOf(companyAt(table), seat);
  const spot = seatView === undefined ? undefined : game.spotOf?.(seatView, move);
  return () => {
    if (!isThere()) return;
    platform.tell(color, text);
    const others = (table.litHints ?? []).filter((lit) => lit.color !== color);
    if (spot !== undefined)
      table.litHints = others.concat([{ spot, color, steamId, seat, decision: decisions[seat] }]);
  };
}
