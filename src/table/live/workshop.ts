// Sharing a table: whether others can see its images, and clearing it for the Workshop.
import { isOnTheWeb } from "../addresses";
import type { TableTypes } from "../scene";
import { newSitting } from "../sitting";
import type { Person, Refused } from "../table";
import { removePage } from "./notebook";
import type { Session } from "./session";

export function hasLocalImages<T extends TableTypes>({ table, painter }: Session<T>): boolean {
  return table.game.images.some((image) => {
    const address = painter.pieces.keepers.read(image);
    return address !== undefined && !isOnTheWeb(address);
  });
}

/** The table becomes as it was built, but for its addresses. The next Start draws a seed of its own. */
function clear<T extends TableTypes>(session: Session<T>, host: Person): Refused {
  const { table } = session;
  const { game, store, room } = table;
  const { workshop, selfTest, refusals } = game.words.table;
  if (!host.host) return refusals.hostOnly;
  removePage(selfTest.label);
  store.replace({ sitting: newSitting(game), texts: {} });
  table.askers = undefined;
  table.undoneAt = undefined;
  room.repair();
  room.announce(workshop.cleared);
  room.tell(host.color, hasLocalImages(session) ? workshop.uploadFirst : workshop.saveNow);
  return undefined;
}

export function prepareForWorkshop<T extends TableTypes>(session: Session<T>, person: Person): Refused {
  const { game, store, room } = session.table;
  if (!person.host || store.sitting.match === undefined) return clear(session, person);
  room.confirm(person, game.words.table.workshop.reallyClear, (answerer) => clear(session, answerer));
  return undefined;
}
