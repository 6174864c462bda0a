// Making a move at the table. It is committed before anything is drawn.
import { asciiLength } from "../engine/characters";
import { encode } from "../engine/codec";
import { type Match, play, type Played, playedCodec } from "../engine/match";
import type { TableTypes } from "./scene";
import { newDecision } from "./sitting";
import { castOf, colorOf, controls, type Refused, sitterOf, type Table } from "./table";

/** Keeps the saved text under 10 KB. The record of a longer game stops here, and says so. */
const MAX_LOG_LENGTH = 5500;

function record<T extends TableTypes>({ game, store }: Table<T>, match: Match<T>, played: Played<T>): void {
  const { log } = store.sitting;
  if (log.count !== match.movesMade - 1 || asciiLength(log.moves) >= MAX_LOG_LENGTH) return;
  log.moves += encode(playedCodec(game.rules), played);
  log.count += 1;
  store.changed("log", "moves");
}

function narrate<T extends TableTypes>(table: Table<T>, events: readonly T["event"][]): void {
  const { game, room } = table;
  const cast = castOf(table);
  for (const event of events) {
    const line = game.words.event(event, cast);
    const audience = event.audience;
    if (line !== undefined && audience === undefined) {
      room.announce(
        line.text,
        line.seat === undefined ? undefined : colorOf(table, line.seat),
        line.headline,
      );
    } else if (line !== undefined && audience !== undefined) {
      for (const person of room.people()) {
        if (audience.some((seat) => controls(table, person, sitterOf(table, seat))))
          room.tell(person.color, line.text);
      }
    }
  }
}

export function makeMove<T extends TableTypes>(table: Table<T>, played: Played<T>): Refused {
  const { game, store } = table;
  const { sitting } = store;
  const { match } = sitting;
  if (match === undefined) return game.words.table.refusals.notStarted;

  const actedBefore = game.rules.actors(match.state);
  const outcome = play(game.rules, match, played);
  if (outcome.events === undefined) return game.words.refusal(outcome.refusal, castOf(table));

  // Whoever was already deciding keeps their decision, so simultaneous moves do not refuse each other.
  for (const seat of [
    played.seat,
    ...game.rules.actors(match.state).filter((actor) => !actedBefore.includes(actor)),
  ]) {
    sitting.drafts[seat] = undefined;
    newDecision(sitting, seat);
  }
  game.remember(sitting.recap, outcome.events);
  record(table, match, played);
  store.changed("match", "recap", "turn");
  narrate(table, outcome.events);
  return undefined;
}
