// What every establishment has, in either game.

/**
 * The ids come from a data file, so the compiler cannot know them. These two words stand for them all, which
 * gives a record by card a value for every id.
 */
export type CardId = "a card's id" | "another card's id";

export type Counts = Record<CardId, number>;

/** Cards act in this order. */
export const COLOURS = ["red", "blue", "green", "purple"] as const;
export type Colour = (typeof COLOURS)[number];

export interface CardFacts<Icon extends string = string> {
  id: CardId;
  name: string;
  colour: Colour;
  icon: Icon;
  /** Its numbers run from `lowest` to `highest`. */
  lowest: number;
  highest: number;
  cost: number;
  /** The emoji on a card that has no drawing of its own. */
  picture?: string;
}
