// Plays bot games on the built save, using only clicks and drops. The same moves are made on Node, and the
// two results must agree.
import { BadBot } from "../builder/bot-files";
import { type AnyBot, audit, type BotGame, nextBotMove } from "../builder/bot-games";
import type { GameTooling } from "../builder/game-tooling";
import { encode } from "../engine/codec";
import { scramble } from "../engine/lehmer";
import { at } from "../engine/lists";
import { type Match, play, type Start, startMatch } from "../engine/match";
import { messageOf } from "../files/bad-input";
import type { StartVm } from "../simulator/client/lua-vm";
import type { TableTypes } from "../table/ui/controls";
import type { Save } from "../tts/save";
import { INPUT_METHODS, type InputMethod } from "./gestures";
import { startGame } from "./quick-play";
import { TableDriver } from "./table-driver";

const RELOAD_EVERY = 50;

export interface TableGameHooks {
  startVm?: StartVm;
  /** If this is omitted, each move uses a random input method. */
  inputMethod?: InputMethod;
  /** Runs after each move, and after each step of a choice, with the table at rest. */
  atRest?: (driver: TableDriver, movesMade: number) => Promise<void>;
}

async function matchAt(driver: TableDriver): Promise<Match<TableTypes>> {
  const { match } = await driver.tableState();
  if (match === undefined) throw new Error("the game did not start");
  return match;
}

async function playOut(
  driver: TableDriver,
  game: BotGame,
  bots: readonly AnyBot[],
  { atRest, inputMethod }: TableGameHooks,
): Promise<Match<TableTypes>> {
  const { tooling } = driver;
  const { rules } = tooling.table;
  const opening = tooling.table.features.openingMove;
  game.start = (await matchAt(driver)).start;
  const match = startMatch(rules, game.start);
  const rest = async (): Promise<void> => atRest?.(driver, match.movesMade);

  let played = opening === undefined ? nextBotMove(tooling, match, bots) : { seat: 0, move: opening };
  while (played !== undefined) {
    game.moves.push(played);
    driver.inputMethod =
      inputMethod ?? at(INPUT_METHODS, scramble(game.start.seed, match.movesMade) % INPUT_METHODS.length);
    if (opening === undefined || match.movesMade > 0) await driver.make(played, rest);
    play(rules, match, played);
    if (match.movesMade % RELOAD_EVERY === 0) await driver.reload();
    if (encode(rules.stateSchema, (await matchAt(driver)).state) !== encode(rules.stateSchema, match.state)) {
      throw new Error(`after move ${match.movesMade}: the table's game differs from Node's`);
    }
    await rest();
    played = nextBotMove(tooling, match, bots);
  }
  return match;
}

export function playTableGame(
  tooling: GameTooling,
  save: Save,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  hooks: TableGameHooks = {},
): Promise<BotGame> {
  return playGameAt(() => TableDriver.open(tooling, save, start.seed, hooks.startVm), start, bots, hooks);
}

export async function playGameAt(
  open: () => Promise<TableDriver>,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  hooks: TableGameHooks = {},
): Promise<BotGame> {
  const game: BotGame = { start, moves: [], milliseconds: 0 };
  const began = performance.now();
  let driver: TableDriver | undefined;
  try {
    driver = await open();
    await startGame(driver, start);
    game.ranking = audit(driver.tooling, game, await playOut(driver, game, bots, hooks));
  } catch (error) {
    if (error instanceof BadBot) throw error;
    game.error = messageOf(error);
  }
  driver?.close();
  game.milliseconds = performance.now() - began;
  return game;
}
