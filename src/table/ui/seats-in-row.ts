// A seating with every player along the near edge. Once the game starts, the players share the whole width.
import type { Party, Seating } from "../table-game";
import { placesInRow } from "./places";
import { HAND_DEPTH } from "./private-areas";

const HAND_GAP = 0.3;
const WIDEST_HAND = 16;

export type Arranged = Pick<Seating, "places" | "controls">;

/** @noSelf */
export interface SeatsInRow extends Seating {
  /** A player's board belongs in front of their hand, so `hand.x` of a place is the middle of its board. */
  arranged: (party: Party) => Arranged;
}

/** Makes an `arranged` that works each party out once. `spread` gets the places that are taken. */
export function byParty(
  lobby: Arranged,
  spread: (taken: readonly number[]) => Arranged,
): (party: Party) => Arranged {
  const known: Partial<Record<string, Arranged>> = {};
  let lastSeats: Party["seats"] | undefined;
  let last = lobby;
  return ({ seats, view }) => {
    if (view === undefined) return lobby;
    if (seats === lastSeats) return last;
    const taken = seats.map(({ place }) => place);
    lastSeats = seats;
    return (last = known[taken.join()] ??= spread(taken));
  };
}

export function seatsInRow(
  maxPlayers: number,
  { size, felt, controls }: Pick<Seating, "size" | "felt" | "controls">,
): SeatsInRow {
  const handZ = size.depth / 2 + HAND_DEPTH / 2 + HAND_GAP;
  const lobby: Arranged = { controls, places: placesInRow(maxPlayers, size.width / maxPlayers, -handZ) };
  for (const place of lobby.places)
    place.handWidth = Math.min(WIDEST_HAND, size.width / maxPlayers - HAND_GAP);

  // The hand zone of a place where nobody plays waits at the far edge.
  const spread = (taken: readonly number[]): Arranged => ({
    controls,
    places: lobby.places.map((place, number) => {
      const column = taken.filter((other) => other < number).length;
      const x = ((column + 0.5) / taken.length - 0.5) * size.width;
      return { ...place, hand: taken.includes(number) ? { x, z: -handZ } : { x: place.hand.x, z: handZ } };
    }),
  });
  return { size, felt, controls, places: lobby.places, arranged: byParty(lobby, spread) };
}
