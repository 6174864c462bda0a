// Quick ways to bring a table to some point of a game.
import type { Options } from "../../engine/game";
import { at, range } from "../../engine/lists";
import type { Match } from "../../engine/match";
import { makeMove } from "../../table/play";
import type { TableTypes } from "../../table/scene";
import { Store } from "../../table/store";
import { buildOf } from "../save/build";
import { botNamed, nextBotMove } from "./bot-games";
import type { Party } from "./party";
import { emptyRoom } from "./rooms";

const NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];

export async function seatPlayers(party: Party, players: number, options: Partial<Options>): Promise<void> {
  for (const place of range(players)) await party.join(place, at(NAMES, place));
  await party.choose(at(party.people, 0).color, options as Options);
}

/** Greedy bots play on, on Node, and the table is then loaded where they stopped. */
export async function playBots(party: Party, stop: (match: Match<TableTypes>) => boolean): Promise<void> {
  const { kit } = party;
  const sitting = await party.sitting();
  const { match } = sitting;
  if (match === undefined) throw new Error("The game has not started.");
  const store = new Store(kit.table, { sitting, texts: {} });
  const room = emptyRoom((text, tint) => party.chat.push({ to: undefined, text, tint, broadcast: false }));
  const bots = sitting.seats.map(() => botNamed(kit, "greedy"));
  while (!stop(match)) {
    const played = nextBotMove(kit, match, bots);
    if (played === undefined) break;
    makeMove({ game: kit.table, build: buildOf(kit), room, store }, played);
  }
  await party.load({ ...(await party.save()), LuaScriptState: store.text() });
  await party.settle();
}
