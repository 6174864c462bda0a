// What it means when a person lets go of a piece.
import { faceOf, handBox } from "./private-areas";
import type { Meaning, Piece, Point, TableTypes } from "./scene";
import { stageOf } from "./stage";
import { type Person, seatsOf, type Table } from "./table";
import { contains } from "./widgets";

/** `dice` is the number of dice that were thrown together, if the piece is one. */
export function dropMeaning<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  piece: Piece,
  point: Point,
  dice?: number,
): Meaning<T> {
  const { game, store, room } = table;
  const { secrets, places } = game;
  const { refusals } = game.words.table;
  // Someone has unlocked it.
  if (piece.grip !== "loose") return refusals.staysPut;
  const stage = stageOf(game, store.sitting, room.people());
  if (secrets === undefined || piece.heldBy === undefined)
    return game.drop(stage, piece.key, point, seatsOf(table, person), dice);

  const number = places.findIndex(({ color }) => color === person.color);
  const place = places[number];
  const desk = piece.heldBy === person.color ? stage.deskAt(number) : undefined;
  if (desk === undefined || place === undefined) return refusals.notYourCard;
  const face = faceOf(piece.look);
  const index = secrets.hand(desk).findIndex(({ look }) => faceOf(look) === face);
  if (index < 0) return refusals.handChanged;
  return contains(handBox(place), point) ? refusals.staysSorted : secrets.playCard(desk, index, point);
}
