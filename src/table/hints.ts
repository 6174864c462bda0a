// The Hint button: what the strong bot would do, told to the asker alone. It changes nothing in the game.
import type { Seat, Turn } from "../engine/game";
import { type Match, moversIn, turnOf } from "../engine/match";
import { actingSeat, companyAt } from "./desks";
import { owedInstead } from "./history";
import type { TableTypes } from "./scene";
import { castOf, type Person, type Refused, seatsOf, type Table } from "./table";

/** The person's seat that has a move to make, or why they get no hint. */
function seatToAdvise<T extends TableTypes>(table: Table<T>, person: Person): Seat | string {
  const { rules, words } = table.game;
  const { refusals } = words.table;
  const { match, hintsOff } = table.store.sitting;
  if (match === undefined) return refusals.notStarted;
  if (hintsOff) return refusals.hintsOff;
  const acting = actingSeat(companyAt(table), person);
  if (acting === undefined) return refusals.joinFirst;
  const movers = rules.automatic?.(match.state) === undefined ? moversIn(rules, match.state) : [];
  return [acting].concat(seatsOf(table, person)).find((seat) => movers.includes(seat)) ?? refusals.noHint;
}

export function askForHint<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const seat = seatToAdvise(table, person);
  if (typeof seat === "string") return seat;
  const askers = (table.askers ??= []);
  if (!askers.some(({ color }) => color === person.color)) askers.push(person);
  return undefined;
}

/** Without the rolls that the table would refuse after a take-back. */
function turnAt<T extends TableTypes>(table: Table<T>, match: Match<T>, seat: Seat): Turn<T> {
  // On a copy of the streams, so that asking changes no bot's later whim.
  const turn = turnOf(table.game.rules, { ...match, streams: { ...match.streams } }, seat);
  if (table.store.sitting.owed.length > 0)
    turn.moves = turn.moves.filter((move) => owedInstead(table, { seat, move }) === undefined);
  return turn;
}

/** Thinks, perhaps over several frames. It gives the action that tells them. */
export function planHint<T extends TableTypes>(table: Table<T>, asker: Person): () => void {
  const { game, store, room } = table;
  const { match } = store.sitting;
  const seat = seatToAdvise(table, asker);
  const text =
    typeof seat === "string" || match === undefined
      ? `${seat}`
      : game.hint(turnAt(table, match, seat), castOf(table));
  return () => {
    // Someone else may have taken that colour meanwhile.
    if (room.people().some(({ color, steamId }) => color === asker.color && steamId === asker.steamId))
      room.tell(asker.color, text);
  };
}
