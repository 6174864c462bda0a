// The words that are drawn into images.
import type { Card, RuleSet } from "../rules/cards";
import { powerWords } from "./en-things";

export const faceWords = {
  title: "Macao",
  subtitle: "the card game",
  power: (card: Card, ruleSet: RuleSet): string | undefined => powerWords(card, ruleSet)?.name,
};

export type FaceWords = typeof faceWords;
