// The legal moves, and those that nobody chooses.
import type { Seat } from "../../../engine/game";
import { at, range } from "../../../engine/lists";
import { spend } from "../../../engine/pace";
import { type Colour, COLOURS, DISPLAY_SIZE, type Region } from "../data/types";
import { isLastRound, paymentsFor } from "./cards";
import { isEmpty, targetsIn } from "./land";
import { regionOf, REGIONS } from "./map";
import { type Land, type Move, PIECES, type Standing, type State } from "./types";

const REGION_COST = 2500;

export const SLOTS = range(DISPLAY_SIZE);

export function actors({ phase, current }: State): Seat[] {
  return phase === "over" ? [] : [current];
}

/** Whether a player has a piece that fits in a region that is not empty, whatever their cards. */
export function hasRoom(land: Land, { supply }: Standing, region: Region): boolean {
  return PIECES.some((piece) => supply[piece] > 0 && targetsIn(land, region, piece).length > 0);
}

function placementsIn(land: Land, { supply }: Standing, hand: readonly Colour[], region: Region): Move[] {
  spend(REGION_COST);
  const payments = paymentsFor(hand, region.colour);
  if (payments.length === 0) return [];
  if (isEmpty(land, region.id))
    return supply.house === 0
      ? []
      : payments.map((payment) => ({ move: "open", region: region.id, payment }));
  const moves: Move[] = [];
  for (const piece of PIECES)
    for (const target of supply[piece] === 0 ? [] : targetsIn(land, region, piece))
      for (const payment of payments) moves.push({ move: "place", piece, target, payment });
  return moves;
}

export function legalMoves(state: State, seat: Seat): Move[] {
  const { phase, land, region = "" } = state;
  if (seat !== state.current) return [];
  const player = at(state.players, seat);
  switch (phase) {
    case "first": {
      const held = COLOURS.filter((card) => player.hand.includes(card));
      const moves: Move[] = [];
      for (const each of REGIONS)
        for (const move of placementsIn(land, player, player.hand, each)) moves.push(move);
      if (isLastRound(state)) moves.push({ move: "pass" });
      else for (const card of held) moves.push({ move: "exchange", card });
      return moves;
    }
    case "opening":
      return regionOf(region).spaces.map((space) => ({ move: "placeHouse", space }));
    case "second":
      return placementsIn(land, player, player.hand, regionOf(region)).concat([{ move: "done" }]);
    case "draw":
      return SLOTS.filter((slot) => state.display[slot] !== undefined)
        .map((slot): Move => ({ move: "take", slot }))
        .concat([{ move: "drawDeck" }]);
    case "final":
      return [{ move: "score" }];
    case "over":
      return [];
  }
}

export function automatic({ phase }: State): Move | undefined {
  return phase === "final" ? { move: "score" } : undefined;
}

/** What the host may do for a player who is away. */
export function absentMove(state: State, seat: Seat): Move | undefined {
  const { phase, region = "" } = state;
  if (seat !== state.current) return undefined;
  if (phase === "opening") return { move: "placeHouse", space: at(regionOf(region).spaces, 0) };
  if (phase === "second") return { move: "done" };
  if (phase === "draw") return { move: "drawDeck" };
  if (phase !== "first") return undefined;
  return isLastRound(state)
    ? { move: "pass" }
    : { move: "exchange", card: at(at(state.players, seat).hand, 0) };
}

/** What quick play does. It never says Done, which would show that a hand cannot pay. */
export function forcedMove(state: State, seat: Seat): Move | undefined {
  const [move, other] = state.phase === "first" ? legalMoves(state, seat) : [];
  return other === undefined ? move : undefined;
}
