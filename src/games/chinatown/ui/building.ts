// Building: the tile in hand, a click on a lot, and a tile that is dragged.
import { at, contains, fields, type Point, type Seat } from "tablewright";
import { change } from "../messages/money";
import { type Business, BUSINESSES, kindsIn } from "../rules/data";
import { placingGain } from "../rules/groups";
import type { Lot } from "../rules/map";
import type { View } from "../rules/state";
import { boardAt, lotUnder } from "./layout";
import type { Draft, GestureResult, Intent, PublicView, SeatView } from "./types";

/** The tile that the builder has picked, while they still have one. */
export function pickedTile({ players, builder }: View, draft: Draft | undefined): Business | undefined {
  return draft?.kind === "build" && at(players, builder).tiles[draft.business] > 0
    ? draft.business
    : undefined;
}

/** What a click on a lot builds. With one kind of tile there is nothing to pick. */
export function tileInHand(view: View, draft: Draft | undefined): Business | undefined {
  const [only, other] = kindsIn(at(view.players, view.builder).tiles);
  return pickedTile(view, draft) ?? (other === undefined ? only : undefined);
}

export function placing(seat: Seat, business: Business, lot: Lot): Intent {
  return { kind: "move", seat, move: { move: "place", business, lot } };
}

export function whatToBuild({ seat, view, text }: SeatView, lot: Lot): GestureResult {
  const answers = kindsIn(at(view.players, seat).tiles)
    .map((business, index) => ({ business, index, gain: placingGain(view.board, business, lot) }))
    .sort((a, b) => (a.gain === b.gain ? a.index - b.index : b.gain - a.gain))
    .map(({ business, gain }) => ({
      label: text.build.answer({ business: text.businesses[business], change: change(text, gain) }),
      intent: placing(seat, business, lot),
    }));
  return answers.length === 0 ? text.status.builtPrompt : { question: text.build.question({ lot }), answers };
}

export function rackKey(place: number, business: Business): string {
  return `tile.${place}.${business}`;
}

/** Dropping a tile on its own rack picks it, because clicking a loose tile lifts it and drops it there. */
export function dropResult({ view, seats, text }: PublicView, key: string, point: Point): GestureResult {
  const business = BUSINESSES.find((each) => each === fields(key, ".")[2]);
  const seat = business === undefined ? -1 : seats.findIndex(({ place }) => rackKey(place, business) === key);
  if (view?.phase !== "build" || business === undefined || seat !== view.builder)
    return text.table.refusals.staysPut;
  const lot = lotUnder(point);
  if (lot !== undefined) return placing(seat, business, lot);
  return contains(boardAt(at(seats, seat).place).rack, point)
    ? { kind: "step", seat, draft: { kind: "build", business } }
    : text.build.dropOnLot;
}
