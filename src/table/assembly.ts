// What goes the same way in putting any game's table together.
import { type Catalogue, phrase } from "../engine/catalogue";
import { type Codec, struct } from "../engine/codec";
import type { Advice, Bot, Seat, Turn } from "../engine/game";
import { fieldsLayout, numberLayout, UNUSED } from "../engine/layout";
import { range } from "../engine/lists";
import { randomBot } from "../engine/match";
import type { Area, Cast, Drawing, GameWords, OptionWords, Stage, TableGame, TableTypes } from "./scene";

/** For a game in which nothing can be arranged. */
export const NO_ARRANGEMENT: Codec<object> = struct<object>()([]);

/** For a game that keeps nothing of past events. It is one 0, since the history has no room for an empty text. */
export const NO_RECAP: Codec<object> = {
  write: (_recap, write) => write(0),
  read: (reader) => {
    reader.next(0);
    return {};
  },
  layout: () => fieldsLayout("record", [[UNUSED, numberLayout()]]),
};

/** The three bots, and the hint, which is the strong one's advice in words. */
export function botsWith<T extends TableTypes, Reason>(
  greedy: Bot<T>,
  advise: (turn: Turn<T>) => Advice<T["move"], Reason>,
  words: (advice: Advice<T["move"], Reason>, view: T["view"], cast: Cast<T>, seat: Seat) => string,
  adviseAPerson = advise,
): Pick<TableGame<T>, "bots" | "hint"> {
  return {
    bots: [
      { name: "random", play: randomBot() },
      { name: "greedy", play: greedy },
      { name: "strong", play: (turn) => advise(turn).move },
    ],
    hint: (turn, cast) => words(adviseAPerson(turn), turn.view(), cast, turn.seat),
  };
}

/** Areas that are drawn alike, such as the players' boards. */
export type AreaKind<T extends TableTypes, Words> = [
  name: string,
  count: number,
  draw: (words: Words, stage: Stage<T>, drawing: Drawing<T>, index: number) => void,
  inputs?: (stage: Stage<T>, index: number) => unknown[] | undefined,
];

export function areasFrom<T extends TableTypes, Words>(
  words: Words,
  kinds: readonly AreaKind<T, Words>[],
): Area<T>[] {
  return kinds.flatMap(([name, count, draw, inputs]) =>
    range(count).map((index): Area<T> => ({
      key: `${name}${index}`,
      inputs: (stage) => inputs?.(stage, index),
      draw: (stage, drawing) => draw(words, stage, drawing, index),
    })),
  );
}

/** The parts of a game's texts that shared code reads. @noSelf */
interface Texts<T extends TableTypes> extends Pick<GameWords<T>, "table" | "title" | "move"> {
  buttons: { start: { label: string } };
  options: Record<keyof T["options"], OptionWords>;
  events: Catalogue<T["event"], Cast<T>>;
  refusals: Catalogue<T["refusal"], Cast<T>>;
}

/** An event's line is tinted like its `seat`, if it has one. */
export function gameWordsFrom<T extends TableTypes>(
  words: Texts<T>,
  isHeadline: (key: T["event"]["key"]) => boolean,
): GameWords<T> {
  return {
    table: words.table,
    title: words.title,
    start: words.buttons.start.label,
    option: (key) => words.options[key as keyof T["options"]],
    event: (event, cast) => ({
      text: phrase(words.events, event, cast),
      headline: isHeadline(event.key),
      seat: (event as { seat?: number }).seat,
    }),
    refusal: (refusal, cast) => phrase(words.refusals, refusal, cast),
    move: words.move,
  };
}
