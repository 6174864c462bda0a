// The cubes that are still to be chosen for an action, and a sensible way to choose them.
import { at, best, copiesIn } from "tablewright";
import { type Colour, COLOURS, type Cubes, ROUNDS } from "../data/types";
import { type AnyAction, priceOf, TERMS } from "./action-terms";
import { cardOf } from "./components";
import {
  anyCubes,
  copyOf,
  countOf,
  finished,
  lacking,
  minus,
  NO_CUBES,
  type Paying,
  paying,
  plus,
  shortfall,
  sorted,
} from "./cubes";
import { perksOf } from "./perks";
import { cardPrice } from "./prices";
import type { Choice, Player, View } from "./state";

/** The cubes of the supply that the player's own cards could use in this turn. */
export function wantedBy(view: View, player: Player): Cubes {
  const wanted = copyOf(NO_CUBES);
  for (const id of player.tableau) {
    const card = cardOf(id);
    if (lacking(cardPrice(player, card), player.supply) === 0)
      for (const colour of COLOURS) wanted[colour] += card.cost[colour];
  }
  for (const { id, effect } of perksOf(player).exchanges) {
    const { cubes } = effect.pay;
    const isPayable = cubes.length > 0 && shortfall(plus(NO_CUBES, cubes), player.supply) === 0;
    for (const colour of isPayable ? cubes : []) wanted[colour] += effect.uses - copiesIn(view.turn.used, id);
  }
  return wanted;
}

/** The colour that brings a card of the tableau nearest to being paid for, or else one that was not just paid. */
function colourNeeded(player: Player, supply: Cubes, paid: readonly Colour[]): Colour {
  const gapOf = (id: string): number => lacking(cardPrice(player, cardOf(id)), supply);
  const unpaid = player.tableau.filter((id) => gapOf(id) > 0);
  const nearest = best(unpaid, (id) => cardOf(id).size / 10 - gapOf(id));
  const cost = nearest === undefined ? NO_CUBES : cardOf(nearest).cost;
  const others = COLOURS.filter((colour) => !paid.includes(colour));
  return others.find((colour) => cost[colour] > supply[colour]) ?? others[0] ?? at(COLOURS, 0);
}

/** Gives the cubes that an action still has to pay or keep. A pass keeps all it can, since that is free. */
export function cubesToTake(view: View, player: Player, move: AnyAction): Paying | undefined {
  const price = priceOf(view, player, move);
  if (price !== undefined) return paying(price, player.supply, move.pay ?? []);
  if (move.keep === undefined) return undefined;
  const count = view.round === ROUNDS ? 0 : Math.min(perksOf(player).keeps, countOf(player.supply));
  return paying(anyCubes(count), player.supply, move.keep);
}

export function gainsToName(player: Player, move: AnyAction): number {
  const named = move.choices ?? move.colours ?? [];
  return Math.max(0, (TERMS[move.move]?.gains?.(move, player) ?? 0) - named.length);
}

export function withCubes<Move extends AnyAction>(move: Move, cubes: Colour[]): Move {
  if (move.pay !== undefined) return { ...move, pay: cubes };
  return move.keep === undefined ? move : { ...move, keep: cubes };
}

export function withGain<Move extends AnyAction>(move: Move, choice: Choice): Move {
  if (move.colours !== undefined && choice !== "gold")
    return { ...move, colours: sorted(move.colours.concat([choice])) };
  if (move.choices === undefined) return move;
  const all = move.choices.concat([choice]);
  const cubes: Choice[] = sorted(all.filter((each) => each !== "gold"));
  return { ...move, choices: cubes.concat(all.filter((each) => each === "gold")) };
}

/** Gives a low weight to the colours that the tableau will lack next round, so that `finished` picks them. */
function worthKeeping({ tableau, rose }: Player): Cubes {
  const wanted = copyOf(NO_CUBES);
  const next = at(rose, 0);
  for (const id of tableau)
    for (const colour of COLOURS) if (cardOf(id).cost[colour] > next[colour]) wanted[colour] -= 100;
  return wanted;
}

/** Fills in every choice that is still open. A caller that has the result of `wantedBy` can pass it in. */
export function suggested<Move extends AnyAction>(
  view: View,
  player: Player,
  move: Move,
  wanted?: Cubes,
): Move {
  const begun = cubesToTake(view, player, move);
  const spared = (): Cubes =>
    move.move === "pass" ? worthKeeping(player) : (wanted ?? wantedBy(view, player));
  const cubes = begun === undefined ? [] : finished(begun, begun.left === 0 ? NO_CUBES : spared());
  let whole = withCubes(move, cubes);
  for (let left = gainsToName(player, move); left > 0; left--) {
    const gained = whole.colours === undefined ? undefined : plus(minus(player.supply, cubes), whole.colours);
    whole = withGain(whole, gained === undefined ? "gold" : colourNeeded(player, gained, cubes));
  }
  return whole;
}
