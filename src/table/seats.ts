// Who plays which seat: the host's handing over, and what people hear when they come and go.
import type { Seat } from "../engine/game";
import { at, range } from "../engine/lists";
import { awaitedIn } from "../engine/match";
import { alert, makeMove } from "./play";
import type { TableTypes } from "./scene";
import { type Holder, holderOf, newDecision } from "./sitting";
import {
  type Action,
  type Answer,
  colorOf,
  isAway,
  nameOf,
  type Person,
  personName,
  type Refused,
  seatAt,
  seatsOf,
  sitterOf,
  type Table,
} from "./table";
import { seatChangedHands } from "./undo";

export function personHolder({ steamId, name }: Person): Holder {
  return { steamId, name, bot: undefined };
}

export function botHolder(bot: number): Holder {
  return { steamId: "", name: "", bot };
}

function isSame(a: Holder, b: Holder): boolean {
  return a.steamId === b.steamId && a.bot === b.bot;
}

function alertIfAwaited<T extends TableTypes>(table: Table<T>, seats: readonly Seat[]): void {
  const { match } = table.store.sitting;
  const { rules } = table.game;
  if (match === undefined || rules.automatic?.(match.state) !== undefined) return;
  const awaited = awaitedIn(rules, match.state);
  alert(
    table,
    seats.filter((seat) => awaited.includes(seat)),
  );
}

/** The answer to a dialog that a host was shown. By then the seat, or the host, may have gone. */
function handOver<T extends TableTypes>(table: Table<T>, place: number, holder: Holder): Action {
  const { store, game, room } = table;
  const words = game.words.table;
  const owner = sitterOf(table, seatAt(table, place)).owner.steamId;
  return (person) => {
    const seat = seatAt(table, place);
    if (!person.host) return words.refusals.hostOnly;
    if (seat < 0 || sitterOf(table, seat).owner.steamId !== owner) return words.refusals.stale;
    const sitter = sitterOf(table, seat);
    sitter.standIn = isSame(holder, sitter.owner) ? undefined : holder;
    sitter.confirms = false;
    newDecision(store.sitting, seat);
    store.changed("seats", "turn");
    room.announce(
      words.seats.handedOver({ color: words.colors[colorOf(table, seat)], name: nameOf(table, seat) }),
      colorOf(table, seat),
      true,
    );
    alertIfAwaited(table, [seat]);
    seatChangedHands(table, person, seat);
    return undefined;
  };
}

export function offerSeat<T extends TableTypes>(table: Table<T>, host: Person, place: number): Refused {
  const { game, room } = table;
  const words = game.words.table;
  const seat = seatAt(table, place);
  if (!host.host) return words.refusals.hostOnly;
  if (seat < 0) return words.refusals.boardEmpty;

  const sitter = sitterOf(table, seat);
  const offered = [holderOf(sitter)];
  const answers: Answer[] = [];
  const offer = (label: string, holder: Holder): void => {
    if (offered.some((other) => isSame(other, holder))) return;
    offered.push(holder);
    answers.push({ label, action: handOver(table, place, holder) });
  };
  if (sitter.owner.bot === undefined) offer(words.seats.backTo({ name: sitter.owner.name }), sitter.owner);
  for (const person of room.people())
    offer(
      words.twinName({ name: personName(table, person), color: words.colors[person.color] }),
      personHolder(person),
    );
  for (const bot of range(game.bots.length).reverse())
    offer(at(words.seats.botLevels, bot).name, botHolder(bot));
  room.choose(
    host,
    words.seats.whoPlays({ color: words.colors[colorOf(table, seat)], name: nameOf(table, seat) }),
    answers,
  );
  return undefined;
}

/** The host keeps the game going for someone who is away. */
export function moveOn<T extends TableTypes>(table: Table<T>, host: Person, seat: Seat): Refused {
  const { game, store, room } = table;
  const words = game.words.table;
  const { match, seats } = store.sitting;
  if (!host.host) return words.refusals.hostOnly;
  const isDue = match !== undefined && seat < seats.length && isAway(table, seat);
  const move = isDue ? game.absentMove?.(match.state, seat) : undefined;
  if (move === undefined) return words.refusals.stale;
  room.announce(words.seats.movedOn({ host: personName(table, host), name: nameOf(table, seat) }));
  return makeMove(table, { seat, move });
}

/** A stranger at an absent player's colour gets nothing of that seat until a host agrees. */
function receiveStranger<T extends TableTypes>(table: Table<T>, person: Person): void {
  const { game, room, store } = table;
  const words = game.words.table.seats;
  const place = game.places.findIndex(({ color }) => color === person.color);
  const seat = seatAt(table, place);
  if (seat >= 0 && isAway(table, seat)) {
    room.tell(person.color, words.held({ name: nameOf(table, seat) }));
    const question = words.giveHeld({ guest: personName(table, person), owner: nameOf(table, seat) });
    for (const host of room.people().filter((other) => other.host))
      room.confirm(host, question, handOver(table, place, personHolder(person)));
  } else if (seat >= 0 || store.sitting.match !== undefined) {
    room.tell(person.color, words.askForSeat);
  } else if (place >= 0) {
    room.tell(person.color, words.pressSetup({ color: game.words.table.colors[person.color] }));
  }
}

/** For someone who has just connected. A player who comes back is told their colour. */
export function greeting<T extends TableTypes>(
  { game, store }: Table<T>,
  steamId: string | undefined,
): string {
  const words = game.words.table;
  const own = store.sitting.seats.find(
    ({ owner, standIn }) => steamId === owner.steamId || steamId === (standIn ?? owner).steamId,
  );
  const color = own === undefined ? undefined : game.places[own.place]?.color;
  return color === undefined
    ? words.seats.welcome({ title: game.words.title })
    : words.seats.welcomeBack({ color: words.colors[color] });
}

/** Someone has taken a colour. */
export function receive<T extends TableTypes>(table: Table<T>, person: Person): void {
  const { secrets, words } = table.game;
  if (person.color === "Black" && secrets !== undefined)
    table.room.announce(words.table.seats.gameMaster({ name: personName(table, person) }), undefined, true);
  const seats = seatsOf(table, person);
  if (seats.length === 0) receiveStranger(table, person);
  alertIfAwaited(table, seats);
}

export function toggleConfirming<T extends TableTypes>(table: Table<T>, person: Person): Refused {
  const words = table.game.words.table;
  const sitters = seatsOf(table, person).map((seat) => sitterOf(table, seat));
  if (sitters.length === 0) return words.refusals.joinFirst;
  const confirms = !sitters.some((sitter) => sitter.confirms);
  for (const sitter of sitters) sitter.confirms = confirms;
  table.store.changed("seats");
  table.room.tell(person.color, confirms ? words.undo.confirmingOn : words.undo.confirmingOff);
  return undefined;
}
