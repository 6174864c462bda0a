// Making a move at the table. It is committed before anything is drawn.
import type { Seat } from "../engine/game";
import { play, type Played } from "../engine/match";
import { owedInstead, remember } from "./history";
import { logMove } from "./move-log";
import type { TableTypes } from "./scene";
import { newDecision } from "./sitting";
import {
  castOf,
  colorOf,
  controllers,
  controls,
  nameOf,
  type Person,
  type Refused,
  sitterOf,
  type Table,
} from "./table";

function narrate<T extends TableTypes>(table: Table<T>, events: readonly T["event"][]): void {
  const { game, room } = table;
  const cast = castOf(table);
  for (const event of events) {
    const line = game.words.event(event, cast);
    if (line !== undefined && event.audience === undefined) {
      room.announce(
        line.text,
        line.seat === undefined ? undefined : colorOf(table, line.seat),
        line.headline,
      );
    } else if (line !== undefined) {
      for (const seat of event.audience ?? [])
        for (const { color } of controllers(table, seat)) room.tell(color, line.text);
    }
  }
}

/** Tells a seat's player, privately, that the game waits for them. */
export function alert<T extends TableTypes>(table: Table<T>, seat: Seat): void {
  const players = controllers(table, seat);
  // In hotseat, everyone is the same person.
  const person = players.find(({ color }) => color === colorOf(table, seat)) ?? players[0];
  if (person !== undefined)
    table.room.tell(person.color, table.game.words.table.seats.yourMove(nameOf(table, seat)));
}

function whyNot<T extends TableTypes>(table: Table<T>, played: Played<T>): Refused {
  const { rules, words } = table.game;
  const { match } = table.store.sitting;
  if (match === undefined) return words.table.refusals.notStarted;
  const refusal = rules.check(match.state, played.seat, played.move);
  if (refusal !== undefined) return words.refusal(refusal, castOf(table));
  const owed = owedInstead(table, played);
  return owed === undefined ? undefined : words.table.undo.rollStands(words.move(owed, castOf(table)));
}

export function makeMove<T extends TableTypes>(table: Table<T>, played: Played<T>): Refused {
  const { game, store } = table;
  const { rules } = game;
  const { sitting } = store;
  const { match } = sitting;
  const refused = whyNot(table, played);
  if (refused !== undefined || match === undefined) return refused;

  const finality = rules.finality(match.state, played.seat, played.move);
  const actedBefore = rules.actors(match.state);
  remember(table, played, finality);
  const events = play(rules, match, played).events ?? [];
  game.remember(sitting.recap, events);
  logMove(rules, sitting.log, match.movesMade, played);
  const paid = finality === "random" ? sitting.owed.findIndex(({ seat }) => seat === played.seat) : -1;
  if (paid >= 0) sitting.owed.splice(paid, 1);

  // Whoever was already deciding keeps their decision, so simultaneous moves do not refuse each other.
  const called = rules.actors(match.state).filter((actor) => !actedBefore.includes(actor));
  for (const seat of [played.seat, ...called]) newDecision(sitting, seat);
  const hadVote = sitting.vote !== undefined;
  sitting.vote = undefined;
  store.changed("match", "recap", "turn", "log", "moves");

  if (hadVote) table.room.announce(game.words.table.undo.lapsed);
  narrate(table, events);
  for (const seat of called) alert(table, seat);
  return undefined;
}

/** A person's move. One that cannot be undone is confirmed first, if they have asked for that. */
export function chooseMove<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  played: Played<T>,
): Refused {
  const { game, store, room } = table;
  const { match, decisions } = store.sitting;
  const { seat, move } = played;
  if (!sitterOf(table, seat).confirms || match === undefined) return makeMove(table, played);
  if (whyNot(table, played) !== undefined || game.rules.finality(match.state, seat, move) === "undoable")
    return makeMove(table, played);

  const decision = decisions[seat];
  room.confirm(person, game.words.table.undo.confirm(game.words.move(move, castOf(table))), (answerer) => {
    const current = store.sitting.decisions[seat] === decision && seat < store.sitting.seats.length;
    return current && controls(table, answerer, seat)
      ? makeMove(table, played)
      : game.words.table.refusals.stale;
  });
  return undefined;
}
