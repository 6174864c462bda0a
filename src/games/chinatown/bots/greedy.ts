// Keeps lots that lie together, trades where both sides gain, and builds what pays best.
import { at, best, type Seat, spend, type Turn } from "tablewright";
import type { Chinatown, Move } from "../rules";
import { estateOf, placingGain } from "../rules/groups";
import { type Lot, siteOf } from "../rules/map";
import { awaitsAnswer, cashDue } from "../rules/offers";
import type { Board } from "../rules/packed";
import { approachable } from "../rules/sample-offers";
import type { View } from "../rules/state";
import { findTrade, isFair } from "./haggling";
import { type Hopes, prospects } from "./prospects";

/** What each kind of neighbour adds to a lot's score. A lot beside a rival's can be sold to them. */
const NEIGHBOURS = { ownNeighbour: 10, keptNeighbour: 6, freeNeighbour: 2, rivalNeighbour: 3 };
const LOT_COST = 250;

function appeal({ owners }: Board, seat: Seat, lots: readonly Lot[], worths: typeof NEIGHBOURS): number {
  spend(LOT_COST * lots.length);
  const kept: Partial<Record<Lot, boolean>> = {};
  for (const lot of lots) kept[lot] = true;
  let total = 0;
  for (const lot of lots) {
    for (const next of siteOf(lot).neighbours) {
      const owner = owners[next];
      if (owner === undefined) total += kept[next] === true ? worths.keptNeighbour : worths.freeNeighbour;
      else total += owner === seat ? worths.ownNeighbour : worths.rivalNeighbour;
    }
  }
  return total;
}

export function keep({ seat, moves }: Turn<Chinatown>, { board }: View, worths = NEIGHBOURS): Move {
  const chosen = best(moves, (move) => (move.move === "keep" ? appeal(board, seat, move.lots, worths) : 0));
  return chosen ?? at(moves, 0);
}

function trade(turn: Turn<Chinatown>, view: View): Move {
  const { seat } = turn;
  const { cash = 0, ready } = at(view.players, seat);
  const asked = view.offers.find((offer) => awaitsAnswer(offer, seat));
  if (asked !== undefined) {
    const accepts = cashDue(asked.transfers, seat) <= cash && isFair(view, seat, asked.transfers);
    return { move: accepts ? "accept" : "cancel", offer: asked.id };
  }
  // One offer at a time is enough for the others to read.
  const isWaiting = view.offers.some(({ proposer }) => proposer === seat);
  const others = isWaiting ? [] : approachable(view, seat);
  const transfers =
    others.length === 0 ? undefined : findTrade(view, seat, others, (count) => turn.random(count));
  return transfers === undefined
    ? { move: "ready", ready: !ready }
    : { move: "propose", transfers, replaces: undefined };
}

export function build({ board, year, players }: View, seat: Seat, hopes?: Hopes): Move {
  const { first } = prospects(board, year, seat, estateOf(board, seat).lots, at(players, seat).tiles, hopes);
  if (first === undefined) return { move: "done" };
  const { business, lots } = first;
  // A shop goes beside its own kind if it can, or else at the edge of the plot, so the rest stays in one piece.
  const lot = best(lots, (each) => {
    spend(3 * LOT_COST);
    const { neighbours } = siteOf(each);
    const joins = neighbours.some((next) => board.shops[next] === business && board.owners[next] === seat);
    const inner = neighbours.filter((next) => lots.includes(next)).length;
    return placingGain(board, business, each) + (joins ? 5 : 0) - inner;
  });
  return lot === undefined ? { move: "done" } : { move: "place", business, lot };
}

export function greedy(turn: Turn<Chinatown>): Move {
  const view = turn.view();
  if (view.phase === "trade") return trade(turn, view);
  return view.phase === "build" ? build(view, turn.seat) : keep(turn, view);
}
