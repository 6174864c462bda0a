// In a game from TTS's hotseat everyone has one Steam id, which would give the first guest every seat.
import { storeOf } from "../../builder/save/build-info";
import type { SavedGame } from "../../formats/saved-game";
import { newSteamId } from "./roster";

/** Returns the saved state with an id for each person. Seats that share a name too are one person's. */
export function withOwnIds({ tooling, tableState, text }: SavedGame & { text: string }): string {
  const people = tableState.seats
    .flatMap(({ owner, standIn }) => (standIn === undefined ? [owner] : [owner, standIn]))
    .filter(({ bot }) => bot === undefined);
  const sharing = people.filter(
    ({ steamId, name }) => people.find((first) => first.steamId === steamId)?.name !== name,
  );
  const ids = new Map(sharing.map(({ name }) => [name, newSteamId()]));
  for (const person of sharing) person.steamId = ids.get(person.name) ?? person.steamId;
  return sharing.length === 0 ? text : storeOf(tooling, tableState).text();
}
