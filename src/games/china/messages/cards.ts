// What cards can pay for.
import { copiesIn, perLanguage, recordOf } from "tablewright";
import { type Colour, COLOURS } from "../data/types";
import { type GameText, regionNames } from "./things";

/** @noSelf */
interface CardWords {
  /** A card's tooltip. */
  cardUse: Record<Colour, string>;
  /** Says in which regions a full hand can pay for two pieces, and in which for one. */
  reach: (hand: readonly Colour[]) => string;
}

export const cardWordsIn = perLanguage((say: GameText): CardWords => {
  const { card, panel, join } = say;
  const names = recordOf(COLOURS, (colour) => regionNames(say, colour));
  return {
    cardUse: recordOf(COLOURS, (colour) => {
      const regions = names[colour];
      return join.sentences([regions.length === 0 ? "" : card.alone({ regions }), card.pair({ colour })]);
    }),
    reach: (hand) => {
      const held = COLOURS.filter((colour) => hand.includes(colour));
      const regions = join.commas(held.flatMap((colour) => names[colour]));
      const hasPair = held.some((colour) => copiesIn(hand, colour) >= 2);
      return hasPair ? panel.twice({ regions }) : panel.once({ regions });
    },
  };
});
