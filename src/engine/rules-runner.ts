// What the tools call in a bundle of compiled rules. Values cross as stored text, which every runtime shares.
import { type Chance, seededChance } from "./chance";
import { between, type Codec, decode, decodeAll, encode, flag, list, optional, struct, whole } from "./codec";
import type { Game, GameTypes } from "./game";
import { automaticIn, play, type Played, playedCodec, startCodec, startMatch } from "./match";

const MAX_STEPS = 1000000;
/** Scenario files state what their shuffles lead to, so these must never change. */
const SCENARIO_SEED = { seed: 1, isFormat1: true };

/** A position, fixed dice and moves to try. A malformed move has no `played`. */
export interface Trial<T extends GameTypes, Position> {
  position: Position;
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

/** How a game's scenarios state where they begin. @noSelf */
export interface Positions<T extends GameTypes, Position> {
  codec: Codec<Position>;
  load: (position: Position, chance: Chance) => T["state"];
}

export function trialCodec<T extends GameTypes, Position>(
  game: Game<T>,
  positions: Positions<T, Position>,
): Codec<Trial<T, Position>> {
  const step = struct<{ played: Played<T> | undefined }>()([["played", optional(playedCodec(game))]]);
  return struct<Trial<T, Position>>()([
    ["position", positions.codec],
    ["dice", list(between(1, 6), MAX_STEPS)],
    ["steps", list(step, MAX_STEPS)],
  ]);
}

export function trialResultCodec<T extends GameTypes>(game: Game<T>): Codec<TrialResult<T>> {
  return struct<TrialResult<T>>()([
    ["accepted", list(flag, MAX_STEPS)],
    ["diceLeft", whole],
    ["ranOutOfDice", flag],
    ["refusalChangedState", flag],
    ["state", game.stateCodec],
  ]);
}

/** A roll past the last fixed die shows 1, so that the run can go on and report it. */
class FixedDice implements Chance {
  rolled = 0;
  private readonly others = seededChance(SCENARIO_SEED);

  constructor(private readonly dice: readonly number[]) {}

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

export function runTrial<T extends GameTypes, Position>(
  game: Game<T>,
  positions: Positions<T, Position>,
  trial: Trial<T, Position>,
): TrialResult<T> {
  const chance = new FixedDice(trial.dice);
  const state = positions.load(trial.position, chance);
  const playAutomatic = (): void => {
    for (let due = automaticIn(game, state); due !== undefined; due = automaticIn(game, state))
      game.apply(state, due.seat, due.move, chance);
  };
  playAutomatic();

  let refusalChangedState = false;
  const accepted = trial.steps.map(({ played }) => {
    if (played === undefined) return false;
    const before = encode(game.stateCodec, state);
    const legal = game.check(state, played.seat, played.move) === undefined;
    if (legal) game.apply(state, played.seat, played.move, chance);
    else if (encode(game.stateCodec, state) !== before) refusalChangedState = true;
    playAutomatic();
    return legal;
  });
  const diceLeft = Math.max(0, trial.dice.length - chance.rolled);
  return { accepted, diceLeft, ranOutOfDice: chance.rolled > trial.dice.length, refusalChangedState, state };
}

/** @noSelf */
export interface RulesRunner {
  /** An encoded `Trial` to an encoded `TrialResult`. */
  trial: (trial: string) => string;
  /** An encoded `Start` and encoded moves to the encoded state after them. */
  replay: (start: string, moves: string) => string;
}

export function rulesRunner<T extends GameTypes, Position>(
  game: Game<T>,
  positions: Positions<T, Position>,
): RulesRunner {
  return {
    trial: (text) => {
      const trial = decode(trialCodec(game, positions), text);
      if (trial === undefined) throw "the trial cannot be read";
      return encode(trialResultCodec(game), runTrial(game, positions, trial));
    },
    replay: (startText, movesText) => {
      const start = decode(startCodec(game), startText);
      const moves = decodeAll(playedCodec(game), movesText);
      if (start === undefined || moves === undefined) throw "the record cannot be read";
      const match = startMatch(game, start);
      for (const played of moves) {
        if (play(game, match, played).refusal !== undefined) throw `move ${match.movesMade + 1} is refused`;
      }
      return encode(game.stateCodec, match.state);
    },
  };
}
