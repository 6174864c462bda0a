// Shared moves of the tests that run against every built table.
import type { Finality, Options } from "../../engine/game";
import { at } from "../../engine/lists";
import { moversIn, type Match, type Played } from "../../engine/match";
import { defaultOptions } from "../../engine/options";
import type { ChatLine, Mishap, Request } from "../../simulator/protocol";
import type { TableTypes } from "../../table/scene";
import { isBot, isPaused } from "../../table/sitting";
import type { Kit } from "../kit";
import { botNamed, nextBotMove } from "../play/bot-games";
import { playOnNode, playToEndgame, startGame } from "../play/bot-party";
import { DOUBLE_CLICK_FRAMES, type Party } from "../play/party";
import { openTable } from "./tables";

const BOT_FRAMES = 200;
/** Far more than any game has, so that a table which stands still fails its test. */
const MOST_STEPS = 5000;

type Stop = (
  next: Played<TableTypes>,
  finality: Finality,
  count: number,
  match: Match<TableTypes>,
) => boolean;

/** Ann, who is the host, and then Bo, Cy and so on, at the first places. */
export async function startedParty(
  kit: Kit,
  players = Math.max(3, kit.table.rules.minPlayers),
  seed = 1,
  options: Options = {},
  open = openTable,
): Promise<Party> {
  const party = await open(kit, seed);
  await startGame(party, { players, options: { ...defaultOptions(kit.table.rules), ...options } });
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

/** Plays by clicks until the next move is one that `stop` wants, or the game ends. Bots at the table go first. */
export async function playUntil(party: Party, stop: Stop): Promise<Played<TableTypes> | undefined> {
  const { rules } = party.kit.table;
  for (let count = 0; count < MOST_STEPS; count++) {
    const next = await nextMove(party);
    const { match, seats } = await party.sitting();
    if (next === undefined || match === undefined) return undefined;
    const bots = moversIn(rules, match.state).filter((seat) => isBot(at(seats, seat)));
    const isSure = bots.length === 0 || bots.includes(next.seat);
    if (isSure && stop(next, rules.finality(match.state, next.seat, next.move), count, match)) return next;
    if (bots.length === 0) await party.make(next);
    else await heardAfter(party, { do: "wait", frames: BOT_FRAMES });
  }
  throw new Error(`The game has not ended after ${MOST_STEPS} steps.`);
}

/** As `playUntil`, but on Node, for a test that is not about the moves on the way. No bot may be at the table. */
export async function skipUntil(party: Party, stop: Stop): Promise<Played<TableTypes> | undefined> {
  const { kit } = party;
  await playOnNode(party, ({ store: { sitting } }, make) => {
    const { match, seats } = sitting;
    if (match === undefined) throw new Error("The game has not started.");
    const bots = seats.map(() => botNamed(kit, "greedy"));
    for (let count = 0; ; count++) {
      // On a copy of the streams, as for a move that is made by clicks.
      const next = nextBotMove(kit, { ...match, streams: { ...match.streams } }, bots);
      if (
        next === undefined ||
        stop(next, kit.table.rules.finality(match.state, next.seat, next.move), count, match)
      )
        return;
      make(next);
    }
  });
  return nextMove(party);
}

/** All that a colour sees, without the GUIDs, which TTS may change. */
export async function sightOf(party: Party, color: string): Promise<object> {
  const { controls = [], texts = [], picture } = await party.send({ do: "look", color, picture: true });
  return {
    controls: controls.map(({ id, label, tooltip }) => [id.split("/")[1], label, tooltip]).sort(),
    texts: texts.sort(),
    things: picture?.things.map((thing) => JSON.stringify({ ...thing, guid: "" })).sort(),
    screen: picture?.screen,
  };
}

/** Does something, lets the table come to rest, and gives what was said. */
export async function heardAfter(party: Party, ...requests: Request[]): Promise<ChatLine[]> {
  const before = party.chat.length;
  for (const request of requests) await party.send(request);
  await party.send({ do: "wait", frames: DOUBLE_CLICK_FRAMES });
  await party.settle();
  return party.chat.slice(before);
}

export function mishap(kind: Mishap["kind"], details: object = {}): Mishap {
  return { do: "mishap", kind, ...details } as Mishap;
}

/** The rules' part of the saved state. */
export async function gameText(party: Party): Promise<string> {
  return /:match=(\w*)/.exec(await party.state())?.[1] ?? "";
}

/** Repeats a step for as long as something holds, and fails if that is more often than `limit`. */
export async function repeatWhile(
  holds: () => Promise<boolean>,
  limit: number,
  step: () => Promise<unknown>,
): Promise<void> {
  for (let count = 0; await holds(); count++) {
    if (count === limit) throw new Error(`After ${limit} steps, this still holds: ${String(holds)}`);
    await step();
  }
}

/** The people of a saved game come back to their colours. */
export async function seatOwners(party: Party): Promise<void> {
  for (const { place, owner } of (await party.sitting()).seats) {
    const { color } = at(party.kit.table.places, place);
    await party.send({ do: "sit", color, name: owner.name, steamId: owner.steamId });
  }
  await party.settle();
}

/** The opening and the last turns by clicks, and the middle on Node. */
export async function playToTheEnd(party: Party): Promise<void> {
  await playUntil(party, (_next, _finality, count) => count === 20);
  await playToEndgame(party);
  await playUntil(party, () => false);
}

/** A load starts a game's pause again, so two tables are compared only once it has run out at both. */
export async function waitOutPause(party: Party): Promise<void> {
  const { table } = party.kit;
  if (isPaused(table, await party.sitting()))
    await heardAfter(party, { do: "wait", frames: 60 * (table.pause?.seconds ?? 0) });
}
