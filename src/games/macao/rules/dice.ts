// How the dice count, and what they put on a wind rose.
import { at } from "tablewright";
import { BOARD } from "../data/files";
import { type Colour, COLOURS, type Cubes } from "../data/types";
import { plus } from "./cubes";
import { perksOf } from "./perks";
import type { Player, View } from "./state";

export interface DiceChoice {
  colours: Colour[];
  adjust?: { colour: Colour; by: number };
}

/** A chosen die, as it counts for its player. */
export interface Die {
  colour: Colour;
  value: number;
  cubes: number;
}

export function maxDieIn(round: number): number {
  return at(BOARD.maxDice, round - 1);
}

/** A die above the round's limit counts as 1. This is its value before any player's cards apply. */
export function dieValue({ dice, round }: Pick<View, "dice" | "round">, colour: Colour): number {
  const rolled = at(dice, COLOURS.indexOf(colour));
  return rolled > maxDieIn(round) ? 1 : rolled;
}

export function chosenDice(view: View, player: Player, { colours, adjust }: DiceChoice): Die[] {
  return colours.map((colour) => {
    const value = dieValue(view, colour) + (adjust?.colour === colour ? adjust.by : 0);
    return { colour, value, cubes: value + (perksOf(player).dieBonus[colour] ?? 0) };
  });
}

/** The changes that a player may make to one die. */
export function adjustmentsOf(view: View, player: Player, colour: Colour): number[] {
  const reach = perksOf(player).dieAdjust;
  const value = dieValue(view, colour);
  const found: number[] = [];
  for (let next = Math.max(1, value - reach); next <= Math.min(maxDieIn(view.round), value + reach); next++)
    if (next !== value) found.push(next - value);
  return found;
}

/** The opening cubes go on the rose as a 1 and a 2 would. */
export function startDice(colours: readonly Colour[]): Die[] {
  return colours.map((colour, index) => ({ colour, value: index + 1, cubes: index + 1 }));
}

export function roseWith(rose: readonly Cubes[], dice: readonly Die[]): Cubes[] {
  const slots = rose.slice();
  for (const { colour, value, cubes } of dice) slots[value - 1] = plus(at(slots, value - 1), [colour], cubes);
  return slots;
}
