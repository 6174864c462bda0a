// The first time that a kind of decision comes up for a player, they alone get one line of help.
import { at } from "../../engine/lists";
import { awaitedOf } from "../../engine/match";
import type { TableState } from "../state/table-state";
import { assignmentOf, listenerOf, type Table } from "../table";
import type { Lesson } from "../table-game";
import type { TableTypes } from "../ui/controls";

export function teach<T extends TableTypes>(table: Table<T>): void {
  const { game, store, platform } = table;
  const { match, taught } = store.tableState;
  if (match === undefined) return;
  const everything = 2 ** game.lessons.length - 1;
  let view: T["view"] | undefined;
  for (const seat of awaitedOf(game.rules.toAct(match.state))) {
    const { place } = assignmentOf(table, seat);
    const known = taught[place] ?? 0;
    const isNew = ({ isDue }: Lesson<T>, each: number): boolean =>
      Math.floor(known / 2 ** each) % 2 === 0 &&
      isDue((view ??= game.rules.view(match.state, "spectator")), seat);
    const index = known === everything ? -1 : game.lessons.findIndex((lesson, each) => isNew(lesson, each));
    const person = index < 0 ? undefined : listenerOf(table, seat);
    if (person !== undefined) {
      while (taught.length <= place) taught.push(0);
      taught[place] = known + 2 ** index;
      store.changed("lobby");
      platform.tell(person.color, at(game.lessons, index).text(game.text));
    }
  }
}

/** Whoever plays at this place next is new to the game. */
export function forgetLessons<T extends TableTypes>({ taught }: TableState<T>, place: number): void {
  if (place < taught.length) taught[place] = 0;
}
