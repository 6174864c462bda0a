// Building: the tile in hand, a click on a lot, and a tile that is dragged.
import { at, attempt, contains, fields, moveName, type Point, type Seat, whyNot } from "tablewright";
import { change } from "../messages/money";
import { type Business, BUSINESSES, kindsIn, LAST_YEAR } from "../rules/data";
import { placingGain } from "../rules/groups";
import type { Lot } from "../rules/map";
import { canBuild } from "../rules/round";
import type { View } from "../rules/state";
import { boardAt } from "./board-layout";
import { lotUnder } from "./layout";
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

export function whatToTakeBack(seatView: SeatView): GestureResult {
  const { seat, view, text } = seatView;
  const answers = view.placed.map((lot) => {
    const move = { move: "take-back", lot } as const;
    return { label: moveName(seatView, move), intent: { kind: "move", seat, move } as const };
  });
  return answers.length === 0
    ? text.table.refusals.stale
    : { question: text.build.takeBack.tooltip, answers };
}

/** Names the rule that keeps a player from building on a lot that is not lit for them. */
export function whyNotBuild(seatView: SeatView, lot: Lot): string {
  const business = kindsIn(at(seatView.view.players, seatView.seat).tiles)[0];
  const refusal = whyNot(seatView, { move: "place", business: business ?? BUSINESSES[0], lot });
  const isOwnAndEmpty =
    seatView.view.board.owners[lot] === seatView.seat && seatView.view.board.shops[lot] === undefined;
  if (business === undefined && isOwnAndEmpty) return seatView.text.build.noTiles;
  return refusal ?? seatView.text.table.refusals.stale;
}

/** In the last year, a tile that is not built now never earns anything, so its player is asked first. */
export function done(seatView: SeatView): GestureResult {
  const { seat, view, text } = seatView;
  const result = attempt(seatView, { move: "done" });
  if (typeof result === "string" || view.year < LAST_YEAR || !canBuild(view, seat)) return result;
  const intent: Intent = { kind: "move", seat, move: { move: "done" } };
  return { question: text.build.lastChance, answers: [{ label: text.build.done.label, intent }] };
}

export function rackKey(place: number, business: Business): string {
  return `tile.${place}.${business}`;
}

/** Dropping a tile on its own rack picks it, because clicking a loose tile lifts it and drops it there. */
export function dropResult(publicView: PublicView, key: string, point: Point): GestureResult {
  const { view, seats, text } = publicView;
  const business = BUSINESSES.find((each) => each === fields(key, ".")[2]);
  const seat = business === undefined ? -1 : seats.findIndex(({ place }) => rackKey(place, business) === key);
  if (view?.phase !== "build" || business === undefined || seat !== view.builder)
    return text.table.refusals.staysPut;
  const lot = lotUnder(point);
  if (lot !== undefined) return placing(seat, business, lot);
  return contains(boardAt(publicView, at(seats, seat).place).rack, point)
    ? { kind: "step", seat, draft: { kind: "build", business } }
    : text.build.dropOnLot;
}
