// The shared catalogue as code uses it, and the few phrases that need a choice.
import type { PlayerColor } from "../../tts/colors";
import type { messages } from "./en";
import type { Scripted, Spoken } from "./spoken";

export type TableWords = Scripted<typeof messages>;
export type TablePrints = Spoken<typeof messages.printed>;

/** What a game's script can say. `data` translates a name or a text from its data files. */
export type TextOf<Texts> = Scripted<Texts> & { table: TableWords; data: DataWords };

export type DataWords = (english: string) => string;

/** `TextOf` plus the `printed` texts, which are available only on Node. */
export type PrintedTextOf<Texts extends { printed: object }> = TextOf<Texts> & {
  printed: Spoken<Texts["printed"]>;
  table: { printed: TablePrints };
};

/** The result is correct only up to the twentieth. */
export function ordinal({ ordinals }: TableWords, number: number): string {
  return [ordinals.first, ordinals.second, ordinals.third][number - 1] ?? ordinals.later({ number });
}

/** A name with its place in the result, once it has one. */
export function ranked(words: TableWords, name: string, place: number | undefined): string {
  return place === undefined ? name : words.sheet.ranked({ place: ordinal(words, place), name });
}

/** A board that nobody plays is free only until the game starts. */
export function freeBoardName({ colors, lobby }: TableWords, color: PlayerColor, isOpen: boolean): string {
  return isOpen ? lobby.freeBoard({ color: colors[color] }) : colors[color];
}

/** A hint's move, and its reason if it has one. */
export function advised({ hint, join }: TableWords, move: string, reason: string | undefined): string {
  const isCall = move.endsWith("!") || move.endsWith("！");
  return join.sentences([isCall ? hint.call({ move }) : hint.move({ move }), reason ?? ""]);
}

/**
 * Caches a value that is built from a game's messages, once per language, such as tooltips that every redraw
 * needs.
 */
export function perLanguage<Text extends object, Made>(make: (text: Text) => Made): (text: Text) => Made {
  const made = new WeakMap<Text, Made>();
  // A script has one language, and comparing is far cheaper in Lua than a WeakMap.
  let lastText: Text | undefined;
  let last: Made | undefined;
  return (text) => {
    if (text === lastText) return last as Made;
    last = made.get(text) ?? make(text);
    made.set(text, last);
    lastText = text;
    return last;
  };
}
