// Before the game: joining, leaving, the options, the start, and the ways back here.
import { seededChance } from "../engine/chance";
import type { Options, OptionValue, Seat } from "../engine/game";
import { at, range } from "../engine/lists";
import { awaitedIn, type Match, startMatch } from "../engine/match";
import { alert, makeMove } from "./play";
import type { TableTypes } from "./scene";
import { botHolder, personHolder } from "./seats";
import { countGame, forgetWins, nextDealer, stepsBetween } from "./series";
import { emptyLog, type Holder, holderOf, isBot, newDecisionForAll, type Sitting } from "./sitting";
import {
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
  sitterOf,
  type Table,
} from "./table";

/** The bot that one click adds: the game's second, which plays sensibly. */
const USUAL_BOT = 1;

function hasJoined<T extends TableTypes>(table: Table<T>, person: Person): boolean {
  if (
    table.store.sitting.seats.some(
      ({ place, owner }) =>
        owner.steamId === person.steamId && table.game.places[place]?.color === person.color,
    )
  )
    return true;
  // In hotseat each colour needs its own board.
  const hotseat = isHotseat(person, table.room.people());
  return seatsOf(table, person).some((seat) => !hotseat || colorOf(table, seat) === person.color);
}

function addSeat<T extends TableTypes>(table: Table<T>, place: number, owner: Holder): Refused {
  const { sitting } = table.store;
  const words = table.game.words.table;
  if (seatAt(table, place) >= 0)
    return words.refusals.boardTaken({ name: nameOf(table, seatAt(table, place)) });
  const seat = sitting.seats.length;
  sitting.seats.push({ place, owner, standIn: undefined, confirms: false });
  sitting.warned = false;
  table.store.changed("seats", "lobby");
  table.room.announce(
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
  return addSeat(table, place, personHolder(person));
}

/** A second seat for the same person, or one for a bot. */
export function fill<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  place: number,
  withBot: boolean,
): Refused {
  const { refusals } = table.game.words.table;
  const { color } = at(table.game.places, place);
  const waiting = table.room
    .people()
    .find((other) => other.color === color && other.color !== person.color && !hasJoined(table, other));
  if (!isInCharge(table, person)) return refusals.notInCharge;
  if (waiting !== undefined && !person.host) return refusals.boardTaken({ name: personName(table, waiting) });
  return addSeat(table, place, withBot ? botHolder(USUAL_BOT) : personHolder(person));
}

/** Seats take their arrangements along. */
function reseat<T extends TableTypes>(sitting: Sitting<T>, order: readonly number[]): void {
  const { seats, arrangements } = sitting;
  sitting.seats = order.map((seat) => at(seats, seat));
  sitting.arrangements = {};
  order.forEach((seat, next) => (sitting.arrangements[next] = arrangements[seat]));
}

export function leave<T extends TableTypes>(table: Table<T>, person: Person, place: number): Refused {
  const words = table.game.words.table;
  const { sitting } = table.store;
  const seat = seatAt(table, place);
  if (seat < 0) return words.refusals.boardEmpty;
  const name = nameOf(table, seat);
  const allowed = isBot(sitterOf(table, seat))
    ? isInCharge(table, person)
    : person.host || controls(table, person, seat);
  if (!allowed)
    return isBot(sitterOf(table, seat)) ? words.refusals.notInCharge : words.refusals.notYourSeat({ name });

  reseat(
    sitting,
    range(sitting.seats.length).filter((other) => other !== seat),
  );
  sitting.warned = false;
  forgetWins(sitting, place);
  table.store.changed("seats", "lobby", "cards");
  table.room.announce(words.lobby.left({ name }));
  return undefined;
}

export function setOption<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  key: string,
  value: OptionValue,
): Refused {
  const { words, rules } = table.game;
  if (!isInCharge(table, person)) return words.table.refusals.notInCharge;
  const option = words.option(key);
  const { label } = at(
    option.values,
    rules.options.find((spec) => spec.key === key)?.values.indexOf(value) ?? -1,
  );
  const options: Options = table.store.sitting.options;
  if (options[key] === value)
    return words.table.refusals.optionUnchanged({ option: option.name, value: label });
  options[key] = value;
  table.store.changed("lobby");
  table.room.announce(
    words.table.lobby.optionSet({ name: personName(table, person), option: option.name, value: label }),
  );
  return undefined;
}

export function setQuickPlay<T extends TableTypes>(table: Table<T>, person: Person, on: boolean): Refused {
  const words = table.game.words.table;
  if (!isInCharge(table, person)) return words.refusals.notInCharge;
  table.store.sitting.quickPlay = on;
  table.store.changed("lobby");
  table.room.announce(
    (on ? words.lobby.quickPlayOn : words.lobby.quickPlayOff)({ name: personName(table, person) }),
  );
  return undefined;
}

export function setHints<T extends TableTypes>(table: Table<T>, person: Person, on: boolean): Refused {
  const words = table.game.words.table;
  if (!isInCharge(table, person)) return words.refusals.notInCharge;
  table.store.sitting.hintsOff = !on;
  table.store.changed("lobby");
  table.room.announce((on ? words.lobby.hintsOn : words.lobby.hintsOff)({ name: personName(table, person) }));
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
  if (seat < 0 || !isBot(sitterOf(table, seat))) return words.refusals.notABot;
  const holder = holderOf(sitterOf(table, seat));
  const { label } = at(words.buttons.levels, level);
  if (holder.bot === level)
    return words.refusals.optionUnchanged({ option: nameOf(table, seat), value: label });
  holder.bot = level;
  table.store.changed("seats");
  table.room.announce(
    words.lobby.levelSet({ name: personName(table, person), bot: nameOf(table, seat), level: label }),
  );
  return undefined;
}

