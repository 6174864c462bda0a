// The entry points that Node calls in a bundle of compiled rules. Values are passed as stored text, which
// every runtime can read.
import { type Chance, chanceFor, newStreams } from "./chance";
import { type Codec, decode, decodeAll, encode } from "./codec";
import type { Luck } from "./luck";
import { automaticOf, play, type Played, playedSchema, startMatch, startSchema } from "./match";
import { between, flag, list, optional, struct, whole } from "./schema";
import type { Game, GameTypes } from "./types";

const MAX_STEPS = 1000000;
/** Scenario files state what their shuffles lead to, so these must never change. */
const SCENARIO_SEED = { seed: 1, isFormat1: true };

/** A state, fixed dice and moves to try. A malformed move has no `played`. */
export interface Trial<T extends GameTypes> {
  state: T["state"];
  /** How many numbers the shuffles have used while the position was set up. */
  shuffles: number;
  dice: number[];
  steps: { played: Played<T> | undefined }[];
}

export interface TrialResult<T extends GameTypes> {
  accepted: boolean[];
  diceLeft: number;
  ranOutOfDice: boolean;
  refusalChangedState: boolean;
  state: T["state"];
}

export function trialSchema<T extends GameTypes>(game: Game<T>): Codec<Trial<T>> {
  const step = struct<{ played: Played<T> | undefined }>()([["played", optional(playedSchema(game))]]);
  return struct<Trial<T>>()([
    ["state", game.stateSchema],
    ["shuffles", whole],
    ["dice", list(between(1, 6), MAX_STEPS)],
    ["steps", list(step, MAX_STEPS)],
  ]);
}

/** Returns the random seed and streams that every scenario begins with. */
export function scenarioLuck(): Luck {
  return { start: SCENARIO_SEED, streams: newStreams(SCENARIO_SEED, 1) };
}

export function trialResultSchema<T extends GameTypes>(game: Game<T>): Codec<TrialResult<T>> {
  return struct<TrialResult<T>>()([
    ["accepted", list(flag, MAX_STEPS)],
    ["diceLeft", whole],
    ["ranOutOfDice", flag],
    ["refusalChangedState", flag],
    ["state", game.stateSchema],
  ]);
}

/** A roll past the last fixed die shows 1, so that the run can go on and report it. */
class FixedDice implements Chance {
  rolled = 0;

  constructor(
    private readonly dice: readonly number[],
    private readonly others: Chance,
  ) {}

  shuffle(items: unknown[]): void {
    this.others.shuffle(items);
  }

  pick(count: number): number {
    return this.others.pick(count);
  }

  die(): number {
    this.rolled += 1;
    return this.dice[this.rolled - 1] ?? 1;
  }
}

export function runTrial<T extends GameTypes>(game: Game<T>, trial: Trial<T>): TrialResult<T> {
  const { state } = trial;
  const luck = scenarioLuck();
  luck.streams.shuffles = trial.shuffles;
  const chance = new FixedDice(trial.dice, chanceFor(luck, 0));
  const playAutomatic = (): void => {
    for (let due = automaticOf(game.toAct(state)); due !== undefined; due = automaticOf(game.toAct(state)))
      game.apply(state, due.seat, due.move, chance);
  };
  playAutomatic();
  let refusalChangedState = false;
  const accepted = trial.steps.map(({ played }) => {
    if (played === undefined) return false;
    const before = encode(game.stateSchema, state);
    const legal = game.check(state, played.seat, played.move) === undefined;
    if (legal) game.apply(state, played.seat, played.move, chance);
    else if (encode(game.stateSchema, state) !== before) refusalChangedState = true;
    playAutomatic();
    return legal;
  });
  const diceLeft = Math.max(0, trial.dice.length - chance.rolled);
  return { accepted, diceLeft, ranOutOfDice: chance.rolled > trial.dice.length, refusalChangedState, state };
}

/** @noSelf */
export interface RulesRunner {
  /** Takes an encoded `Trial` and returns an encoded `TrialResult`. */
  trial: (trial: string) => string;
  /** Takes an encoded `Start` and encoded moves, and returns the encoded state after those moves. */
  replay: (start: string, moves: string) => string;
}

export function rulesRunner<T extends GameTypes>(game: Game<T>): RulesRunner {
  return {
    trial: (text) => {
      const trial = decode(trialSchema(game), text);
      if (trial === undefined) throw "the trial cannot be read";
      return encode(trialResultSchema(game), runTrial(game, trial));
    },
    replay: (startText, movesText) => {
      const start = decode(startSchema(game), startText);
      const moves = decodeAll(playedSchema(game), movesText);
      if (start === undefined || moves === undefined) throw "the record cannot be read";
      const match = startMatch(game, start);
      for (const played of moves) {
        if (play(game, match, played).refusal !== undefined) throw `move ${match.movesMade + 1} is refused`;
      }
      return encode(game.stateSchema, match.state);
    },
  };
}
