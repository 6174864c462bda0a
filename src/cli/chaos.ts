// `npm run chaos [GAME…]` plays chaos games with greedy bots at every table, mostly at the flagship game's.
import { GAME_IDS, gamesNamed } from "../builder/games";
import { range } from "../engine/lists";
import { simulate } from "./simulate";

async function main(ids: readonly string[]): Promise<void> {
  for (const { table } of gamesNamed(ids)) {
    const { id, maxPlayers } = table.rules;
    const bots = range(maxPlayers).map(() => "greedy");
    await simulate(id, {
      chaos: true,
      vary: true,
      games: id === GAME_IDS[0] ? 200 : 50,
      bots: bots.join(),
      seed: 1,
    });
  }
}

void main(process.argv.slice(2));
