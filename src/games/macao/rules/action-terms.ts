// The terms of each action: what stops it, and what it costs. The rules, the table and the bots all ask here.

import { at, type Seat } from "tablewright";
import type { CardId, Colour, LimitedAction } from "../data/types";
import { cardOf } from "./components";
import { lacking, type Price } from "./cubes";
import { type Perks, perksOf } from "./perks";
import { phaseRefusal, type Verdict } from "./play";
import { hasUseLeft } from "./prices";
import type { Choice, Player, View } from "./state";

/** The fields that actions have in common. An action may still lack some of its cubes or gains. */
export interface AnyAction {
  move: string;
  card?: CardId;
  pay?: Colour[];
  keep?: Colour[];
  colours?: Colour[];
  choices?: Choice[];
  /** The triggers whose wall steps the player does not want. */
  forgo?: CardId[];
}

/** @noSelf */
export interface Terms<Move> {
  /** Why the action cannot be made, whatever cubes are chosen for it. */
  obstacle?: (view: View, move: Move, player: Player, seat: Seat) => Verdict;
  /** The cubes that its `pay` must cover. */
  price?: (view: View, move: Move, player: Player) => Price;
  /** How many gains the player names, in `colours` or in `choices`. */
  gains?: (move: Move, player: Player) => number;
}

/** The terms of each action, by its name. `action` registers them. */
export const TERMS: Partial<Record<string, Terms<AnyAction>>> = {};

/** An action that takes no cubes has no price. */
export function priceOf(view: View, player: Player, move: AnyAction): Price | undefined {
  return TERMS[move.move]?.price?.(view, move, player);
}

/** Why an action cannot be made now, whatever cubes are chosen for it. */
export function obstacle(view: View, seat: Seat, move: AnyAction): Verdict {
  const early = phaseRefusal(view, seat, "actions");
  if (early !== undefined) return early;
  const player = at(view.players, seat);
  const refusal = TERMS[move.move]?.obstacle?.(view, move, player, seat);
  const price = refusal === undefined ? priceOf(view, player, move) : undefined;
  const short = price === undefined ? 0 : lacking(price, player.supply);
  return price !== undefined && short > 0
    ? { key: "cannotAfford", price, supply: player.supply, short }
    : refusal;
}

export function limitRefusal({ turn }: View, player: Player, action: LimitedAction): Verdict {
  const limit = perksOf(player).limits[action];
  return turn[action] < limit ? undefined : { key: "limit", action, limit };
}

/** The triggers that a move may name in `forgo`. */
export function forgoable(player: Player): CardId[] {
  return perksOf(player).triggers.flatMap(({ id, effect }) => (effect.gain.wallSteps > 0 ? [id] : []));
}

/** The cards that add something to an action. */
export function firedBy(view: View, triggers: Perks["triggers"], made: AnyAction): Perks["triggers"] {
  const type = made.card === undefined ? undefined : cardOf(made.card).type;
  return triggers.filter(({ id, effect }) => {
    const fits = effect.on === made.move && (effect.cardType ?? type) === type;
    return fits && hasUseLeft(view, id, effect.uses) && made.forgo?.includes(id) !== true;
  });
}
