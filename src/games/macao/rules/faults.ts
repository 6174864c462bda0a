// The invariants, which guard loaded games and bot runs.
import { at, spend } from "tablewright";
import { BOARD } from "../data/files";
import { COLOURS, MIN_PLAYERS, ROSE_SLOTS, ROUNDS, TILES_PER_GOOD } from "../data/types";
import { CARD_IDS, cardOf, quarterOf, type Tile } from "./components";
import { countOf, NO_CUBES, shortfall } from "./cubes";
import { OFFICES_IN_ROW } from "./rounds";
import { type State, TABLEAU_SIZE } from "./state";

type Fault = string | undefined;

/** Each check takes roughly this many instructions. */
const CHECK_COST = 6000;

function isSeats(seats: readonly number[], count: number): boolean {
  return seats.every((seat, index) => seat < count && seats.indexOf(seat) === index);
}

function orderFault({ players, wallOrder, queue, phase }: State): Fault {
  const count = players.length;
  if (count < MIN_PLAYERS || wallOrder.length !== count || !isSeats(wallOrder, count))
    return "the wall order lacks a player";
  if (!isSeats(queue, count) || (queue.length === 0) !== (phase === "over"))
    return "the wrong players are to move";
  const spaces = wallOrder.map((seat) => at(players, seat).wall);
  return spaces.some((space, place) => space < (spaces[place + 1] ?? 0))
    ? "the wall order is not that of the discs"
    : undefined;
}

function phaseFault({ phase, round, dice, row, queue, offices, deck }: State): Fault {
  const isOpening = phase === "openingDraft" || phase === "openingCubes";
  const isEnd = phase === "scoring" || phase === "over";
  if (phase === "reveal" ? round === ROUNDS : isOpening !== (round === 0) || (isEnd && round < ROUNDS))
    return "the phase does not fit the round";
  if (offices.length !== OFFICES_IN_ROW * (ROUNDS - round) || deck.length < 2 * offices.length)
    return "the rounds to come lack cards";
  const isDrafting = phase === "openingDraft" || phase === "draft" || phase === "overflow";
  if (isDrafting ? row.length < queue.length || row.length > 6 : row.length > 0)
    return "the row does not fit the phase";
  const isRolled = round > 0 && !isDrafting && phase !== "roll";
  return dice.length === (isRolled ? COLOURS.length : 0) ? undefined : "the dice do not fit the phase";
}

function cardFault({ players, offices, row, discards, deck }: State): Fault {
  const piles = [offices, row, discards, deck];
  for (const { tableau, active } of players) piles.push(tableau, active);
  const seen: Partial<Record<string, boolean>> = {};
  let count = 0;
  for (const pile of piles) {
    for (const id of pile) {
      if (seen[id] === true) return `${id} is there twice`;
      seen[id] = true;
    }
    count += pile.length;
  }
  if (count !== CARD_IDS.length) return "a card is lost";
  return offices.every((id) => cardOf(id).type === "office")
    ? undefined
    : "a pair of offices has another card";
}

function playerFault({ players, phase, queue, round }: State): Fault {
  for (let seat = 0; seat < players.length; seat++) {
    const { tableau, active, rose, supply, gold, ending } = at(players, seat);
    const isOver = phase === "overflow" && queue[0] === seat;
    if (isOver ? tableau.length !== TABLEAU_SIZE + 1 : tableau.length > TABLEAU_SIZE)
      return "a tableau is overfull";
    if (tableau.length + active.length > round + 1) return "a player has more cards than were drafted";
    if (rose.length !== ROSE_SLOTS) return "a rose lacks a slot";
    if (gold < 0 || shortfall(NO_CUBES, supply) > 0) return "a player has overspent";
    const isDue = queue.includes(seat);
    if (countOf(supply) > 0 && !(phase === "actions" && isDue)) return "cubes have outlasted their turn";
    if ((ending !== undefined) !== (phase === "over" || (phase === "scoring" && !isDue)))
      return "a player is scored out of turn";
  }
  return undefined;
}

function cityFault({ tiles }: State): Fault {
  if (tiles.length !== BOARD.quarters.length) return "a quarter has no tile";
  const copies: Partial<Record<Tile, number>> = {};
  for (const { index, isDark } of BOARD.quarters) {
    const tile = at(tiles, index);
    const count = (copies[tile] ?? 0) + 1;
    copies[tile] = count;
    if (isDark !== (tile === "joker") || (!isDark && count > TILES_PER_GOOD))
      return "a quarter has the wrong tile";
  }
  return undefined;
}

/** Each tile that a player has taken is aboard, delivered, or a joker that may be spent. */
function cargoFault({ players, tiles, deliveries }: State): Fault {
  const owned: Partial<Record<string, boolean>> = {};
  let undelivered = deliveries.length;
  for (let seat = 0; seat < players.length; seat++) {
    const { quarters, cargo, jokers } = at(players, seat);
    const taken: Partial<Record<Tile, number>> = {};
    for (const id of quarters) {
      if (owned[id] === true) return `${id} has two owners`;
      owned[id] = true;
      const tile = at(tiles, quarterOf(id).index);
      taken[tile] = (taken[tile] ?? 0) + 1;
    }
    const goods = cargo.slice();
    for (const delivery of deliveries) if (delivery.seat === seat) goods.push(delivery.good);
    undelivered -= goods.length - cargo.length;
    if (jokers > (taken.joker ?? 0) || goods.length + (taken.joker ?? 0) !== quarters.length)
      return "a tile is lost";
    for (const good of goods) {
      const left = (taken[good] ?? 0) - 1;
      taken[good] = left;
      if (left < 0) return "a tile came from nowhere";
    }
  }
  return undelivered === 0 ? undefined : "a tile was delivered by nobody";
}

export function fault(state: State): Fault {
  for (const faultOf of [orderFault, phaseFault, cardFault, playerFault, cityFault, cargoFault]) {
    spend(CHECK_COST);
    const found = faultOf(state);
    if (found !== undefined) return found;
  }
  return undefined;
}
