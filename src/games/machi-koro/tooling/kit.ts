import type { Kit } from "../../../tools/kit";
import { catalogueOf } from "../../../tools/text/catalogues";
import { ENGLISH, type Language } from "../../../tools/text/languages";
import { speak } from "../../../tools/text/speak";
import { advise } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { CARD, CARDS } from "../rules/cards";
import { LANDMARK, landmarksWorth } from "../rules/landmarks";
import type { ScenarioPosition } from "../rules/positions";
import type { Move } from "../rules/types";
import { machiKoroTable } from "../scene/table";
import type { CopyKind, Draft, MachiKoroTable } from "../scene/types";
import type { Texts } from "../text/say";
import { wordsIn } from "../text/words";
import { moments } from "./moments";
import { notebook } from "./notebook";
import { scenarios } from "./scenarios";

/** The draft that a move's clicks build up. */
function stepsOf(move: Move): Omit<Draft, "using"> {
  const copy = (closed: boolean): CopyKind => (closed ? "closed" : "open");
  if (move.move === "give") return { card: move.card, copy: move.waiting ? "waiting" : copy(move.closed) };
  if (move.move === "trade")
    return { card: move.give, copy: copy(move.giveClosed), target: move.target, take: move.take };
  return move.move === "activate" ? { card: move.card } : {};
}

function leadsTo({ using, ...sofar }: Draft, move: Move): boolean {
  const steps: Record<string, unknown> = stepsOf(move);
  return (
    CARD[using].effect.kind === move.move &&
    Object.entries<unknown>(sofar).every(([key, value]) => value === undefined || value === steps[key])
  );
}

export function kitIn(language: Language): Kit<MachiKoroTable, ScenarioPosition> {
  const catalogue = catalogueOf("machi-koro", language);
  const say = speak<Texts>(catalogue);
  return {
    table: machiKoroTable(wordsIn(say)),
    catalogue,
    data: [CARDS, LANDMARK],
    scenarios,
    about: say.printed.about,
    notebook: () => notebook(say),
    moments,
    tuning: {
      weights: WEIGHTS,
      advise,
      players: [2, 4, 2, 4, 3],
      scores: ({ cities }) =>
        cities.map(({ landmarks, coins }) => (landmarksWorth(landmarks) + Math.min(coins, 20) / 2) / 15),
    },
    dearMoments: ["largest-city-picking", "mid-game", "open-market", "business", "end"],
    traits: ["random moves", "undoable moves", "forced moves"],
    changeUnseen: ({ rows }) => {
      for (const { deck } of rows) deck.reverse();
    },
    benchOptions: { sets: "harbor" },
    leadsTo,
  };
}

export const kit = kitIn(ENGLISH);
