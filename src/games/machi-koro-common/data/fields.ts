// The parts of cards.json that both games have, and their limits.
import { at, least, most } from "tablewright";
import { among, type Fault, fileId, fileWords, repeats, z } from "tablewright/tooling";
import { type CardFacts, type CardId, type Colour, COLOURS } from "./types";

export const MAX_KINDS = 120;
const MAX_NAME_LENGTH = 32;
/** A larger amount would not fit a card's coin. */
export const amount = z.int().min(0).max(99);

export const cardId = fileId as unknown as z.ZodType<CardId>;

/** A card's own id must not be that of another thing which the table can name or show. */
export function* idFaults(cards: readonly CardFacts[], taken: readonly string[]): Generator<Fault> {
  const ids: string[] = cards.map(({ id }) => id);
  yield* repeats(ids, (index) => `cards[${index}].id`);
  for (const [index, id] of ids.entries())
    if (
      [...taken, "aid", "small-aid", "banner", "card-back"].includes(id) ||
      /^(board|deck)-|-(wide|unbuilt)$/.test(id)
    )
      yield [`cards[${index}].id`, `the table already uses ${id} for something else`];
}

/** The keys of a card's entry. `factsOf` turns what they read into its facts. */
export function cardFields<Icon extends string>(
  icons: readonly Icon[],
  highestTotal: number,
): {
  id: z.ZodType<CardId>;
  name: z.ZodType<string>;
  colour: z.ZodType<Colour>;
  icon: z.ZodType<Icon>;
  numbers: z.ZodType<number[]>;
  cost: z.ZodType<number>;
  picture: z.ZodOptional<z.ZodType<string>>;
} {
  const follow = (numbers: number[]): boolean =>
    numbers.every((number, index) => number === at(numbers, 0) + index);
  return {
    id: cardId,
    name: fileWords(MAX_NAME_LENGTH),
    colour: among(COLOURS),
    icon: among(icons),
    numbers: z
      .array(z.int().min(1).max(highestTotal))
      .min(1)
      .max(highestTotal)
      .refine(follow, "the numbers must follow one another, as in [9, 10]"),
    cost: amount,
    picture: fileId.optional(),
  };
}

export function factsOf<Entry extends { numbers: number[] }>({
  numbers,
  ...rest
}: Entry): Omit<Entry, "numbers"> & Pick<CardFacts, "lowest" | "highest"> {
  return { ...rest, lowest: least(numbers), highest: most(numbers) };
}
