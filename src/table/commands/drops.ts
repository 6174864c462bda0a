// What it means when a person lets go of a piece.
import { type Person, seatsOf, type Table } from "../table";
import { placesOf } from "../table-game";
import type { GestureResult, TableTypes } from "../ui/controls";
import type { Piece, Point } from "../ui/pieces";
import { faceOf, handBox } from "../ui/private-areas";
import { publicViewOf } from "../ui/public-view";
import { contains } from "../ui/widgets";

/** `dice` is the number of dice that were thrown together, if the piece is one. */
export function dropResult<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  piece: Piece,
  point: Point,
  dice?: number,
): GestureResult<T> {
  const { game, store, platform } = table;
  const { secrets } = game;
  const { refusals } = game.words.table;
  // A piece that is not loose can be dropped only if someone has unlocked it.
  if (piece.grip !== "loose") return refusals.staysPut;
  const publicView = publicViewOf(game, store.tableState, platform.people());
  if (secrets === undefined || piece.heldBy === undefined)
    return game.drop(publicView, piece.key, point, seatsOf(table, person), dice);

  const places = placesOf(game, publicView);
  const number = places.findIndex(({ color }) => color === person.color);
  const place = places[number];
  const seatView = piece.heldBy === person.color ? publicView.seatViewAt(number) : undefined;
  if (seatView === undefined || place === undefined) return refusals.notYourCard;
  const face = faceOf(piece.appearance);
  const index = secrets.hand(seatView).findIndex(({ appearance }) => faceOf(appearance) === face);
  if (index < 0) return refusals.handChanged;
  return contains(handBox(place), point) ? refusals.staysSorted : secrets.playCard(seatView, index, point);
}
