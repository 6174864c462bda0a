// Checks and carries out the intent of a click, a drop or a hotkey.
import type { Seat } from "../../engine/types";
import { newDecision, type TableState } from "../state/table-state";
import { controls, nameOf, type Person, personName, type Refused, type Table } from "../table";
import type { Hotkey } from "../table-game";
import type { GestureResult, Intent, Question, TableTypes } from "../ui/controls";
import { companyAt, seatFor, seatViewOf } from "./acting-seat";
import { setTrail, trailOf } from "./draft-trail";
import { askForHint } from "./hints";
import { fill, join, leave, rematch, restart, setLevel, start } from "./lobby";
import { menuFor, setOwnSetting, setPace } from "./menu";
import { chooseMove } from "./moves";
import { setHints, setOption, setPreset, showOptions } from "./options";
import { moveOn, offerSeat } from "./seats";
import { answerVote, undo } from "./undo";

/**
 * Returns the number of the decision that an intent answers. Once it changes, a click on the control is
 * stale.
 */
export function decisionFor<T extends TableTypes>(tableState: TableState<T>, intent: Intent<T>): number {
  const { kind } = intent;
  if (kind === "publicClick")
    return intent.about === undefined ? 0 : (tableState.decisions[intent.about] ?? 0);
  if (kind === "move" || kind === "step" || kind === "seatClick")
    return tableState.decisions[intent.seat] ?? 0;
  if (kind === "moveOn") return tableState.decisions[intent.absent] ?? 0;
  return kind === "undo" || kind === "vote" || kind === "start" ? tableState.serial : 0;
}

function consult<T extends TableTypes>(
  table: Table<T>,
  seat: Seat | undefined,
  target: T["target"],
): GestureResult<T> {
  const { refusals } = table.game.words.table;
  if (table.store.tableState.match === undefined) return refusals.notStarted;
  const seatView = seatViewOf(companyAt(table), seat);
  return seatView === undefined
    ? refusals.joinFirst
    : (table.game.click?.(seatView, target) ?? refusals.staysPut);
}

function performInLobby<T extends TableTypes>(table: Table<T>, person: Person, intent: Intent<T>): Refused {
  if (table.store.tableState.match !== undefined) return table.game.words.table.refusals.alreadyStarted;
  switch (intent.kind) {
    case "join":
      return join(table, person, intent.place);
    case "leave":
      return leave(table, person, intent.place);
    case "addBot":
    case "addSelf":
      return fill(table, person, intent.place, intent.kind === "addBot");
    case "level":
      return setLevel(table, person, intent.place, intent.level);
    case "hints":
      return setHints(table, person, intent.on);
    case "option":
      return setOption(table, person, intent.key, intent.value);
    case "preset":
      return setPreset(table, person, intent.index);
    case "showOptions":
      return showOptions(table, person, intent.on);
    default:
      return start(table, person);
  }
}

function takeStep<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  { seat, draft, aside, note }: Intent<T> & { kind: "step" },
): Refused {
  const { tableState } = table.store;
  const steps = trailOf(table, seat).concat([{ kind: "click", before: tableState.drafts[seat] }]);
  if (aside === true) tableState.drafts[seat] = draft;
  else newDecision(tableState, seat, draft);
  setTrail(table, seat, steps);
  table.store.changed("turn");
  if (note !== undefined) table.platform.tell(person.color, note);
  return undefined;
}

export function perform<T extends TableTypes>(table: Table<T>, person: Person, intent: Intent<T>): Refused {
  const { store, platform } = table;
  const words = table.game.words.table;
  if ("seat" in intent && !controls(table, person, intent.seat)) {
    const owner = nameOf(table, intent.seat);
    return intent.kind === "arrange"
      ? words.refusals.notYourPieces({ name: owner })
      : words.refusals.notYourSeat({ name: owner });
  }
  switch (intent.kind) {
    case "move":
      return chooseMove(table, person, intent);
    case "step":
      return takeStep(table, person, intent);
    case "publicClick": {
      const result = consult(table, seatFor(companyAt(table), person, intent.prefers), intent.target);
      return intent.idle === true && typeof result !== "string"
        ? words.refusals.stale
        : follow(table, person, result);
    }
    case "seatClick":
      return follow(table, person, consult(table, intent.seat, intent.target));
    case "moveOn":
      return moveOn(table, person, intent.absent);
    case "arrange":
      store.tableState.arrangements[intent.seat] = intent.arrangement;
      store.changed("cards");
      return undefined;
    case "undo":
      return undo(table, person, (result) => follow(table, person, result));
    case "hint":
      return askForHint(table, person);
    case "vote":
      return answerVote(table, person, intent.allow);
    case "handOver":
      return offerSeat(table, person, intent.place);
    case "menu":
      return ask(table, person, menuFor(companyAt(table), person));
    case "confirming":
    case "quickPlay":
      return setOwnSetting(table, person, intent.kind, intent.on);
    case "pace":
      return setPace(table, person, intent.pace);
    case "note":
      platform.tell(person.color, intent.text);
      return undefined;
    case "rematch":
      return rematch(table, person);
    case "restart":
      return restart(table, person);
    case "repair":
      platform.repair();
      platform.announce(words.trouble.repaired({ name: personName(table, person) }));
      return undefined;
    default:
      return performInLobby(table, person, intent);
  }
}

/** Works like `perform`, but refuses the intent as stale if `decision` is no longer current. */
export function performIfCurrent<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  intent: Intent<T>,
  decision: number,
): Refused {
  const { tableState } = table.store;
  const current =
    decisionFor(tableState, intent) === decision &&
    !("seat" in intent && intent.seat >= tableState.seats.length);
  return current ? perform(table, person, intent) : table.game.words.table.refusals.stale;
}

function ask<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  { question, answers }: Question<T>,
): Refused {
  const bound = answers.map(({ label, intent }) => {
    const decision = decisionFor(table.store.tableState, intent);
    return {
      label,
      action: (answerer: Person): Refused => performIfCurrent(table, answerer, intent, decision),
    };
  });
  table.platform.choose(person, question, bound);
  return undefined;
}

export function follow<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  result: GestureResult<T>,
): Refused {
  if (typeof result === "string") return result;
  return "question" in result ? ask(table, person, result) : perform(table, person, result);
}

/** A hotkey's move, for whichever of a person's seats can make it. */
export function moveByHotkey<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  { move, target }: Hotkey<T>,
): Refused {
  const { game, store } = table;
  const { match } = store.tableState;
  if (match === undefined)
    return game.features.openingMove === move ? start(table, person) : game.words.table.refusals.notStarted;
  const seat = seatFor(companyAt(table), person, move, true);
  if (target !== undefined) return follow(table, person, consult(table, seat, target));
  return seat === undefined ? game.words.table.refusals.joinFirst : chooseMove(table, person, { seat, move });
}
