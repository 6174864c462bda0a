// What the shared code can say.
import { type Named, type PrintedTextOf, sum, type TextOf } from "tablewright";
import type { CardFacts } from "../data/types";
import type { common } from "./en";

export type CommonText = TextOf<typeof common> & { aid: Named };
export type CommonPrints = PrintedTextOf<typeof common>;

/** A card's face stresses words in colour and shows a type as a symbol. Other text is plain. @noSelf */
export interface Markup<Icon extends string = string> {
  on: string;
  off: string;
  type: (icon: Icon) => string;
}

export function plainIn<Icon extends string>(say: { typeCards: Record<Icon, string> }): Markup<Icon> {
  return { on: "", off: "", type: (icon) => say.typeCards[icon] };
}

export function numbersOn(say: Pick<CommonText, "numbers">, card: CardFacts): string {
  return card.lowest === card.highest ? `${card.lowest}` : say.numbers(card);
}

/** Three dice have no total yet, since one of them is still to be dropped. */
export function facesText(dice: readonly number[]): string {
  return dice.length === 2 ? `${dice.join(" + ")} = ${sum(dice)}` : dice.join(", ");
}
