// Handing seats over, and the messages that people get when they arrive or take a colour.
import { at, range } from "../../engine/lists";
import { awaitedOf } from "../../engine/match";
import type { Seat } from "../../engine/types";
import { type Controller, controllerOf, newDecision } from "../state/table-state";
import {
  type Action,
  type Answer,
  assignmentOf,
  colorOf,
  isAway,
  isHotseat,
  nameOf,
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
import { seatChangedHands } from "./undo";

export function personController({ steamId, name }: Person): Controller {
  return { steamId, name, bot: undefined };
}

export function botController(bot: number): Controller {
  return { steamId: "", name: "", bot };
}

function isSame(a: Controller, b: Controller): boolean {
  return a.steamId === b.steamId && a.bot === b.bot;
}

function alertIfAwaited<T extends TableTypes>(table: Table<T>, seats: readonly Seat[]): void {
  const { match } = table.store.tableState;
  const { rules } = table.game;
  const toAct = match === undefined ? undefined : rules.toAct(match.state);
  if (toAct === undefined || toAct.automatic !== undefined) return;
  const awaited = awaitedOf(toAct);
  alert(
    table,
    seats.filter((seat) => awaited.includes(seat)),
  );
}

/**
 * Returns the action for a host's answer to the dialog. It checks again, since the seat or the host may have
 * gone by then.
 */
function handOver<T extends TableTypes>(table: Table<T>, place: number, controller: Controller): Action {
  const { store, game, platform } = table;
  const words = game.words.table;
  const owner = assignmentOf(table, seatAt(table, place)).owner.steamId;
  return (person) => {
    const seat = seatAt(table, place);
    if (!person.host) return words.refusals.hostOnly;
    if (seat < 0 || assignmentOf(table, seat).owner.steamId !== owner) return words.refusals.stale;
    const assignment = assignmentOf(table, seat);
    assignment.standIn = isSame(controller, assignment.owner) ? undefined : controller;
    assignment.confirms = false;
    assignment.quickPlay = false;
    forgetLessons(store.tableState, place);
    newDecision(store.tableState, seat);
    store.changed("seats", "lobby", "turn");
    platform.announce(
      words.seats.handedOver({ color: words.colors[colorOf(table, seat)], name: nameOf(table, seat) }),
      colorOf(table, seat),
      true,
    );
    alertIfAwaited(table, [seat]);
    teach(table);
    seatChangedHands(table, person, seat);
    return undefined;
  };
}

export function offerSeat<T extends TableTypes>(table: Table<T>, host: Person, place: number): Refused {
  const { game, platform } = table;
  const words = game.words.table;
  const seat = seatAt(table, place);
  if (!host.host) return words.refusals.hostOnly;
  if (seat < 0) return words.refusals.boardEmpty;

  const assignment = assignmentOf(table, seat);
  const offered = [controllerOf(assignment)];
  const answers: Answer[] = [];
  const offer = (label: string, controller: Controller): void => {
    if (offered.some((other) => isSame(other, controller))) return;
    offered.push(controller);
    answers.push({ label, action: handOver(table, place, controller) });
  };
  if (assignment.owner.bot === undefined)
    offer(words.seats.backTo({ name: assignment.owner.name }), assignment.owner);
  for (const person of platform.people())
    offer(
      words.twinName({ name: personName(table, person), color: words.colors[person.color] }),
      personController(person),
    );
  for (const bot of range(game.bots.length).reverse())
    offer(at(words.seats.botLevels, bot).name, botController(bot));
  platform.choose(
    host,
    words.seats.whoPlays({ color: words.colors[colorOf(table, seat)], name: nameOf(table, seat) }),
    answers,
  );
  return undefined;
}

/** Lets the host move for someone who is away, so that the game can go on. */
export function moveOn<T extends TableTypes>(table: Table<T>, host: Person, seat: Seat): Refused {
  const { game, store, platform } = table;
  const words = game.words.table;
  const { match, seats } = store.tableState;
  if (!host.host) return words.refusals.hostOnly;
  const isDue = match !== undefined && seat < seats.length && isAway(table, seat);
  const move = isDue ? game.absentMove?.(match.state, seat) : undefined;
  if (move === undefined) return words.refusals.stale;
  platform.announce(words.seats.movedOn({ host: personName(table, host), name: nameOf(table, seat) }));
  return makeMove(table, { seat, move });
}

/**
 * Handles a person who has no seat. At an absent player's colour, they get that seat only if a host agrees.
 */
function receiveStranger<T extends TableTypes>(table: Table<T>, person: Person): void {
  const { game, platform, store } = table;
  const words = game.words.table.seats;
  const place = game.places.findIndex(({ color }) => color === person.color);
  const seat = seatAt(table, place);
  if (seat >= 0 && isAway(table, seat)) {
    platform.tell(person.color, words.held({ name: nameOf(table, seat) }));
    const question = words.giveHeld({ guest: personName(table, person), owner: nameOf(table, seat) });
    for (const host of platform.people().filter((other) => other.host))
      platform.confirm(host, question, handOver(table, place, personController(person)));
  } else if (seat >= 0 || store.tableState.match !== undefined) {
    platform.tell(person.color, words.askForSeat);
  } else if (place >= 0) {
    platform.tell(person.color, words.pressSetup({ color: game.words.table.colors[person.color] }));
  }
}

/** Returns the greeting for someone who has just connected. A returning player is told their colour. */
export function greeting<T extends TableTypes>(
  { game, store }: Table<T>,
  steamId: string | undefined,
): string {
  const words = game.words.table;
  const own = store.tableState.seats.find(
    ({ owner, standIn }) => steamId === owner.steamId || steamId === (standIn ?? owner).steamId,
  );
  const color = own === undefined ? undefined : game.places[own.place]?.color;
  return color === undefined
    ? words.seats.welcome({ title: game.words.title })
    : words.seats.welcomeBack({ color: words.colors[color] });
}

/** A player who comes back under a new name has it on their boards. In hotseat each colour has its own. */
function followName<T extends TableTypes>(table: Table<T>, person: Person, seat: Seat): void {
  const controller = controllerOf(assignmentOf(table, seat));
  const isTheirs = colorOf(table, seat) === person.color || !isHotseat(person, table.platform.people());
  if (!isTheirs || controller.name === person.name) return;
  controller.name = person.name;
  table.store.changed("seats");
}

/** Handles a person who has just taken a colour. */
export function receive<T extends TableTypes>(table: Table<T>, person: Person): void {
  const { secrets, words } = table.game;
  if (person.color === "Black" && secrets !== undefined)
    table.platform.announce(
      words.table.seats.gameMaster({ name: personName(table, person) }),
      undefined,
      true,
    );
  const seats = seatsOf(table, person);
  for (const seat of seats) followName(table, person, seat);
  if (seats.length === 0) receiveStranger(table, person);
  alertIfAwaited(table, seats);
}
