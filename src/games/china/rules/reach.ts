// How many pieces a player could place in a region in one turn, on the board as it stands.
import { at, type Seat, spend, sum } from "tablewright";
import type { Colour, Region } from "../data/types";
import { paymentsFor, withoutAll } from "./cards";
import { emissaryLimit, isEmpty, presenceIn, targetsIn } from "./land";
import type { View } from "./state";

const PAYING_COST = 1500;
/** There are few different hands, and every placed piece makes each player's panel ask again. */
const paidBy: Partial<Record<string, number>> = {};

function piecesPaid({ players }: View, seat: Seat, { colour }: Region): number {
  const hand = at(players, seat).hand ?? [];
  return (paidBy[`${colour} ${hand.join()}`] ??= piecesPaidWith(hand, colour));
}

function piecesPaidWith(hand: readonly Colour[], colour: Colour): number {
  spend(PAYING_COST);
  const payments = paymentsFor(hand, colour);
  if (payments.length === 0) return 0;
  return payments.some((payment) => paymentsFor(withoutAll(hand, payment), colour).length > 0) ? 2 : 1;
}

function piecesWithRoom({ players, land }: View, seat: Seat, region: Region): number {
  const { supply } = at(players, seat);
  if (isEmpty(land, region.id)) return Math.min(1, supply.house);
  const presence = presenceIn(land, region.id);
  const houses = Math.min(supply.house, region.spaces.length - sum(presence.houses));
  if (houses >= 2) return houses;
  // A house of whoever has the most there makes room for one more emissary.
  const limit = Math.max(emissaryLimit(presence), at(presence.houses, seat) + houses);
  const emissaries = Math.min(supply.emissary, limit - sum(presence.emissaries));
  return (
    houses + emissaries + Math.min(supply.fortification, targetsIn(land, region, "fortification").length)
  );
}

/** `view` must be that seat's own. */
export function piecesInReach(view: View, seat: Seat, region: Region): number {
  const paid = piecesPaid(view, seat, region);
  return paid === 0 ? 0 : Math.min(paid, piecesWithRoom(view, seat, region));
}

/** Whether it is this seat's turn, and its next piece can go in this region. `view` must be that seat's own. */
export function canPlaceNow(view: View, seat: Seat, region: Region): boolean {
  const { current, phase } = view;
  if (seat !== current) return false;
  if (phase === "opening") return view.region === region.id;
  return (
    (phase === "first" || (phase === "second" && view.region === region.id)) &&
    piecesInReach(view, seat, region) > 0
  );
}
