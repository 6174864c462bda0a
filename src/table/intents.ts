// What a click or a drop asks for, checked and carried out.
import type { Seat } from "../engine/game";
import { join, leave, rematch, setOption, start } from "./lobby";
import { makeMove } from "./play";
import type { Intent, TableTypes } from "./scene";
import { newDecision, type Sitting } from "./sitting";
import { controls, nameOf, type Person, type Refused, sitterOf, type Table } from "./table";

/** What a control was drawn for. Once this changes, a click on it is stale. */
export function decisionFor<T extends TableTypes>(sitting: Sitting<T>, intent: Intent<T>): number {
  return intent.kind === "move" || intent.kind === "step" ? (sitting.seats[intent.seat]?.decision ?? 0) : 0;
}

function takeStep<T extends TableTypes>(
  { store }: Table<T>,
  seat: Seat,
  draft: T["draft"] | undefined,
): Refused {
  store.sitting.drafts[seat] = draft;
  newDecision(store.sitting, seat);
  store.changed("turn");
  return undefined;
}

function arrange<T extends TableTypes>(
  { store }: Table<T>,
  seat: Seat,
  arrangement: T["arrangement"],
): Refused {
  store.sitting.arrangements[seat] = arrangement;
  store.changed("cards");
  return undefined;
}

export function perform<T extends TableTypes>(table: Table<T>, person: Person, intent: Intent<T>): Refused {
  const { refusals } = table.game.words.table;
  const inLobby = (action: () => Refused): Refused =>
    table.store.sitting.match === undefined ? action() : refusals.alreadyStarted;

  if ("seat" in intent && !controls(table, person, sitterOf(table, intent.seat))) {
    const owner = nameOf(table, intent.seat);
    return intent.kind === "arrange" ? refusals.notYourPieces(owner) : refusals.notYourSeat(owner);
  }
  switch (intent.kind) {
    case "move":
      return makeMove(table, intent);
    case "step":
      return takeStep(table, intent.seat, intent.draft);
    case "arrange":
      return arrange(table, intent.seat, intent.arrangement);
    case "join":
      return inLobby(() => join(table, person, intent.place));
    case "leave":
      return inLobby(() => leave(table, person, intent.place));
    case "option":
      return inLobby(() => setOption(table, person, intent.key, intent.value));
    case "start":
      return inLobby(() => start(table, person));
    case "rematch":
      return rematch(table, person);
  }
}
