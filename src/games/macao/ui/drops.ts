// What it means to drop a card of the row, or a ship.
import { best, type Box, contains, type Point, range, type Seat } from "tablewright";
import { BOARD } from "../data/files";
import { SIZES, type Space, type SpaceId } from "../data/types";
import type { View } from "../rules/state";
import { boxAt, RIGHT, SCALE, SHIP } from "./layout";
import { shipSpot } from "./sea";
import type { GestureResult, PublicView } from "./types";

/** Dragging is not exact, so a ship may land this far from a space. */
const REACH = 60 * SCALE;

function distanceTo({ x, z, width, depth }: Box, point: Point): number {
  const across = Math.max(0, Math.abs(x - point.x) - width / 2);
  const along = Math.max(0, Math.abs(z - point.z) - depth / 2);
  return Math.sqrt(across ** 2 + along ** 2);
}

/** A port's area includes the strip above it, where its ships lie. */
function areaOf(space: Space): Box {
  const { w, h } = SIZES.port;
  return space.port === undefined ? boxAt(space, SIZES.sea, SIZES.sea) : boxAt(space, w, h + SHIP, -SHIP / 2);
}

/** A ship that is dropped on a ship, or put back, goes where that one is. */
function spaceUnder(view: View, point: Point): SpaceId | undefined {
  const size = SHIP * SCALE;
  const under = view.players.find((_player, seat) =>
    contains({ ...shipSpot(view, seat), width: size, depth: size }, point),
  );
  if (under !== undefined) return under.ship;
  const found = best(BOARD.spaces, (space) => -distanceTo(areaOf(space), point));
  return found !== undefined && distanceTo(areaOf(found), point) <= REACH ? found.id : undefined;
}

export function dropResult(
  publicView: PublicView,
  key: string,
  point: Point,
  seats: readonly Seat[],
): GestureResult {
  const { view } = publicView;
  const { refusals } = publicView.text.table;
  if (view === undefined) return refusals.staysPut;
  const owner = range(view.players.length).find((seat) => key === `ship.${seat}`);
  if (owner !== undefined) {
    const to = spaceUnder(view, point);
    if (to === undefined) return publicView.text.drop.onSpace;
    return { kind: "seatClick", seat: owner, target: { kind: "begin", move: { move: "sail", to, pay: [] } } };
  }
  const card = view.row.find((id) => key === `card.${id}`);
  if (card === undefined) return refusals.staysPut;
  const seat = seats.find((each) => each === view.queue[0]) ?? seats[0];
  if (seat === undefined) return refusals.joinFirst;
  if (contains(RIGHT, point)) return publicView.text.drop.towardYou;
  return { kind: "seatClick", seat, target: { kind: "begin", move: { move: "takeCard", card } } };
}
