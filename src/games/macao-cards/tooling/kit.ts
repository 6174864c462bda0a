import type { Seat } from "../../../engine/game";
import { at, without } from "../../../engine/lists";
import type { Sitting } from "../../../table/sitting";
import type { Kit } from "../../../tools/kit";
import { catalogueOf } from "../../../tools/text/catalogues";
import { ENGLISH, type Language } from "../../../tools/text/languages";
import { speak } from "../../../tools/text/speak";
import { advise, ratePlays } from "../bots/strong";
import { WEIGHTS } from "../bots/weights";
import { PACK, sorted } from "../rules/cards";
import type { Move, State } from "../rules/types";
import { TOP } from "../scene/layout";
import { macaoCardsTable } from "../scene/table";
import type { Draft, MacaoCardsTable } from "../scene/types";
import type { Texts } from "../text/say";
import { wordsIn } from "../text/words";
import { moments } from "./moments";
import { notebookIn } from "./notebook";
import { scenarios } from "./scenarios";

/** Other cards from the stock, but for one that the seat has just drawn or picked. At the end all hands are shown. */
function changeSecrets({ match, drafts }: Sitting<MacaoCardsTable>, seat: Seat): void {
  if (match === undefined || match.state.phase === "over" || drafts[seat]?.card !== undefined) return;
  const { state } = match;
  const kept = seat === state.current && state.drawn !== undefined ? [state.drawn] : [];
  const hand = at(state.hands, seat);
  const cards = [...state.stock, ...(kept[0] === undefined ? hand : without(hand, kept[0]))];
  state.hands[seat] = sorted([...kept, ...cards.splice(0, hand.length - kept.length)]);
  state.stock = cards;
}

function leadsTo({ call, card, announced }: Draft, move: Move): boolean {
  if (move.move !== "play") return false;
  return (
    call === move.call &&
    (card ?? move.card) === move.card &&
    (announced ?? move.announced) === move.announced
  );
}

export function kitIn(language: Language): Kit<MacaoCardsTable, State> {
  const catalogue = catalogueOf("macao-cards", language);
  const say = speak<Texts>(catalogue);
  return {
    table: macaoCardsTable(wordsIn(say)),
    catalogue,
    data: PACK,
    scenarios,
    about: say.printed.about,
    notebook: () => notebookIn(say),
    moments,
    tuning: {
      weights: WEIGHTS,
      advise,
      rate: ratePlays,
      players: [4, 4, 3, 4, 5, 4],
      scores: ({ hands }) => hands.map((hand) => -hand.length / 2),
    },
    dearMoments: ["hoard", "mid-game", "catching", "end"],
    traits: ["secrets", "forced moves"],
    changeUnseen: ({ stock }) => stock.reverse(),
    changeSecrets,
    playsAt: TOP,
    skillOptions: { ruleSet: "traditional" },
    leadsTo,
    progress: ({ card, announced }) => Number(card !== undefined) + Number(announced !== undefined),
  };
}

export const kit = kitIn(ENGLISH);
