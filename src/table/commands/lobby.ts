// Before the game: joining, leaving, the start, and the ways back here.
import { at, range } from "../../engine/lists";
import { awaitedOf, type Match, startMatch } from "../../engine/match";
import type { Seat } from "../../engine/types";
import { countGame, forgetWins, nextDealer } from "../features/rematch-series";
import { startingOrder, turnOrder } from "../features/turn-order";
import {
  type Controller,
  controllerOf,
  emptyLog,
  isBot,
  newDecisionForAll,
  type TableState,
} from "../state/table-state";
import {
  assignmentOf,
  colorOf,
  controls,
  isAway,
  isHotseat,
  isInCharge,
  nameOf,
  namesOf,
  type Person,
  personName,
  type Refused,
  seatAt,
  seatsOf,
  type Table,
} from "../table";
import type { TableTypes } from "../ui/controls";
import { forgetLessons, teach } from "./lessons";
import { alert, makeMove } from "./moves";
import { botController, personController } from "./seats";

/** Add bot picks the game's second bot, which plays sensibly. */
const USUAL_BOT = 1;

function hasJoined<T extends TableTypes>(table: Table<T>, person: Person): boolean {
  if (
    table.store.tableState.seats.some(
      ({ place, owner }) =>
        owner.steamId === person.steamId && table.game.places[place]?.color === person.color,
    )
  )
    return true;
  // In hotseat each colour needs its own board.
  const hotseat = isHotseat(person, table.platform.people());
  return seatsOf(table, person).some((seat) => !hotseat || colorOf(table, seat) === person.color);
}

function addSeat<T extends TableTypes>(table: Table<T>, place: number, owner: Controller): Refused {
  const { tableState } = table.store;
  const words = table.game.words.table;
  if (seatAt(table, place) >= 0)
    return words.refusals.boardTaken({ name: nameOf(table, seatAt(table, place)) });
  const seat = tableState.seats.length;
  tableState.seats.push({ place, owner, standIn: undefined, confirms: false, quickPlay: false });
  tableState.warned = false;
  table.store.changed("seats", "lobby");
  table.platform.announce(
    words.lobby.joined({ name: nameOf(table, seat), number: seat + 1 }),
    colorOf(table, seat),
  );
  return undefined;
}

export function join<T extends TableTypes>(table: Table<T>, person: Person, place: number): Refused {
  const words = table.game.words.table;
  const { color } = at(table.game.places, place);
  if (hasJoined(table, person)) return words.refusals.alreadyJoined;
  if (person.color !== color) return words.refusals.notYourBoard({ color: words.colors[color] });
  return addSeat(table, place, personController(person));
}

/** Fills a free place with a bot, or with another seat for the same person. */
export function fill<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  place: number,
  withBot: boolean,
): Refused {
  const { refusals } = table.game.words.table;
  const { color } = at(table.game.places, place);
  const waiting = table.platform
    .people()
    .find((other) => other.color === color && other.color !== person.color && !hasJoined(table, other));
  if (!isInCharge(table, person)) return refusals.notInCharge;
  if (waiting !== undefined && !person.host) return refusals.boardTaken({ name: personName(table, waiting) });
  return addSeat(table, place, withBot ? botController(USUAL_BOT) : personController(person));
}

/** Reorders the seats, and moves each seat's arrangement with it. */
function reseat<T extends TableTypes>(tableState: TableState<T>, order: readonly number[]): void {
  const { seats, arrangements } = tableState;
  tableState.seats = order.map((seat) => at(seats, seat));
  tableState.arrangements = {};
  order.forEach((seat, next) => (tableState.arrangements[next] = arrangements[seat]));
}

export function leave<T extends TableTypes>(table: Table<T>, person: Person, place: number): Refused {
  const words = table.game.words.table;
  const { tableState } = table.store;
  const seat = seatAt(table, place);
  if (seat < 0) return words.refusals.boardEmpty;
  const name = nameOf(table, seat);
  const allowed = isBot(assignmentOf(table, seat))
    ? isInCharge(table, person)
    : person.host || controls(table, person, seat);
  if (!allowed)
    return isBot(assignmentOf(table, seat))
      ? words.refusals.notInCharge
      : words.refusals.notYourSeat({ name });

  reseat(
    tableState,
    range(tableState.seats.length).filter((other) => other !== seat),
  );
  tableState.warned = false;
  forgetWins(tableState, place);
  forgetLessons(tableState, place);
  table.store.changed("seats", "lobby", "cards");
  table.platform.announce(words.lobby.left({ name }));
  return undefined;
}

export function setLevel<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  place: number,
  level: number,
): Refused {
  const words = table.game.words.table;
  const seat = seatAt(table, place);
  if (!isInCharge(table, person)) return words.refusals.notInCharge;
  if (seat < 0 || !isBot(assignmentOf(table, seat))) return words.refusals.notABot;
  const controller = controllerOf(assignmentOf(table, seat));
  const { label } = at(words.buttons.levels, level);
  if (controller.bot === level)
    return words.refusals.optionUnchanged({ option: nameOf(table, seat), value: label });
  controller.bot = level;
  table.store.changed("seats");
  table.platform.announce(
    words.lobby.levelSet({ name: personName(table, person), bot: nameOf(table, seat), level: label }),
  );
  return undefined;
}

