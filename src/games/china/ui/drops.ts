// What happens when a player drops a piece from a supply, a card from the table, or a card from the hand.
import { at, attempt, best, contains, type Point, range, type Seat } from "tablewright";
import { BOARD } from "../data/board";
import type { Spot } from "../data/types";
import type { GameText } from "../messages/things";
import { PIECES } from "../rules/land";
import { REGIONS } from "../rules/map";
import { SLOTS } from "../rules/state";
import { handAt, seatResult, spaceResult } from "./gestures";
import { CARDS, DISCARDS, SEAT_SIZE, SPACE_SIZE, squareAt } from "./layout";
import type { GestureResult, PublicView, SeatView, Target } from "./types";

/** Dragging is imprecise, so a piece may land this far from the middle of its target. */
const SPACE_REACH = 1.05 * SPACE_SIZE;
const SEAT_REACH = 0.62 * SEAT_SIZE;

function nearest<Item>(
  items: readonly Item[],
  spotOf: (item: Item) => Spot,
  point: Point,
  reach: number,
): Item | undefined {
  const distanceTo = (item: Item): number => {
    const { x, z } = squareAt(spotOf(item), 0);
    return (x - point.x) ** 2 + (z - point.z) ** 2;
  };
  const found = best(items, (item) => -distanceTo(item));
  return found !== undefined && distanceTo(found) <= reach ** 2 ? found : undefined;
}

function spaceUnder(point: Point): string | undefined {
  return nearest(BOARD.spaces, (space) => space, point, SPACE_REACH)?.id;
}

function seatUnder(point: Point, reach = SEAT_REACH): string | undefined {
  return nearest(REGIONS, ({ seat }) => seat, point, reach)?.id;
}

function supplyDrop(
  { drop }: GameText,
  key: string,
  point: Point,
  players: number,
): GestureResult | undefined {
  for (const seat of range(players)) {
    const piece = PIECES.find((kind) => key.startsWith(`supply.${seat}.${kind}.`));
    if (piece === "emissary") {
      const region = seatUnder(point);
      return region === undefined
        ? drop.onSeat
        : { kind: "seatClick", seat, target: { kind: "seat", region } };
    }
    if (piece !== undefined) {
      const space = spaceUnder(point);
      return space === undefined
        ? drop.onSpace
        : { kind: "seatClick", seat, target: { kind: "space", space, piece } };
    }
  }
  return undefined;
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
  const slot = SLOTS.find((each) => key === `display.${each}`);
  if (slot === undefined && key !== "deck")
    return supplyDrop(publicView.text, key, point, view.players.length) ?? refusals.staysPut;
  const seat = seats.includes(view.current) ? view.current : seats[0];
  if (seat === undefined) return refusals.joinFirst;
  const target: Target = slot === undefined ? { kind: "deck" } : { kind: "take", slot };
  return contains(CARDS, point) ? publicView.text.drop.towardYou : { kind: "seatClick", seat, target };
}

export function playCard(seatView: SeatView, index: number, point: Point): GestureResult {
  const card = at(handAt(seatView), index);
  if (contains({ ...DISCARDS, width: CARDS.width / 2 }, point))
    return attempt(seatView, { move: "exchange", card });
  const seat = seatUnder(point, SEAT_SIZE / 2);
  if (seat !== undefined) return seatResult(seatView, seat, card);
  const space = spaceUnder(point);
  return space === undefined ? seatView.text.drop.card : spaceResult(seatView, space, undefined, card);
}
