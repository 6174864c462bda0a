import { chinatownKit } from "../games/chinatown/tooling/kit";
import { machiKoroKit } from "../games/machi-koro/tooling/kit";
import { BadInput } from "../input/bad-input";
import { shown } from "../input/schema";
import { forTools, type Kit } from "./kit";

/** A new game is one more line here. */
export const GAMES: readonly Kit[] = [forTools(machiKoroKit), forTools(chinatownKit)];

export const GAME_IDS = GAMES.map(({ table }) => table.rules.id);

export function findGame(id: string): Kit | undefined {
  return GAMES.find(({ table }) => table.rules.id === id.toLowerCase());
}

export function gameNamed(id: string): Kit {
  const kit = findGame(id);
  if (kit === undefined)
    throw new BadInput(`there is no game ${shown(id)}; the games are ${GAME_IDS.join(", ")}`);
  return kit;
}

/** All games, if none is named. */
export function gamesNamed(ids: readonly string[]): readonly Kit[] {
  return ids.length === 0 ? GAMES : [...new Set(ids.map(gameNamed))];
}
