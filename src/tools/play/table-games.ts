// Bot games on the built save, by clicks and drops alone. The same moves are made on Node, and the two must agree.
import type { StartVm } from "../../driver/lua-vm";
import { encode } from "../../engine/codec";
import { scramble } from "../../engine/lehmer";
import { at } from "../../engine/lists";
import { type Match, play, type Start, startMatch } from "../../engine/match";
import { messageOf } from "../../input/bad-input";
import type { TableTypes } from "../../table/scene";
import type { Save } from "../../tts/save";
import type { Kit } from "../kit";
import { type AnyBot, audit, type BotGame, nextBotMove } from "./bot-games";
import { startGame } from "./bot-party";
import { Party } from "./party";
import { type Manner, MANNERS } from "./ways";

const RELOAD_EVERY = 50;

export interface TableGameHooks {
  startVm?: StartVm;
  /** Without it, each move is made in one of them by lot. */
  manner?: Manner;
  /** Runs after each move, and after each step of a choice, with the table at rest. */
  atRest?: (party: Party, movesMade: number) => Promise<void>;
}

async function matchAt(party: Party): Promise<Match<TableTypes>> {
  const { match } = await party.sitting();
  if (match === undefined) throw new Error("the game did not start");
  return match;
}

async function playOut(
  party: Party,
  game: BotGame,
  bots: readonly AnyBot[],
  { atRest, manner }: TableGameHooks,
): Promise<Match<TableTypes>> {
  const { kit } = party;
  const { rules, opening } = kit.table;
  game.start = (await matchAt(party)).start;
  const match = startMatch(rules, game.start);
  const rest = async (): Promise<void> => atRest?.(party, match.movesMade);

  let played = opening === undefined ? nextBotMove(kit, match, bots) : { seat: 0, move: opening };
  while (played !== undefined) {
    game.moves.push(played);
    party.manner = manner ?? at(MANNERS, scramble(game.start.seed, match.movesMade) % MANNERS.length);
    if (opening === undefined || match.movesMade > 0) await party.make(played, rest);
    play(rules, match, played);
    if (match.movesMade % RELOAD_EVERY === 0) await party.reload();
    if (encode(rules.stateCodec, (await matchAt(party)).state) !== encode(rules.stateCodec, match.state)) {
      throw new Error(`after move ${match.movesMade}: the table's game differs from Node's`);
    }
    await rest();
    played = nextBotMove(kit, match, bots);
  }
  return match;
}

export function playTableGame(
  kit: Kit,
  save: Save,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  hooks: TableGameHooks = {},
): Promise<BotGame> {
  return playGameAt(() => Party.open(kit, save, start.seed, hooks.startVm), start, bots, hooks);
}

export async function playGameAt(
  open: () => Promise<Party>,
  start: Start<TableTypes>,
  bots: readonly AnyBot[],
  hooks: TableGameHooks = {},
): Promise<BotGame> {
  const game: BotGame = { start, moves: [], milliseconds: 0 };
  const began = performance.now();
  let party: Party | undefined;
  try {
    party = await open();
    await startGame(party, start);
    game.ranking = audit(party.kit, game, await playOut(party, game, bots, hooks));
  } catch (error) {
    game.error = messageOf(error);
  }
  party?.close();
  game.milliseconds = performance.now() - began;
  return game;
}
