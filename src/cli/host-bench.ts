// `npm run bench:host [GAME…]` measures how soon a click at a hosted table reaches every browser.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gameNamed } from "../builder/games";
import { ascending, at, range, sum } from "../engine/lists";
import type { FromHost } from "../simulator/client/hosting";
import { CLICK_GAP_MS, startGame, startHost, Visitor } from "../web/host/visitor";

const BROWSERS = 16;
const CLICKS = 100;
/** Some clicks change only their player's screen, or are refused, and those are not timed. */
const MOST_TRIES = 4 * CLICKS;
const SETTLING_MS = 15_000;
const IDLE_MS = 12_000;

/** Gives the milliseconds until the last browser had the change, or undefined if some never had one. */
async function timeClick(
  player: Visitor,
  id: string,
  browsers: readonly Visitor[],
): Promise<number | undefined> {
  const arrivals = new Map<Visitor, number>();
  const start = performance.now();
  for (const browser of browsers)
    browser.on("message", ({ kind }: FromHost) => {
      if (kind === "changes" && !arrivals.has(browser)) arrivals.set(browser, performance.now() - start);
    });
  player.click(id);
  await sleep(2 * CLICK_GAP_MS);
  for (const browser of browsers) browser.removeAllListeners("message");
  return arrivals.size === browsers.length ? Math.max(...arrivals.values()) : undefined;
}

async function measure(game: string, folder: string): Promise<object> {
  const host = await startHost([game], folder);
  try {
    const { places, rules } = gameNamed(game).table;
    const colors = places.slice(0, rules.maxPlayers).map(({ color }) => color);
    const players = await startGame(host, colors);
    const spectators = await Promise.all(
      range(BROWSERS - players.length).map(() => Visitor.arrive(host.links.guest)),
    );
    const { received } = at(spectators, 0);
    const times: number[] = [];
    const first = received.length;
    for (let tries = 0; times.length < CLICKS && tries < MOST_TRIES; tries++) {
      const player = players.find(({ isAwaited }) => isAwaited) ?? at(players, 0);
      const options = player.options();
      const time = await timeClick(player, options[(101 * tries) % options.length] ?? "", [
        ...players,
        ...spectators,
      ]);
      if (time !== undefined) times.push(time);
    }
    const bytes = sum(received.slice(first).map((text) => Buffer.byteLength(text)));
    await sleep(SETTLING_MS);
    const beforeIdle = received.length;
    await sleep(IDLE_MS);
    const percentile = (share: number): number =>
      Math.round(at(ascending(times), Math.ceil(share * times.length) - 1));
    return {
      game,
      players: players.length,
      spectators: spectators.length,
      clicks: times.length,
      medianMs: percentile(0.5),
      p95Ms: percentile(0.95),
      bytesPerClick: Math.round(bytes / times.length),
      wholeTableBytes: sum(received.slice(0, first).map((text) => Buffer.byteLength(text))),
      sentWhileIdle: [...new Set(received.slice(beforeIdle))],
    };
  } finally {
    host.process.kill();
    await once(host.process, "exit");
  }
}

async function main(games: readonly string[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  for (const game of games.length === 0 ? ["macao-cards"] : games)
    console.log(JSON.stringify(await measure(game, folder)));
  rmSync(folder, { recursive: true });
}

void main(process.argv.slice(2));
