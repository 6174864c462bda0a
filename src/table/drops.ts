// What it means when a person lets go of a piece.
import { fields } from "../engine/characters";
import { at } from "../engine/lists";
import { handBox, heldKey, isCurrent } from "./private-areas";
import type { Meaning, Point, TableTypes } from "./scene";
import { stageOf } from "./stage";
import { type Person, seatsOf, type Table } from "./table";
import { contains } from "./widgets";

export function dropMeaning<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  { key, lookId }: { key: string; lookId: string | undefined },
  point: Point,
): Meaning<T> {
  const { game, store, room } = table;
  const { secrets, places } = game;
  const stage = stageOf(game, store.sitting, room.people());
  if (secrets === undefined || fields(key, ".")[0] !== "held")
    return game.drop(stage, key, point, seatsOf(table, person));

  const { refusals } = game.words.table;
  const place = places.findIndex(({ color }) => color === person.color);
  const desk = place < 0 ? undefined : stage.deskAt(place);
  const cards = desk === undefined ? [] : secrets.hand(desk);
  const index = cards.findIndex((_card, each) => heldKey(place, each) === key);
  if (desk === undefined || index < 0) return refusals.notYourCard;
  if (!isCurrent(cards, index, lookId)) return refusals.handChanged;
  return contains(handBox(at(places, place)), point)
    ? refusals.staysSorted
    : secrets.playCard(desk, index, point);
}
