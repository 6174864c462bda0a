// The player counts and options over which a bot is measured and tuned.
import { type AnyBot, runBots } from "../builder/bot-games";
import type { GameTooling, Grid } from "../builder/game-tooling";
import type { Chance } from "../engine/chance";
import { scramble } from "../engine/lehmer";
import { at, range, winnersOf } from "../engine/lists";
import type { Start } from "../engine/match";
import { defaultOptions } from "../engine/options";
import type { Options, Seat } from "../engine/types";
import type { TableTypes } from "../table/ui/controls";

export type Cell = Pick<Start<TableTypes>, "players" | "options">;

/** In tuning, an option that is not crossed leaves its default in one game of this many. */
const CHANGED_ONE_IN = 4;

function gridOf({ grid, table }: GameTooling): Grid<TableTypes> {
  return grid ?? { crossed: table.rules.options.slice(0, 2).map(({ key }) => key) };
}

/** How many times a fair share a strong bot should win among greedy ones. */
export function goalIn(tooling: GameTooling, { players, options }: Cell): number {
  return gridOf(tooling).goal?.(options) ?? (players === 2 ? 1.25 : 1.5);
}

/** The options that differ from the defaults, as `--option` takes them. */
export function changesIn({ table }: GameTooling, options: Options): string[] {
  return table.rules.options
    .filter(({ key, values }) => options[key] !== values[0])
    .map(({ key }) => `${key}=${String(options[key])}`);
}

/** Every player count, with each combination of the crossed options and each other change by itself. */
export function cellsOf(tooling: GameTooling, fixed: Options = {}): Cell[] {
  const { rules } = tooling.table;
  const { crossed, isMoot } = gridOf(tooling);
  const usual = { ...defaultOptions(rules), ...fixed };
  const free = rules.options.filter(({ key }) => !(key in fixed));
  const varied = (options: Options, { key, values }: (typeof free)[number]): Options[] =>
    isMoot?.(options, key) === true ? [options] : values.map((value) => ({ ...options, [key]: value }));
  const combinations = free
    .filter(({ key }) => crossed.includes(key))
    .reduce((earlier, spec) => earlier.flatMap((options) => varied(options, spec)), [usual]);
  const singles = free
    .filter(({ key }) => !crossed.includes(key))
    .flatMap((spec) => varied(usual, spec).slice(1));
  return [...combinations, ...singles].flatMap((options) =>
    range(rules.maxPlayers - rules.minPlayers + 1).map((more) => ({
      players: rules.minPlayers + more,
      options,
    })),
  );
}

/** Options for one game of tuning. */
export function anyOptions(tooling: GameTooling, luck: Chance): Options {
  const { crossed } = gridOf(tooling);
  return Object.fromEntries(
    tooling.table.rules.options.map(({ key, values }) => {
      const changes = crossed.includes(key) || luck.pick(CHANGED_ONE_IN) === 0;
      return [key, at(values, changes ? luck.pick(values.length) : 0)];
    }),
  );
}

/** Plays one game, and returns each seat's part of the win. */
export function sharesOfWin(
  tooling: GameTooling,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
): number[] {
  const winners = winnersOf(tooling.table.rules.result(runBots(tooling, start, bots, []).state) ?? []);
  return bots.map((_bot, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

export interface Contest {
  bot: AnyBot;
  /** It takes every other seat. */
  rival: AnyBot;
  games: number;
  seed: number;
}

/** Counts the bot's wins, with its seat rotated. */
export function winsIn(tooling: GameTooling, cell: Cell, { bot, rival, games, seed }: Contest): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const own: Seat = game % cell.players;
    const bots = range(cell.players).map((seat) => (seat === own ? bot : rival));
    wins += at(sharesOfWin(tooling, { ...cell, seed: scramble(seed, game) }, bots), own);
  }
  return wins;
}
