// The first time that a kind of decision comes up for a player, they alone get one line of help.
import { at } from "../../engine/lists";
import { awaitedOf } from "../../engine/match";
import type { TableState } from "../state/table-state";
import { assignmentOf, listenerOf, type Table } from "../table";
import type { TableTypes } from "../ui/controls";

function tellLessons<T extends TableTypes>(table: Table<T>): void {
  const { game, store, platform } = table;
  const { match, taught } = store.tableState;
  if (match === undefined) return;
  for (const seat of awaitedOf(game.rules.toAct(match.state))) {
    const person = listenerOf(table, seat);
    const { place } = assignmentOf(table, seat);
    const known = taught[place] ?? 0;
    const view = person === undefined ? undefined : game.rules.view(match.state, seat);
    const index = game.lessons.findIndex(
      ({ isDue }, each) => view !== undefined && Math.floor(known / 2 ** each) % 2 === 0 && isDue(view, seat),
    );
    if (person !== undefined && index >= 0) {
      while (taught.length <= place) taught.push(0);
      taught[place] = known + 2 ** index;
      store.changed("lobby");
      platform.tell(person.color, at(game.lessons, index).text(game.text));
    }
  }
}

export function teach<T extends TableTypes>(table: Table<T>): void {
  if (table.game.lessons.length > 0) table.platform.afterDrawing(() => tellLessons(table));
}

/** Whoever plays at this place next is new to the game. */
export function forgetLessons<T extends TableTypes>({ taught }: TableState<T>, place: number): void {
  if (place < taught.length) taught[place] = 0;
}
