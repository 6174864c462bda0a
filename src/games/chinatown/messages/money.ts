// Amounts, which the rules count in thousands of dollars.
import type { PrintedTextOf, TextOf } from "tablewright";
import type { messages } from "./en";

export type GameText = TextOf<typeof messages>;
/** This adds the texts for the images and the notebook, which exist only on Node. */
export type PrintedText = PrintedTextOf<typeof messages>;

/** The catalogue gets digits, since Japanese counts in ten thousands and German marks off the millions. */
export function money({ money: forms }: GameText, thousands: number): string {
  if (thousands === 0) return forms.none;
  const ones = thousands % 10;
  const tens = Math.floor(thousands / 10);
  // Only an estimate has a ones digit, and an amount in the millions can drop it.
  if (tens >= 100)
    return forms.millions({
      millions: Math.floor(tens / 100),
      hundreds: Math.floor(tens / 10) % 10,
      tens: tens % 10,
    });
  if (ones === 0) return forms.round({ tens });
  return tens === 0 ? forms.small({ ones }) : forms.uneven({ tens, ones });
}

export function change(say: GameText, thousands: number): string {
  return thousands < 0
    ? say.money.less({ amount: money(say, -thousands) })
    : say.money.more({ amount: money(say, thousands) });
}

/** An amount in the few columns that a banknote has. */
export function shortMoney(say: GameText, thousands: number): string {
  return say.trade.note.label(inTens(thousands));
}

export function shortChange(say: GameText, thousands: number): string {
  const { less, more } = say.money;
  if (thousands === 0) return say.offer.noChange;
  return (thousands < 0 ? less : more)({ amount: shortMoney(say, Math.abs(thousands)) });
}

/** Gives the digits to messages that have too little room for `money`, and format the amount themselves. */
export function inTens(thousands: number): { tens: number } {
  return { tens: Math.floor(thousands / 10) };
}
