// Fills in a game's defaults, and joins it to its messages in one language.

import { fieldsLayout, numberLayout, UNUSED } from "../engine/layout";
import { at } from "../engine/lists";
import { randomBot } from "../engine/match";
import { defaultOptions } from "../engine/options";
import { custom, record, type Schema } from "../engine/schema";
import type { Advice, Seat, Turn } from "../engine/types";
import type { Bots, GameDefinition } from "./define-game";
import { advised } from "./messages/words";
import { contextFor, type TableGame } from "./table-game";
import type { TableTypes } from "./ui/controls";
import type { InPlay, PublicView, Status } from "./ui/views";
import { gameWords, moveName } from "./ui/wording";

const NOTHING: Schema<object> = record();

/** A recap with no fields is stored as one 0, since the history cannot hold an empty text. */
const NO_RECAP = custom<object>({
  write: (_recap, write) => write(0),
  read: (reader) => {
    reader.next(0);
    return {};
  },
  layout: () => fieldsLayout("record", [[UNUSED, numberLayout()]]),
});

/** The default status line, which says whose turn it is or who has won. */
function usualStatus<T extends TableTypes>({ words, names, awaited, winners }: PublicView<T>): Status {
  const { status } = words.table;
  const nameOf = (seat: Seat): string => at(names, seat);
  if (awaited.length > 0)
    return { headline: status.turn({ names: awaited.map((seat) => nameOf(seat)) }), prompt: status.prompt };
  const isDraw = winners.length > 1 && winners.length === names.length;
  const headline = isDraw ? status.draw : status.won({ names: winners.map((seat) => nameOf(seat)) });
  return { headline, prompt: status.overPrompt };
}

function botsOf<T extends TableTypes, Reason>(given: Bots<T, Reason>): Pick<TableGame<T>, "bots" | "hint"> {
  const random = randomBot<T>();
  const greedy = given.greedy ?? random;
  const strong = given.strong ?? ((turn: Turn<T>): Advice<T["move"], Reason> => ({ move: greedy(turn) }));
  return {
    bots: [
      { name: "random", play: random },
      { name: "greedy", play: greedy },
      { name: "strong", play: (turn) => strong(turn).move },
    ],
    hint: (turn, context) => {
      const advice = (given.adviser ?? strong)(turn);
      const text =
        given.hint?.(advice, { ...context, seat: turn.seat, view: turn.view() }) ??
        advised(context.words.table, moveName(context, advice.move), undefined);
      return { text, move: advice.move };
    },
  };
}

export function defineTable<T extends TableTypes, Reason>(
  definition: GameDefinition<T, Reason>,
  text: T["text"],
  mod?: string,
): TableGame<T> {
  const { rules, ui } = definition;
  const { seating, recap } = ui;
  const words = gameWords(text, definition.formatters ?? {}, ui);
  const beforeTheGame = contextFor({ rules, words, text }, [], defaultOptions(rules));
  return {
    rules,
    text,
    words,
    mod,
    features: definition.features ?? {},
    size: seating.size,
    felt: seating.felt,
    places: seating.places,
    controls: seating.controls,
    arranged: seating.arranged,
    presets: (ui.presets ?? []).map(({ key, options }) => ({
      key,
      options: { ...beforeTheGame.options, ...options },
    })),
    lessons: ui.lessons ?? [],
    spotOf: ui.spotOf,
    news: recap?.news,
    images: ui.images ?? [],
    models: ui.models ?? [],
    areas: ui.areas.concat([seating.areas ?? []]).flatMap((areas) => areas),
    hotkeys: (ui.hotkeys ?? []).map(({ move, target }) => ({
      label: moveName(beforeTheGame, move),
      move,
      target,
    })),
    draftSchema: ui.draft?.schema ?? NOTHING,
    draftAfter: ui.draft?.afterMove,
    arrangementSchema: ui.arrangement ?? NOTHING,
    recapSchema: recap?.schema ?? NO_RECAP,
    newRecap: recap?.initial ?? (() => ({})),
    remember: (kept, events) => {
      if (recap !== undefined) for (const event of events) recap.remember(kept, event);
    },
    status: (publicView) => ui.status?.(publicView as InPlay<T>) ?? usualStatus(publicView),
    drop: ui.drop ?? (() => words.table.refusals.staysPut),
    click: ui.click,
    secrets: ui.secrets,
    ...(definition.autoplay ?? {}),
    ...botsOf(definition.bots ?? {}),
  };
}
