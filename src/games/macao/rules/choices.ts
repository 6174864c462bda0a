// The cubes that are still to be chosen for an action, and a sensible way to choose them.
import { at, best } from "../../../engine/lists";
import { type Colour, COLOURS, type Cubes, ROUNDS } from "../data/types";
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
import { cardPrice, exchangeOf, priceOf, timesUsed } from "./prices";
import type { Action, Choice, Player, View } from "./types";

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
    for (const colour of isPayable ? cubes : []) wanted[colour] += effect.uses - timesUsed(view, id);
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

/** Keeping a cube costs nothing, so as many as possible are kept. */
export function cubesToTake(view: View, player: Player, move: Action): Paying | undefined {
  if ("pay" in move) return paying(priceOf(view, player, move), player.supply, move.pay);
  if (move.move !== "pass") return undefined;
  const count = view.round === ROUNDS ? 0 : Math.min(perksOf(player).keeps, countOf(player.supply));
  return paying(anyCubes(count), player.supply, move.keep);
}

export function gainsToName(player: Player, move: Action): number {
  if (move.move === "useJoker") return Math.max(0, perksOf(player).jokerChoices - move.choices.length);
  return move.move === "useCard"
    ? Math.max(0, (exchangeOf(move.card)?.gain.anyCubes ?? 0) - move.colours.length)
    : 0;
}

export function withCubes(move: Action, cubes: Colour[]): Action {
  if ("pay" in move) return { ...move, pay: cubes };
  return move.move === "pass" ? { move: "pass", keep: cubes } : move;
}

export function withGain(move: Action, choice: Choice): Action {
  if (move.move === "useCard" && choice !== "gold")
    return { ...move, colours: sorted(move.colours.concat([choice])) };
  if (move.move !== "useJoker") return move;
  const all = move.choices.concat([choice]);
  const cubes: Choice[] = sorted(all.filter((each) => each !== "gold"));
  return { move: "useJoker", choices: cubes.concat(all.filter((each) => each === "gold")) };
}

/** For `finished`, which takes first what is wanted least: the cubes that the tableau will lack next round. */
function worthKeeping({ tableau, rose }: Player): Cubes {
  const wanted = copyOf(NO_CUBES);
  const next = at(rose, 0);
  for (const id of tableau)
    for (const colour of COLOURS) if (cardOf(id).cost[colour] > next[colour]) wanted[colour] -= 100;
  return wanted;
}

/** The action with all that is still open chosen. `wanted` saves working it out again. */
export function suggested(view: View, player: Player, move: Action, wanted?: Cubes): Action {
  const begun = cubesToTake(view, player, move);
  const spared = (): Cubes =>
    move.move === "pass" ? worthKeeping(player) : (wanted ?? wantedBy(view, player));
  const cubes = begun === undefined ? [] : finished(begun, begun.left === 0 ? NO_CUBES : spared());
  let whole = withCubes(move, cubes);
  for (let left = gainsToName(player, move); left > 0; left--) {
    const gained = whole.move === "useCard" ? plus(minus(player.supply, cubes), whole.colours) : undefined;
    whole = withGain(whole, gained === undefined ? "gold" : colourNeeded(player, gained, cubes));
  }
  return whole;
}