/** The seats in the order of their turns, where that is not the order of joining. */
function turnOrder<T extends TableTypes>({ game, store: { sitting }, room }: Table<T>): Seat[] | undefined {
  const { seats, options } = sitting;
  const order = range(seats.length);
  const stepsTo = (seat: Seat): number => stepsBetween(game, at(seats, 0).place, at(seats, seat).place);
  if (game.seatsClockwise === true) return order.sort((a, b) => stepsTo(a) - stepsTo(b));
  if (game.shufflesSeats?.(options) !== true) return undefined;
  seededChance(room.freshSeed()).shuffle(order);
  return order;
}

/** A shuffle is too much for one frame, so the game is dealt aside, and begins if the lobby is still the same. */
function dealSoon<T extends TableTypes>(table: Table<T>, starter: Person): void {
  const { game, store, room } = table;
  const lobbyNow = (): string => `${store.textOf("seats")} ${store.textOf("lobby")} ${store.sitting.serial}`;
  const lobby = lobbyNow();
  const seed = room.freshSeed();
  const order = turnOrder(table);
  const { sitting } = store;
  const seats = order?.map((seat) => at(sitting.seats, seat)) ?? sitting.seats;
  const start = {
    ...seed,
    players: seats.length,
    options: { ...sitting.options },
    dealer: nextDealer(game, { ...sitting, seats }),
  };
  room.later(starter, () => {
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
  const { game, store, room } = table;
  const { sitting } = store;
  if (order !== undefined) {
    reseat(sitting, order);
    store.changed("seats", "cards");
  }
  sitting.match = match;
  sitting.log = emptyLog(game.rules.rulesVersion, table.build.dataHash);
  sitting.warned = false;
  newDecisionForAll(sitting);
  store.changed("match", "log", "moves", "lobby", "turn");
  const names = namesOf(game, sitting);
  const first = (game.rules.dealer?.(match.state) ?? -1) + 1;
  room.announce(
    game.words.table.lobby.started({
      title: game.words.title,
      names: names.slice(first).concat(names.slice(0, first)),
    }),
  );
  if (game.opening !== undefined) makeMove(table, { seat: 0, move: game.opening });
  const others = awaitedIn(game.rules, match.state).filter((seat) => !controls(table, starter, seat));
  alert(table, others);
  return undefined;
}

export function start<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const { game, store, room } = table;
  const words = game.words.table;
  const { seats, warned } = store.sitting;
  if (seats.length < game.rules.minPlayers)
    return words.refusals.tooFewPlayers({ needed: game.rules.minPlayers, joined: seats.length });
  const firstCannot = isBot(at(seats, 0)) || isAway(table, 0);
  if (!controls(table, person, 0) && !(firstCannot && (person.host || hasJoined(table, person)))) {
    return firstCannot
      ? words.refusals.playersOnly
      : words.refusals.onlyFirstStarts({ name: nameOf(table, 0) });
  }

  const missing = room.people().filter((other) => other.color !== "Black" && !hasJoined(table, other));
  if (missing.length > 0 && !warned) {
    store.sitting.warned = true;
    store.changed("lobby");
    const names = missing.map((other) => personName(table, other));
    room.announce(words.lobby.notEveryoneJoined({ names, start: game.words.start }), undefined, true);
  } else {
    dealSoon(table, person);
  }
  return undefined;
}

/** The players and the options stay, so the next game is one press away. */
function backToLobby<T extends TableTypes>({ game, store, room }: Table<T>, news: string): Refused {
  const { sitting } = store;
  countGame(game, sitting);
  sitting.match = undefined;
  sitting.recap = game.newRecap();
  sitting.arrangements = {};
  sitting.history = [];
  sitting.owed = [];
  sitting.log = emptyLog(game.rules.rulesVersion, 0);
  newDecisionForAll(sitting);
  store.changed("lobby", "match", "recap", "cards", "history", "turn", "log", "moves");
  room.announce(news);
  return undefined;
}

export function rematch<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const words = table.game.words.table;
  const { match } = table.store.sitting;
  if (match === undefined || table.game.rules.result(match.state) === undefined)
    return words.refusals.notOver;
  if (!person.host && seatsOf(table, person).length === 0) return words.refusals.playersOnly;
  return backToLobby(table, words.lobby.rematch({ name: personName(table, person) }));
}

export function restart<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const words = table.game.words.table;
  const seed = table.store.sitting.match?.start.seed;
  if (seed === undefined) return words.refusals.notStarted;
  if (!isInCharge(table, person)) return words.refusals.notInCharge;
  table.room.confirm(person, words.lobby.reallyRestart, (answerer) => {
    if (table.store.sitting.match?.start.seed !== seed) return words.refusals.stale;
    return isInCharge(table, answerer)
      ? backToLobby(table, words.lobby.restarted({ name: personName(table, answerer) }))
      : words.refusals.notInCharge;
  });
  return undefined;
}
