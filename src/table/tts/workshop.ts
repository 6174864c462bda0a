// Sharing a table: whether others can see its images, and clearing it for the Workshop.
import { isOnTheWeb } from "../addresses";
import { newTableState } from "../state/table-state";
import type { Person, Refused } from "../table";
import type { TableTypes } from "../ui/controls";
import { keptNames } from "../ui/fixed-objects";
import { removePage } from "./notebook";
import type { Session } from "./session";

export function hasLocalImages<T extends TableTypes>({ table, painter }: Session<T>): boolean {
  return keptNames(table.game).some((image) => {
    const address = painter.pieces.keepers.read(image);
    return address !== undefined && !isOnTheWeb(address);
  });
}

/** Resets the table to its built state, but keeps the image addresses. The next Start draws a new seed. */
function clear<T extends TableTypes>(session: Session<T>, host: Person): Refused {
  const { table } = session;
  const { game, store, platform } = table;
  const { workshop, selfTest, refusals } = game.words.table;
  if (!host.host) return refusals.hostOnly;
  removePage(selfTest.label);
  store.replace({ tableState: newTableState(game), texts: {} });
  table.askers = undefined;
  table.undoneAt = undefined;
  platform.repair();
  platform.announce(workshop.cleared);
  platform.tell(host.color, hasLocalImages(session) ? workshop.uploadFirst : workshop.saveNow);
  return undefined;
}

export function prepareForWorkshop<T extends TableTypes>(session: Session<T>, person: Person): Refused {
  const { game, store, platform } = session.table;
  if (!person.host || store.tableState.match === undefined) return clear(session, person);
  platform.confirm(person, game.words.table.workshop.reallyClear, (answerer) => clear(session, answerer));
  return undefined;
}
