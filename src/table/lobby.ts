// Before the game: joining, leaving, the options, the start, and the way back here for a rematch.
import type { Options, OptionValue } from "../engine/game";
import { at, range } from "../engine/lists";
import { startMatch } from "../engine/match";
import { makeMove } from "./play";
import type { TableTypes } from "./scene";
import { emptyLog, newDecision, type Sitter } from "./sitting";
import {
  colorOf,
  controls,
  isAway,
  nameOf,
  namesOf,
  type Person,
  personName,
  type Refused,
  type Table,
} from "./table";

function hasJoined<T extends TableTypes>(table: Table<T>, person: Person): boolean {
  const { seats } = table.store.sitting;
  // In hotseat every colour has one Steam id, so there each colour needs its own board.
  const hotseat = table.room
    .people()
    .some((other) => other.color !== person.color && other.steamId === person.steamId);
  return seats.some(
    (sitter, seat) => controls(table, person, sitter) && (!hotseat || colorOf(table, seat) === person.color),
  );
}

export function addSeat<T extends TableTypes>(table: Table<T>, sitter: Sitter): void {
  const { sitting } = table.store;
  const seat = sitting.seats.length;
  sitting.seats.push(sitter);
  sitting.warned = false;
  table.store.changed("seats", "lobby", "turn");
  table.room.announce(
    table.game.words.table.lobby.joined(nameOf(table, seat), seat + 1),
    colorOf(table, seat),
  );
}

export function join<T extends TableTypes>(table: Table<T>, person: Person, place: number): Refused {
  const words = table.game.words.table;
  const { color } = at(table.game.places, place);
  const holder = table.store.sitting.seats.findIndex((sitter) => sitter.place === place);
  if (hasJoined(table, person)) return words.refusals.alreadyJoined;
  if (holder >= 0) return words.refusals.boardTaken(nameOf(table, holder));
  if (person.color !== color) return words.refusals.notYourBoard(words.color(color));
  addSeat(table, { place, steamId: person.steamId, name: person.name, decision: 0 });
  return undefined;
}

export function leave<T extends TableTypes>(table: Table<T>, person: Person, place: number): Refused {
  const words = table.game.words.table;
  const { sitting } = table.store;
  const seat = sitting.seats.findIndex((sitter) => sitter.place === place);
  if (seat < 0) return words.refusals.boardEmpty;
  const name = nameOf(table, seat);
  if (!person.host && !controls(table, person, at(sitting.seats, seat)))
    return words.refusals.notYourSeat(name);

  sitting.seats.splice(seat, 1);
  for (let later = seat; later <= sitting.seats.length; later++)
    sitting.arrangements[later] = sitting.arrangements[later + 1];
  sitting.warned = false;
  table.store.changed("seats", "lobby", "turn", "cards");
  table.room.announce(words.lobby.left(name));
  return undefined;
}

export function setOption<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  key: string,
  value: OptionValue,
): Refused {
  const { words, rules } = table.game;
  const { sitting } = table.store;
  const first = sitting.seats[0];
  if (!person.host && (first === undefined || !controls(table, person, first)))
    return words.table.refusals.optionsAreNotYours;

  const option = words.option(key);
  const { label } = at(
    option.values,
    rules.options.find((spec) => spec.key === key)?.values.indexOf(value) ?? -1,
  );
  const options: Options = sitting.options;
  if (options[key] === value) return words.table.refusals.optionUnchanged(option.name, label);
  options[key] = value;
  table.store.changed("lobby");
  table.room.announce(words.table.lobby.optionSet(personName(table, person), option.name, label));
  return undefined;
}

function deal<T extends TableTypes>(table: Table<T>): void {
  const { game, store, room } = table;
  const { sitting } = store;
  const players = sitting.seats.length;
  sitting.match = startMatch(game.rules, {
    players,
    options: { ...sitting.options },
    seed: room.freshSeed(),
  });
  sitting.log = emptyLog(game.rules.rulesVersion, table.build.dataHash);
  sitting.warned = false;
  for (const seat of range(players)) newDecision(sitting, seat);
  store.changed("match", "log", "moves", "lobby", "turn");
  room.announce(game.words.table.lobby.started(game.words.title, namesOf(game, sitting)));
  if (game.opening !== undefined) makeMove(table, { seat: 0, move: game.opening });
}

export function start<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const { game, store, room } = table;
  const words = game.words.table;
  const { seats, warned } = store.sitting;
  if (seats.length < game.rules.minPlayers)
    return words.refusals.tooFewPlayers(game.rules.minPlayers, seats.length);
  const first = at(seats, 0);
  if (!controls(table, person, first) && !(person.host && isAway(table, first))) {
    return words.refusals.onlyFirstStarts(nameOf(table, 0));
  }

  const missing = room.people().filter((other) => other.color !== "Black" && !hasJoined(table, other));
  if (missing.length > 0 && !warned) {
    store.sitting.warned = true;
    store.changed("lobby");
    const names = missing.map((other) => personName(table, other));
    room.announce(words.lobby.notEveryoneJoined(names, game.words.start), undefined, true);
  } else {
    deal(table);
  }
  return undefined;
}

/** The players and the options stay, so the next game is one press away. */
export function backToLobby<T extends TableTypes>({ game, store }: Table<T>): void {
  const { sitting } = store;
  sitting.match = undefined;
  sitting.recap = game.newRecap();
  sitting.drafts = {};
  sitting.arrangements = {};
  sitting.log = emptyLog(game.rules.rulesVersion, 0);
  for (const seat of range(sitting.seats.length)) newDecision(sitting, seat);
  store.changedAll();
}

export function rematch<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const words = table.game.words.table;
  const { match, seats } = table.store.sitting;
  if (match === undefined || table.game.rules.result(match.state) === undefined)
    return words.refusals.notOver;
  if (!person.host && !seats.some((sitter) => controls(table, person, sitter)))
    return words.refusals.playersOnly;
  backToLobby(table);
  table.room.announce(words.lobby.rematch(personName(table, person)));
  return undefined;
}
