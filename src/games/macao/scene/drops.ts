// What it means to drop a card of the row, or a ship.
import type { Seat } from "../../../engine/game";
import { best, range } from "../../../engine/lists";
import type { Point } from "../../../table/scene";
import { contains } from "../../../table/widgets";
import { BOARD } from "../data/files";
import type { Space } from "../data/types";
import type { Words } from "../text/en";
import { boxAt, RIGHT_PANEL, SCALE } from "./layout";
import type { Meaning, Stage } from "./types";

/** A hand is not exact, so a ship may land this far from the middle of a space. */
const REACH = 90 * SCALE;

function spaceUnder(point: Point): Space | undefined {
  const distanceTo = (space: Space): number => {
    const { x, z } = boxAt(space, 0, 0);
    return (x - point.x) ** 2 + (z - point.z) ** 2;
  };
  const found = best(BOARD.spaces, (space) => -distanceTo(space));
  return found !== undefined && distanceTo(found) <= REACH ** 2 ? found : undefined;
}

export function dropMeaning(
  words: Words,
  { view }: Stage,
  key: string,
  point: Point,
  seats: readonly Seat[],
): Meaning {
  const { refusals } = words.table;
  if (view === undefined) return refusals.staysPut;
  const owner = range(view.players.length).find((seat) => key === `ship.${seat}`);
  if (owner !== undefined) {
    const to = spaceUnder(point)?.id;
    if (to === undefined) return words.drop.onSpace;
    return { kind: "consult", seat: owner, target: { kind: "begin", move: { move: "sail", to, pay: [] } } };
  }
  const card = view.row.find((id) => key === `card.${id}`);
  if (card === undefined) return refusals.staysPut;
  const seat = seats.find((each) => each === view.queue[0]) ?? seats[0];
  if (seat === undefined) return refusals.joinFirst;
  if (contains(RIGHT_PANEL, point)) return words.drop.towardYou;
  return { kind: "consult", seat, target: { kind: "begin", move: { move: "takeCard", card } } };
}
