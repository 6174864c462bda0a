import { type Cell, cellsOf, changesIn, goalIn, winsIn } from "../analysis/grid";
import { botNamed, checkPlayers } from "../builder/bot-games";
import { compiledGame } from "../builder/compiled-game";
import type { GameTooling } from "../builder/game-tooling";
import { scramble } from "../engine/lehmer";
import { progressOf } from "../files/progress";
import { givenOptions } from "../files/read/options";
import { smallSeed } from "./flags";
import { type Strength, strengthOf, strengthText } from "./strength";

export interface GridFlags {
  games: number;
  seed: number;
  bot: string;
  rivals: string;
  players?: number;
  option?: string[];
  weakest: number;
  json?: boolean;
}

type Measured = Cell & Strength;

/** The weakest cells are played again with this many times the games, since bad luck has helped to pick them. */
const SECOND_LOOK = 5;

function weakestFirst(tooling: GameTooling, cells: readonly Measured[]): Measured[] {
  const margin = (cell: Measured): number => cell.timesFair / goalIn(tooling, cell);
  return [...cells].sort((a, b) => margin(a) - margin(b));
}

export async function grid(game: string, flags: GridFlags): Promise<void> {
  const tooling = await compiledGame(game);
  const [bot, rival] = [botNamed(tooling, flags.bot, "--bot"), botNamed(tooling, flags.rivals, "--rivals")];
  if (flags.players !== undefined) checkPlayers(tooling, flags.players, "--players");
  const wanted = cellsOf(tooling, givenOptions(tooling.table.rules, flags.option ?? [])).filter(
    ({ players }) => players === (flags.players ?? players),
  );
  const report = progressOf("cells", wanted.length + Math.min(flags.weakest, wanted.length));
  let done = 0;
  const measure = ({ players, options }: Cell, games: number): Measured => {
    const seed = scramble(smallSeed(flags.seed), done);
    const wins = winsIn(tooling, { players, options }, { bot, rival, games, seed });
    report(++done);
    return { players, options, ...strengthOf(wins, games, games / players) };
  };
  const cells = wanted.map((cell) => measure(cell, flags.games));
  const weakest = weakestFirst(
    tooling,
    weakestFirst(tooling, cells)
      .slice(0, flags.weakest)
      .map((cell) => measure(cell, SECOND_LOOK * flags.games)),
  );

  const { id } = tooling.table.rules;
  if (flags.json === true) {
    console.log(JSON.stringify({ game: id, bot: flags.bot, rivals: flags.rivals, cells, weakest }));
    return;
  }
  const nameOf = ({ options }: Cell): string => {
    const changes = changesIn(tooling, options);
    return changes.length > 0 ? changes.join(" ") : "the defaults";
  };
  const names = [...new Set(cells.map(nameOf))];
  const width = Math.max(...names.map((name) => name.length));
  const row = (name: string, figures: string[]): string =>
    `  ${name.padEnd(width)}${figures.map((figure) => figure.padStart(7)).join("")}`;
  const counts = [...new Set(cells.map(({ players }) => String(players)))];
  const lines = [
    `${id}: ${flags.bot} among ${flags.rivals}, in times a fair share, from ${flags.games} games a cell`,
    row("players", counts),
    ...names.map((name) =>
      row(
        name,
        cells.filter((cell) => nameOf(cell) === name).map(({ timesFair }) => timesFair.toFixed(2)),
      ),
    ),
    ...(weakest.length > 0 ? [`The weakest cells, from ${SECOND_LOOK * flags.games} new games each:`] : []),
    ...weakest.map(
      (cell) =>
        `  ${cell.players} players, ${nameOf(cell)} ${strengthText(cell)}; the goal is ${goalIn(tooling, cell)}`,
    ),
  ];
  console.log(lines.join("\n"));
}
