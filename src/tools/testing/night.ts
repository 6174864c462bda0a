// Shared moves of the tests that run against every built table.
import type { Played } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import type { ChatLine, Request } from "../../simulator/protocol";
import type { TableTypes } from "../../table/scene";
import type { Kit } from "../kit";
import { botNamed, nextBotMove } from "../play/bot-games";
import { DOUBLE_CLICK_FRAMES, Party } from "../play/party";
import { startGame } from "../play/table-games";
import { builtSave } from "./tables";

/** Ann, who is the host, and then Bo, Cy and so on, at the first places. */
export async function startedParty(
  kit: Kit,
  players = Math.max(3, kit.table.rules.minPlayers),
): Promise<Party> {
  const party = await Party.open(kit, builtSave(kit), 1);
  await startGame(party, { players, options: defaultOptions(kit.table.rules) });
  return party;
}

/** What `greedy` would play now. Nothing at the end. */
export async function nextMove(party: Party): Promise<Played<TableTypes> | undefined> {
  const { match, seats } = await party.sitting();
  if (match === undefined) throw new Error("The game has not started.");
  return nextBotMove(
    party.kit,
    match,
    seats.map(() => botNamed(party.kit, "greedy")),
  );
}

/** Plays by clicks until the next move is one that `stop` wants, or the game ends. */
export async function playUntil(
  party: Party,
  stop: (next: Played<TableTypes>, finality: string, count: number) => boolean,
): Promise<Played<TableTypes> | undefined> {
  for (let count = 0; ; count++) {
    const next = await nextMove(party);
    const { match } = await party.sitting();
    if (next === undefined || match === undefined) return undefined;
    if (stop(next, party.kit.table.rules.finality(match.state, next.seat, next.move), count)) return next;
    await party.make(next);
  }
}

/** Does something, lets the table come to rest, and gives what was said. */
export async function heardAfter(party: Party, ...requests: Request[]): Promise<ChatLine[]> {
  const before = party.chat.length;
  for (const request of requests) await party.send(request);
  await party.send({ do: "wait", frames: DOUBLE_CLICK_FRAMES });
  await party.settle();
  return party.chat.slice(before);
}

/** The rules' part of the saved state. */
export async function gameText(party: Party): Promise<string> {
  return /:match=(\w*)/.exec(await party.state())?.[1] ?? "";
}
