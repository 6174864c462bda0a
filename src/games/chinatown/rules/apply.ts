// Making a move that has passed `check`.
import type { Chance } from "../../../engine/chance";
import type { Finality, Seat } from "../../../engine/game";
import { ascending, at } from "../../../engine/lists";
import type { Business } from "./data";
import { placingGain } from "./groups";
import type { Lot } from "./map";
import { offerWith } from "./offers";
import { beginBuilding, canBuild, nextBuilder, reveal } from "./round";
import { accept, cancel, lacksOne, propose } from "./trade";
import type { Event, Move, Player, State } from "./types";

function addTile(player: Player, business: Business, count: number): void {
  player.tiles = { ...player.tiles, [business]: player.tiles[business] + count };
}

function place(state: State, seat: Seat, business: Business, lot: Lot, events: Event[]): void {
  const { board } = state;
  events.push({ key: "placed", seat, business, lot, gain: placingGain(board, business, lot) });
  addTile(at(state.players, seat), business, -1);
  state.board = { owners: board.owners, shops: { ...board.shops, [lot]: business } };
  state.placed = state.placed.concat([lot]);
}

function takeBack(state: State, seat: Seat, lot: Lot, events: Event[]): void {
  const shops = { ...state.board.shops };
  const business = shops[lot];
  if (business === undefined) throw `lot ${lot} has no tile`;
  shops[lot] = undefined;
  addTile(at(state.players, seat), business, 1);
  state.board = { owners: state.board.owners, shops };
  state.placed = state.placed.filter((each) => each !== lot);
  events.push({ key: "tookBack", seat, business, lot });
}

/** How many have had their turn to build, once this seat has. */
function turnsUpTo({ players, startPlayer }: State, seat: Seat): number {
  return ((seat + players.length - startPlayer) % players.length) + 1;
}

export function apply(state: State, seat: Seat, move: Move, chance: Chance): Event[] {
  const { players } = state;
  const player = at(players, seat);
  const events: Event[] = [];
  switch (move.move) {
    case "keep":
      player.kept = ascending(move.lots);
      events.push({ key: "chose", seat });
      if (players.every(({ kept }) => kept !== undefined)) reveal(state, chance, events);
      else events.push({ key: "keeping", audience: [seat], lots: player.kept });
      break;
    case "propose":
      propose(state, seat, move, events);
      break;
    case "accept":
      accept(state, seat, move.offer, events);
      break;
    case "cancel":
      cancel(state, seat, move.offer, events);
      break;
    case "ready":
      player.ready = move.ready;
      if (players.every(({ ready }) => ready)) beginBuilding(state, chance, events);
      else events.push({ key: "ready", audience: [seat], ready: move.ready });
      break;
    case "place":
      place(state, seat, move.business, move.lot, events);
      break;
    case "take-back":
      takeBack(state, seat, move.lot, events);
      break;
    case "done":
      events.push({ key: "built", seat });
      nextBuilder(state, turnsUpTo(state, seat), chance, events);
  }
  return events;
}

/** Whether anyone builds once so many have had their turn. If not, the year ends. */
function hasBuilderAfter(state: State, turnsTaken: number): boolean {
  return state.players.some((_player, seat) => turnsUpTo(state, seat) > turnsTaken && canBuild(state, seat));
}

/** The last choice of lots shows them all and draws tiles. The end of a year deals cards, or shows all cash. */
export function finality(state: State, seat: Seat, move: Move): Finality {
  const isLast = (isDone: (player: Player) => boolean): boolean =>
    state.players.every((player, other) => other === seat || isDone(player));
  if (move.move === "keep") return isLast(({ kept }) => kept !== undefined) ? "revealing" : "undoable";
  if (move.move === "done") return hasBuilderAfter(state, turnsUpTo(state, seat)) ? "final" : "revealing";
  if (move.move === "ready" && move.ready && isLast(({ ready }) => ready))
    return hasBuilderAfter(state, 0) ? "final" : "revealing";
  const offer = move.move === "accept" ? offerWith(state, move.offer) : undefined;
  return offer !== undefined && lacksOne(offer) ? "final" : "undoable";
}
