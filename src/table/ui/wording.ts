// Puts a game's events, refusals and moves into words. Each is the key of a message, with that message's
// values.

import type { Message, Seat } from "../../engine/types";
import type { TableTypes } from "./controls";
import type { GameWords, Line, MessageContext, OptionWords, PresetWords } from "./views";
import type { ButtonWords } from "./widgets";

/**
 * The functions that turn message values into words, by the value's name. A list of words fills `<and>` or
 * `<or>`.
 * @noSelf
 */
export type Formatters<T extends TableTypes> = Partial<Record<string, Formatter<T>>>;

type Formatter<T extends TableTypes> = (
  value: never,
  context: MessageContext<T>,
) => string | readonly string[];

type Entry = string | ((values: object) => string);
type Section = Partial<Record<string, Entry>>;

/** The parts of a game's messages that the table reads by itself. */
interface Known {
  title: string;
  log?: Section;
  refused?: Section;
  moves?: Section;
  options?: Partial<Record<string, OptionWords>>;
  presets?: Partial<Record<string, PresetWords>>;
  buttons?: { start?: ButtonWords };
}

/** The parts of a game's definition that choose words. @noSelf */
interface Choices<T extends TableTypes> {
  headlines?: readonly string[];
  optionWords?: (text: T["text"]) => Partial<Record<string, OptionWords>>;
}

function nameOf(seat: Seat, { names }: { names: readonly string[] }): string {
  return names[seat] ?? "";
}

export function gameWords<T extends TableTypes>(
  text: T["text"],
  own: Formatters<T>,
  choices: Choices<T>,
): GameWords<T> {
  const { table } = text;
  const known = text as unknown as Known;
  const formatters: Formatters<T> = {
    player: (seat: Seat, context) => nameOf(seat, context),
    other: (seat: Seat, context) => nameOf(seat, context),
    players: (seats: readonly Seat[], context) => seats.map((seat) => nameOf(seat, context)),
    ...own,
  };
  const say = (entry: Entry | undefined, message: Message, context: MessageContext<T>): string => {
    if (typeof entry !== "function") return entry ?? message.key;
    const values: Record<string, unknown> = {};
    // eslint-disable-next-line no-restricted-syntax -- the values are only copied, so their order does not matter
    for (const name in message) {
      // The type must allow `false`, or the Lua for the choice below would skip that value.
      const value: unknown = message[name as keyof Message];
      // On Node, a value that is left out can still have a key.
      const format = value === undefined ? undefined : formatters[name];
      values[name] = format === undefined ? value : format(value as never, context);
    }
    return entry(values);
  };
  const isHeadline: Partial<Record<string, boolean>> = {};
  for (const key of choices.headlines ?? []) isHeadline[key] = true;
  let chosenOptions: Partial<Record<string, OptionWords>> | undefined;

  return {
    table,
    title: known.title,
    start: known.buttons?.start ?? table.buttons.start,
    option: (key) =>
      ((chosenOptions ??= choices.optionWords?.(text) ?? {})[key] ?? known.options?.[key]) as OptionWords,
    preset: (key) => known.presets?.[key] as PresetWords,
    lines: (events, context) => {
      const lines: Line[] = [];
      let last: Line | undefined;
      for (const event of events) {
        const { key, audience } = event;
        // An event with no message is only for the recap.
        const entry = known.log?.[key];
        if (entry === undefined) {
          last = undefined;
        } else if (event.sameLine === true && last !== undefined && last.audience === audience) {
          last.text = table.join.sentences([last.text, say(entry, event, context)]);
        } else {
          last = {
            text: say(entry, event, context),
            seat: event.player,
            headline: isHeadline[key] === true,
            audience,
          };
          lines.push(last);
        }
      }
      return lines;
    },
    refusal: (refusal, context) =>
      say(known.refused?.[refusal.key] ?? (table.refused as Section)[refusal.key], refusal, context),
    move: (move, context) => {
      const name = context.rules.nameOf(move);
      return say(known.moves?.[name.key], name, context);
    },
  };
}

/** A short name for a move, such as "Buy Mine". */
export function moveName<T extends TableTypes>(context: MessageContext<T>, move: T["move"]): string {
  return context.words.move(move, context);
}

/** The words of a refusal, if there is one. */
export function refusalText<T extends TableTypes>(context: MessageContext<T>, refusal: T["refusal"]): string;
export function refusalText<T extends TableTypes>(
  context: MessageContext<T>,
  refusal: T["refusal"] | undefined,
): string | undefined;
export function refusalText<T extends TableTypes>(
  context: MessageContext<T>,
  refusal: T["refusal"] | undefined,
): string | undefined {
  return refusal === undefined ? undefined : context.words.refusal(refusal, context);
}
