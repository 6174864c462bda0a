// Plays bot games with the rules alone, without a table.
import { encode } from "../engine/codec";
import { scramble } from "../engine/lehmer";
import { at, range } from "../engine/lists";
import {
  botMove,
  faultIn,
  type Match,
  moversOf,
  play,
  type Played,
  type Start,
  startMatch,
} from "../engine/match";
import type { Bot, Options, Ranking } from "../engine/types";
import { BadInput, messageOf } from "../files/bad-input";
import { shown } from "../files/schema";
import { easyBot } from "../table/commands/autoplay";
import type { TableTypes } from "../table/ui/controls";
import { BadBot, botInFile, isBotFile } from "./bot-files";
import type { GameTooling } from "./game-tooling";
import { blamed, isBuiltIn } from "./sources";

/** Far beyond the longest game that random play gives. */
const MAX_MOVES = 100_000;

export type AnyBot = Bot<TableTypes>;

export interface BotGame {
  start: Start<TableTypes>;
  moves: Played<TableTypes>[];
  /** The time spent in the rules and the bots, or at the table. */
  milliseconds: number;
  ranking?: Ranking;
  error?: string;
}

/** One of the game's own bots, or the bot in a file. */
export function botNamed(tooling: GameTooling, name: string, flag = "--bots"): AnyBot {
  if (isBotFile(name.trim())) return botInFile(name.trim());
  const bots = new Map(tooling.table.bots.map((bot) => [bot.name, bot.play])).set(
    "easy",
    easyBot(tooling.table),
  );
  const bot = bots.get(name.trim().toLowerCase());
  if (bot === undefined)
    throw new BadInput(
      `${flag}: there is no bot ${shown(name)}; the bots are ${[...bots.keys()].join(", ")}, or a file such as ./mine.js`,
    );
  return bot;
}

export function checkPlayers({ table: { rules } }: GameTooling, players: number, flag: string): void {
  if (players < rules.minPlayers || players > rules.maxPlayers)
    throw new BadInput(
      `${flag}: ${rules.id} takes ${rules.minPlayers} to ${rules.maxPlayers} players, not ${players}`,
    );
}

/** Stepping by a prime visits every combination, and keeps consecutive games varied. */
const STRIDE = 7919;

/** Every player count with every combination of options. The defaults come first. */
export function everyStart({ table: { rules } }: GameTooling): Omit<Start<TableTypes>, "seed">[] {
  const combinations = rules.options.reduce<Options[]>(
    (earlier, { key, values }) =>
      values.flatMap((value) => earlier.map((options) => ({ ...options, [key]: value }))),
    [{}],
  );
  const counts = range(rules.maxPlayers - rules.minPlayers + 1).map((index) => rules.minPlayers + index);
  const starts = combinations.flatMap((options) => counts.map((players) => ({ players, options })));
  return starts.map((_start, index) => at(starts, (index * STRIDE) % starts.length));
}

/**
 * Returns the next bot move, or undefined if the game is over. If several seats may move, they take turns.
 */
export function nextBotMove(
  { table: { rules } }: GameTooling,
  match: Match<TableTypes>,
  bots: readonly AnyBot[],
): Played<TableTypes> | undefined {
  const actors = moversOf(rules.toAct(match.state));
  if (actors.length === 0) return undefined;
  if (match.movesMade >= MAX_MOVES) throw new Error(`the game has not ended after ${MAX_MOVES} moves`);
  const seat = at(actors, match.movesMade % actors.length);
  return { seat, move: botMove(rules, match, seat, at(bots, seat)) };
}

/**
 * Reseeds the bots' random stream for this move. The table does not store the draws of a bot that plays by
 * clicks, so the bot would otherwise get the same numbers at every move.
 */
export function stirred(match: Match<TableTypes>): Match<TableTypes> {
  return { ...match, streams: { ...match.streams, bots: scramble(match.streams.bots, match.movesMade) } };
}

/** Replays the moves and checks every state. This is separate so that it does not affect the timings. */
export function audit(
  { table: { rules } }: GameTooling,
  { start, moves }: BotGame,
  ended: Match<TableTypes>,
): Ranking {
  const match = startMatch(rules, start);
  const fail = (problem: string): never => {
    throw new Error(`after move ${match.movesMade}: ${problem}`);
  };
  for (let next = 0; next <= moves.length; next++) {
    const fault = faultIn(rules, match);
    if (fault !== undefined) fail(fault);
    const played = moves[next];
    if (played !== undefined && rules.moves(match.state, played.seat).length === 0)
      fail("there is no legal move");
    if (played !== undefined && play(rules, match, played).refusal !== undefined)
      fail("the replay refuses the next move");
  }
  if (encode(rules.stateSchema, match.state) !== encode(rules.stateSchema, ended.state))
    fail("the replay ends in another state");
  return rules.result(match.state) ?? fail("nobody can move, and the game has no result");
}

/** Plays a game to its end. `bots` is indexed by seat. Each move is added to `moves` before it is tried. */
export function runBots(
  tooling: GameTooling,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  moves: Played<TableTypes>[],
): Match<TableTypes> {
  const { rules } = tooling.table;
  const match = startMatch(rules, start);
  for (
    let played = nextBotMove(tooling, match, bots);
    played !== undefined;
    played = nextBotMove(tooling, match, bots)
  ) {
    moves.push(played);
    const { refusal } = play(rules, match, played);
    if (refusal !== undefined) throw new Error(`move ${moves.length} is refused: ${refusal.key}`);
  }
  return match;
}

export function playBotGame(
  tooling: GameTooling,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
): BotGame {
  const game: BotGame = { start, moves: [], milliseconds: 0 };
  const began = performance.now();
  try {
    const match = runBots(tooling, start, bots, game.moves);
    game.milliseconds = performance.now() - began;
    game.ranking = audit(tooling, game, match);
  } catch (error) {
    if (error instanceof BadBot) throw error;
    game.error = isBuiltIn(tooling.folder) ? messageOf(error) : blamed(tooling.folder, error).message;
  }
  return game;
}
