// Trains a bot's network to tell the chance of winning after each move, by playing in a league.
import type { AnyBot } from "../../builder/bot-games";
import type { GameTooling } from "../../builder/game-tooling";
import { seededChance } from "../../engine/chance";
import { scramble } from "../../engine/lehmer";
import { at, range } from "../../engine/lists";
import { type Network, type Picker, pickerOf } from "../../engine/network";
import { sharesOfWin } from "../grid";
import { TUNING_SEEDS } from "../self-play";
import { League } from "./league";
import { Pupil } from "./pupil";
import { type Example, Trainer } from "./trainer";

/** The network learns after every so many games, from their positions in a shuffled order. */
const GAMES_A_LESSON = 100;
const EXAMPLES_A_STEP = 128;
const GAMES_A_VERSION = 4000;
/** The size of a step falls evenly to the last. It begins larger for a new network than for a trained one. */
const RATES = { new: 0.002, trained: 0.0007, last: 0.00003 };
const CURIOSITY = { random: 0.05, noise: 0.25 };
/** A new network knows nothing, so it begins with random moves, and trusts itself more over this many games. */
const FIRST_GAMES = 1000;

export type Learnable = GameTooling & Required<Pick<GameTooling, "learning">>;

export interface Lesson {
  network: Network;
  games: number;
  /** The network's wins against `rivals` alone in this lesson, and how many a fair share would have been. */
  wins: number;
  fairWins: number;
}

export function* learn(
  tooling: Learnable,
  rivals: readonly AnyBot[],
  games: number,
  seed: number,
): Generator<Lesson> {
  const { learning } = tooling;
  const luck = seededChance({ seed: TUNING_SEEDS + seed });
  const trainer = new Trainer(learning.network(), luck);
  const isNew = learning.network().bias.length === 0;
  const firstRate = isNew ? RATES.new : RATES.trained;
  const league = new League(tooling, learning.games, rivals, luck);
  const botOf =
    (pick: Picker): AnyBot =>
    (turn) =>
      learning.advise(turn, pick).move;

  for (let played = 0; played < games;) {
    if (played % GAMES_A_VERSION === 0 && (played > 0 || !isNew))
      league.addVersion(botOf(pickerOf(structuredClone(trainer.network))));
    const curiosity = {
      ...CURIOSITY,
      random: Math.max(CURIOSITY.random, isNew ? 1 - played / FIRST_GAMES : 0),
    };
    const examples: Example[] = [];
    const lesson = {
      network: trainer.network,
      games: Math.min(games, played + GAMES_A_LESSON),
      wins: 0,
      fairWins: 0,
    };
    for (; played < lesson.games; played++) {
      const { players, options, seats, record } = league.next();
      const pupils = seats.map(() => new Pupil(trainer, luck, curiosity));
      const bots = seats.map((bot, seat) => bot ?? botOf(at(pupils, seat).pick));
      const wins = sharesOfWin(
        tooling,
        { players, options, seed: scramble(TUNING_SEEDS + seed, played) },
        bots,
      );
      record?.(wins);
      pupils.forEach((pupil, seat) => examples.push(...pupil.examples(at(wins, seat))));
      if (seats.filter((bot) => bot !== undefined && rivals.includes(bot)).length === players - 1) {
        lesson.wins += at(wins, seats.indexOf(undefined));
        lesson.fairWins += 1 / players;
      }
    }
    luck.shuffle(examples);
    const rate = firstRate + ((RATES.last - firstRate) * played) / games;
    for (const step of range(Math.ceil(examples.length / EXAMPLES_A_STEP)))
      trainer.learn(examples.slice(step * EXAMPLES_A_STEP, (step + 1) * EXAMPLES_A_STEP), rate);
    yield lesson;
  }
}
