import { resolve } from "node:path";
import { shareInterval } from "../analysis/interval";
import {
  type AnyBot,
  type BotGame,
  botNamed,
  checkPlayers,
  everyStart,
  playBotGame,
} from "../builder/bot-games";
import { compiledGame } from "../builder/compiled-game";
import type { GameTooling } from "../builder/game-tooling";
import type { Language } from "../builder/messages/languages";
import { scratchSave } from "../builder/save/write";
import { scramble } from "../engine/lehmer";
import { at, range } from "../engine/lists";
import type { Start } from "../engine/match";
import { BadInput } from "../files/bad-input";
import { progress, progressOf } from "../files/progress";
import { optionsFromFlags } from "../files/read/options";
import { freeName, writeUserFile } from "../files/write/files";
import { receiptsFor } from "../files/write/receipts";
import { recordOf, recordText } from "../formats/records";
import type { TableTypes } from "../table/ui/controls";
import { playChaosGame } from "../testing/chaos";
import { MoonSharp } from "../testing/moonsharp/moonsharp";
import { playTableGame } from "../testing/table-games";
import { smallSeed } from "./flags";
import { strengthOf, strengthText } from "./strength";

export interface SimulateFlags {
  games?: number;
  players?: number;
  seed: number;
  bots?: string;
  option?: string[];
  vary?: boolean;
  table?: boolean;
  chaos?: boolean;
  moonsharp?: boolean;
  json?: boolean;
  lang?: Language;
}

const USUAL_PLAYERS = 4;
const MAX_RECORDS = 10;

function botNames(tooling: GameTooling, flags: SimulateFlags): string[] {
  const { rules } = tooling.table;
  const named = flags.bots?.split(",");
  const players =
    flags.vary === true
      ? rules.maxPlayers
      : (flags.players ??
        named?.length ??
        Math.max(rules.minPlayers, Math.min(USUAL_PLAYERS, rules.maxPlayers)));
  checkPlayers(tooling, players, flags.players === undefined ? "--bots" : "--players");
  if (named !== undefined && named.length !== players)
    throw new BadInput(`--bots: name one bot for each of the ${players} players, not ${named.length}`);
  return named ?? range(players).map(() => "random");
}

/** The results of one bot in `--bots`. With `--vary`, it sits out some games. */
interface Entry {
  name: string;
  games: number;
  fairWins: number;
}

function entryLine({ name, games, fairWins }: Entry, wins: number): string {
  const won = `  ${name.padEnd(8)} won ${Number(wins.toFixed(2))}`;
  return `${won} ${games === 0 ? "(it had no seat)" : strengthText(strengthOf(wins, games, fairWins))}`;
}

function reportFailure(tooling: GameTooling, game: BotGame, number: number): void {
  const path = freeName((suffix) =>
    resolve(`${tooling.table.rules.id}-failure-${game.start.seed}${suffix}.json`),
  );
  const content = recordText(tooling, recordOf(tooling, game.start, game.moves));
  writeUserFile({ path, content }, { receipts: receiptsFor("simulate", path) });
  progress(`Game ${number} failed: ${game.error ?? ""}. Its record is ${path}`);
}

export async function simulate(id: string, flags: SimulateFlags): Promise<void> {
  const tooling = await compiledGame(id, flags.lang);
  const names = botNames(tooling, flags);
  const bots = names.map((name) => botNamed(tooling, name));
  const options = optionsFromFlags(tooling.table.rules, flags.option ?? []);
  const save = flags.table === true || flags.chaos === true ? await scratchSave(tooling) : undefined;
  if (flags.moonsharp === true && save === undefined)
    throw new BadInput("--moonsharp: it goes with --table or --chaos");
  const host = flags.moonsharp === true ? new MoonSharp() : undefined;
  const playGame = async (start: Start<TableTypes>, seated: AnyBot[]): Promise<BotGame> =>
    save === undefined
      ? playBotGame(tooling, start, seated)
      : (flags.chaos === true ? playChaosGame : playTableGame)(tooling, save, start, seated, {
          startVm: host?.lua(),
        });

  const games = flags.games ?? (save === undefined ? 100 : 1);
  const starts = flags.vary === true ? everyStart(tooling) : [{ players: bots.length, options }];
  const totals = {
    game: tooling.table.rules.id,
    games,
    finished: 0,
    errors: 0,
    moves: 0,
    wins: bots.map(() => 0),
    movesPerSecond: 0,
  };
  const report = progressOf("games", games);
  const entries = names.map((name): Entry => ({ name, games: 0, fairWins: 0 }));
  let milliseconds = 0;
  try {
    for (let index = 0; index < games; index++) {
      const start = at(starts, index % starts.length);
      // Seats rotate, so that no bot keeps the first turn.
      const botAt = range(start.players).map((seat) => (seat + index) % bots.length);
      const game = await playGame(
        { ...start, seed: scramble(smallSeed(flags.seed), index) },
        botAt.map((bot) => at(bots, bot)),
      );
      totals.moves += game.moves.length;
      milliseconds += game.milliseconds;
      for (const entry of botAt.map((bot) => at(entries, bot))) {
        entry.games += 1;
        entry.fairWins += 1 / start.players;
      }
      const winners = botAt.filter((_bot, seat) => game.ranking?.[seat] === 1);
      for (const bot of winners) totals.wins[bot] = at(totals.wins, bot) + 1 / winners.length;
      if (game.error === undefined) totals.finished += 1;
      else if (++totals.errors <= MAX_RECORDS) reportFailure(tooling, game, index + 1);
      report(index + 1);
    }
  } finally {
    host?.stop();
  }
  totals.movesPerSecond = milliseconds > 0 ? Math.round((totals.moves * 1000) / milliseconds) : 0;
  if (totals.errors > 0) process.exitCode = 1;

  if (flags.json === true) {
    const winIntervals = entries.map((entry, bot) => shareInterval(at(totals.wins, bot), entry.games));
    console.log(JSON.stringify({ ...totals, winIntervals }));
    return;
  }
  console.log(
    `${totals.game}: ${totals.finished} of ${games} games finished, ${totals.errors} errors, ${totals.moves} moves, ${totals.movesPerSecond} moves a second`,
  );
  entries.forEach((entry, bot) => console.log(entryLine(entry, at(totals.wins, bot))));
}
