// What a player is asked once they have picked a card.
import { choiceAnswer } from "../messages/prompts";
import { type GameText, indexOf, shortCard } from "../messages/things";
import { FACES, JOKER, RANKS, type Suit, SUITS } from "../rules/cards";
import { canAddTo, choicesDue, jokerNames, playedAs } from "../rules/playable";
import type { Play, View } from "../rules/state";

/** A dialog shows `label`, and the panel shows `short`. */
export interface Answer {
  label: string;
  short: string;
  play: Play;
  /** Nothing more is asked after this answer. */
  isLast?: boolean;
  /** In the panel, it goes in this suit's column and has its colour. */
  suit?: Suit;
  /** In the panel, it takes a whole row. */
  isWide?: boolean;
}

export interface Asking {
  question: string;
  answers: Answer[];
}

function askName(words: GameText, view: View, play: Play): Asking {
  const answers = jokerNames(view).map((as): Answer => {
    const label = shortCard(words, as);
    return { label, short: label, play: { ...play, as }, suit: FACES[as].suit };
  });
  return { question: words.ask.whichName, answers };
}

function askValue(words: GameText, play: Play): Asking {
  const answers = RANKS.map((announced) => ({
    label: words.ranks[announced],
    short: indexOf(words, announced),
    play: { ...play, announced },
  }));
  return { question: words.ask.whichValue({ card: shortCard(words, playedAs(play)) }), answers };
}

/** One question covers both the card's own choice and whether a set goes on, since only its last card chooses. */
function askEnding(words: GameText, view: View, play: Play): Asking | undefined {
  const { ask } = words;
  const choices = choicesDue(view, play);
  const mayAdd = canAddTo(view, play);
  if (choices.length === 0 && !mayAdd) return undefined;
  const wide = (label: string, more: boolean): Answer => ({
    label,
    short: label,
    play: { ...play, more },
    isLast: true,
    isWide: true,
  });
  const answers = choices.map((choice): Answer => ({
    ...choiceAnswer(words, choice),
    play: { ...play, choice },
    isLast: true,
    suit: SUITS.find((suit) => suit === choice),
  }));
  if (mayAdd) answers.push(wide(ask.addMore, true));
  if (choices.length === 0) answers.push(wide(ask.addNone, false));
  const card = playedAs(play);
  const which =
    choices.length === 0 ? ask.whetherMore : FACES[card].rank === "J" ? ask.whichRank : ask.whichSuit;
  return { question: which({ card: shortCard(words, card) }), answers };
}

/** Asks for what a play still lacks. The value comes before the choice, which a correctly announced last card does not need. */
export function askingFor(words: GameText, view: View, play: Play): Asking | undefined {
  if (play.card === JOKER && play.as === undefined) return askName(words, view, play);
  if (view.options.announce === "manual" && play.announced === undefined) return askValue(words, play);
  return askEnding(words, view, play);
}
