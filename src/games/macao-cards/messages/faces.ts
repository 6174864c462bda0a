// The words that are drawn into images.
import { recordOf } from "tablewright";
import { type Card, type Rank, RANKS, type RuleSet } from "../rules/cards";
import { indexOf, powerWords, type PrintedText } from "./things";

export interface FaceWords {
  title: string;
  subtitle: string;
  index: Record<Rank, string>;
  power: (card: Card, ruleSet: RuleSet) => string | undefined;
}

export function faceWordsIn(say: PrintedText): FaceWords {
  return {
    title: say.printed.title,
    subtitle: say.printed.subtitle,
    index: recordOf(RANKS, (rank) => indexOf(say, rank)),
    power: (card, ruleSet) => powerWords(say, card, ruleSet)?.name,
  };
}
