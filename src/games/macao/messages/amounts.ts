// What is paid, gained or held, as a noun phrase.
import type { PrintedTextOf, TextOf } from "tablewright";
import { type Bundle, type Cause, type Colour, COLOURS, type Cubes } from "../data/types";
import { countOf, NO_CUBES, plus, type Price } from "../rules/cubes";
import type { Die } from "../rules/dice";
import type { messages } from "./en";

export type GameText = TextOf<typeof messages>;
/** On Node, the messages also have the texts for the images and the notebook. */
export type PrintedText = PrintedTextOf<typeof messages>;

function heaps({ amounts }: GameText, cubes: Cubes): string[] {
  const parts: string[] = [];
  for (const colour of COLOURS)
    if (cubes[colour] > 0) parts.push(amounts.heap({ count: cubes[colour], colour }));
  return parts;
}

function orNothing(say: GameText, parts: readonly string[]): string {
  return parts.length === 0 ? say.amounts.noCubes : say.join.all(parts);
}

/** Gives a phrase such as "2 red and 1 blue". */
export function cubesName(say: GameText, cubes: Cubes): string {
  return orNothing(say, heaps(say, cubes));
}

export function bundleName(say: GameText, bundle: Partial<Bundle>): string {
  const parts = heaps(say, plus(NO_CUBES, bundle.cubes ?? []));
  for (const kind of ["gold", "prestige", "shipSteps", "wallSteps"] as const) {
    const count = bundle[kind] ?? 0;
    if (count > 0) parts.push(say.amounts[kind]({ count }));
  }
  return orNothing(say, parts);
}

export function paymentName(say: GameText, colours: readonly Colour[]): string {
  return cubesName(say, plus(NO_CUBES, colours));
}

export function priceName(say: GameText, { count, least, most }: Price): string {
  const { amounts } = say;
  if (most === undefined && least === NO_CUBES) return amounts.cubes({ count });
  const cubes = cubesName(say, most ?? least);
  if (most === undefined) return amounts.among({ count, cubes });
  return countOf(most) === count ? cubes : amounts.outOf({ count, cubes });
}

export function diceName(say: GameText, dice: readonly Die[]): string {
  return say.join.all(
    dice.map(({ colour, value, cubes }) => {
      const values = { heap: say.amounts.heap({ count: cubes, colour }), slot: value, bonus: cubes - value };
      return cubes > value ? say.dice.withBonus(values) : say.dice.chosen(values);
    }),
  );
}

/** Warns of the punish markers that a tableau of `count` cards brings after a move. */
export function tableauWarning(
  { warnings }: GameText,
  { move }: { move: string },
  cause: Cause,
  count: number,
): string {
  if (cause === "endTableau") return warnings.leftOver({ count });
  return move === "pass" ? warnings.fullNext : warnings.fullNow;
}
