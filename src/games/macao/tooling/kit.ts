import { isDeepStrictEqual } from "node:util";
import { without } from "../../../engine/lists";
import type { Kit } from "../../../tools/kit";
import { catalogueOf } from "../../../tools/text/catalogues";
import { ENGLISH, type Language } from "../../../tools/text/languages";
import { speak } from "../../../tools/text/speak";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { BOARD, CARD_SET } from "../data/files";
import { totalOf } from "../rules/scoring";
import type { Choice, Move, State } from "../rules/types";
import { macaoTable } from "../scene/table";
import type { MacaoTable } from "../scene/types";
import type { Texts } from "../text/say";
import { wordsIn } from "../text/words";
import { balance } from "./balance";
import { moments } from "./moments";
import { notebookIn } from "./notebook";
import { scenarios } from "./scenarios";

const LISTS = ["pay", "keep", "colours", "choices"] as const;

type Lists = Partial<Record<(typeof LISTS)[number], Choice[]>>;

function isPartOf(part: readonly Choice[], whole: readonly Choice[]): boolean {
  return part.reduce(without, whole).length === whole.length - part.length;
}

function subjectOf(move: Move): object {
  return Object.entries(move)
    .filter(([key]) => !["adjust", "forgo", ...LISTS].includes(key))
    .sort();
}

function leadsTo(draft: Move, move: Move): boolean {
  if (!isDeepStrictEqual(subjectOf(draft), subjectOf(move))) return false;
  if (draft.move === "startCubes" && move.move === "startCubes")
    return draft.colours.every((colour, slot) => colour === move.colours[slot]);
  if (draft.move === "chooseDice" && move.move === "chooseDice" && draft.adjust !== undefined)
    if (!isDeepStrictEqual(draft.adjust, move.adjust)) return false;
  return LISTS.every((list) => isPartOf((draft as Lists)[list] ?? [], (move as Lists)[list] ?? []));
}

const DATA = { board: BOARD, cardSet: CARD_SET };

export function kitIn(language: Language): Kit<MacaoTable, State> {
  const catalogue = catalogueOf("macao", language, DATA);
  const say = speak<Texts>(catalogue);
  return {
    table: macaoTable(wordsIn(say)),
    catalogue,
    // Moving things on the map, or rewording a card, changes no game.
    data: [
      new Set(CARD_SET.cards.map(({ id, type, cost, tribute, effect }) => [id, type, cost, tribute, effect])),
      new Set(BOARD.quarters.map(({ id, isDark, cost, adjacent }) => [id, isDark, cost, new Set(adjacent)])),
      new Set(
        BOARD.spaces.map(({ id, neighbours, port }) => [id, new Set(neighbours), port?.good, port?.slots]),
      ),
      [BOARD.start, BOARD.wall.length, BOARD.maxDice],
    ],
    dataForLua: DATA,
    scenarios,
    about: say.printed.about,
    notebook: () => notebookIn(say),
    moments,
    tuning: {
      weights: WEIGHTS,
      advise,
      players: [3, 2, 3, 4],
      scores: ({ players }) => players.map((player) => totalOf(player) / 12),
    },
    dearMoments: ["riches", "end"],
    traits: ["undoable moves", "forced moves"],
    changeUnseen: ({ deck }) => void deck.reverse(),
    leadsTo,
    progress: (draft) =>
      LISTS.flatMap((list) => (draft as Lists)[list] ?? []).length +
      (draft.move === "chooseDice" && draft.adjust !== undefined ? 1 : 0),
    balance,
  };
}

export const kit = kitIn(ENGLISH);