/**
 * A shuffle is too expensive for one frame, so the game is dealt in the background. It begins only if the
 * lobby has not changed meanwhile.
 */
function dealSoon<T extends TableTypes>(table: Table<T>, starter: Person): void {
  const { game, store, platform } = table;
  const lobbyNow = (): string =>
    `${store.textOf("seats")} ${store.textOf("lobby")} ${store.tableState.serial}`;
  const lobby = lobbyNow();
  const seed = platform.freshSeed();
  const order = turnOrder(table);
  const { tableState } = store;
  const seats = order?.map((seat) => at(tableState.seats, seat)) ?? tableState.seats;
  const start = {
    ...seed,
    players: seats.length,
    options: { ...tableState.options },
    dealer: nextDealer(game, { ...tableState, seats }),
  };
  platform.later(starter, () => {
    const match = startMatch(game.rules, start);
    return (person) =>
      lobbyNow() === lobby ? begin(table, person, order, match) : game.words.table.refusals.stale;
  });
}

function begin<T extends TableTypes>(
  table: Table<T>,
  starter: Person,
  order: readonly Seat[] | undefined,
  match: Match<T>,
): Refused {
  const { game, store, platform } = table;
  const { tableState } = store;
  if (order !== undefined) {
    reseat(tableState, order);
    store.changed("seats", "cards");
  }
  tableState.match = match;
  table.secondMoves = undefined;
  tableState.log = emptyLog(game.rules.rulesVersion, table.build.dataHash);
  tableState.warned = false;
  tableState.showsOptions = false;
  newDecisionForAll(tableState);
  store.changed("match", "log", "moves", "lobby", "turn");
  const names = namesOf(game, tableState);
  const inOrder = startingOrder(game, match).map((seat) => at(names, seat));
  const { title, table: words } = game.words;
  platform.announce(
    words.join.sentences([
      words.lobby.started({ title, names: inOrder }),
      words.lobby.starter({ name: at(inOrder, 0) }),
    ]),
  );
  const { openingMove } = game.features;
  if (openingMove !== undefined) makeMove(table, { seat: 0, move: openingMove });
  const others = awaitedOf(game.rules.toAct(match.state)).filter((seat) => !controls(table, starter, seat));
  alert(table, others);
  if (openingMove === undefined) teach(table);
  return undefined;
}

export function start<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const { game, store, platform } = table;
  const words = game.words.table;
  const { seats, warned } = store.tableState;
  if (seats.length < game.rules.minPlayers)
    return words.refusals.tooFewPlayers({ needed: game.rules.minPlayers, joined: seats.length });
  const firstCannot = isBot(at(seats, 0)) || isAway(table, 0);
  if (!controls(table, person, 0) && !(firstCannot && (person.host || hasJoined(table, person)))) {
    return firstCannot
      ? words.refusals.playersOnly
      : words.refusals.onlyFirstStarts({ name: nameOf(table, 0) });
  }

  const missing = platform.people().filter((other) => other.color !== "Black" && !hasJoined(table, other));
  if (missing.length > 0 && !warned) {
    store.tableState.warned = true;
    store.changed("lobby");
    const names = missing.map((other) => personName(table, other));
    platform.announce(
      words.lobby.notEveryoneJoined({ names, start: game.words.start.label }),
      undefined,
      true,
    );
  } else {
    dealSoon(table, person);
  }
  return undefined;
}

/** The players and the options stay, so the next game is one press away. */
function backToLobby<T extends TableTypes>({ game, store, platform }: Table<T>, news: string): Refused {
  const { tableState } = store;
  countGame(game, tableState);
  tableState.match = undefined;
  tableState.recap = game.newRecap();
  tableState.arrangements = {};
  tableState.history = [];
  tableState.owed = [];
  tableState.log = emptyLog(game.rules.rulesVersion, 0);
  newDecisionForAll(tableState);
  store.changed("lobby", "match", "recap", "cards", "history", "turn", "log", "moves");
  platform.announce(news);
  return undefined;
}

export function rematch<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const words = table.game.words.table;
  const { match } = table.store.tableState;
  if (match === undefined || table.game.rules.result(match.state) === undefined)
    return words.refusals.notOver;
  if (!person.host && seatsOf(table, person).length === 0) return words.refusals.playersOnly;
  return backToLobby(table, words.lobby.rematch({ name: personName(table, person) }));
}

export function restart<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const words = table.game.words.table;
  const seed = table.store.tableState.match?.start.seed;
  if (seed === undefined) return words.refusals.notStarted;
  if (!isInCharge(table, person)) return words.refusals.notInCharge;
  table.platform.confirm(person, words.lobby.reallyRestart, (answerer) => {
    if (table.store.tableState.match?.start.seed !== seed) return words.refusals.stale;
    return isInCharge(table, answerer)
      ? backToLobby(table, words.lobby.restarted({ name: personName(table, answerer) }))
      : words.refusals.notInCharge;
  });
  return undefined;
}
