// Making a move that has passed `check`.
import type { Chance } from "../../../engine/chance";
import type { Finality, Seat } from "../../../engine/game";
import { ascending, at } from "../../../engine/lists";
import type { Business } from "./data";
import { placingGain } from "./groups";
import type { Lot } from "./map";
import { offerWith } from "./offers";
import { beginBuilding, nextBuilder, reveal } from "./round";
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
      nextBuilder(state, ((seat + players.length - state.startPlayer) % players.length) + 1, chance, events);
  }
  return events;
}

/** A move is final if it ends a phase or a turn, or makes a trade. */
export function finality(state: State, seat: Seat, move: Move): Finality {
  const isLast = (isDone: (player: Player) => boolean): boolean =>
    state.players.every((player, other) => other === seat || isDone(player));
  const offer = move.move === "accept" ? offerWith(state, move.offer) : undefined;
  const final =
    move.move === "done" ||
    (move.move === "keep" && isLast(({ kept }) => kept !== undefined)) ||
    (move.move === "ready" && move.ready && isLast(({ ready }) => ready)) ||
    (offer !== undefined && lacksOne(offer));
  return final ? "final" : "undoable";
}
