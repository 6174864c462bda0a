// The options, and the help beside the mat. A line that starts a paragraph is a heading.
import type { OptionWords } from "../../../table/scene";
import type { Options } from "../rules/types";
import { cards } from "./en-things";

const penalty = (count: number): { label: string; tooltip: string } => ({
  label: cards(count),
  tooltip: `A player who is caught without a call draws ${cards(count)}.`,
});

export const options: Record<keyof Options, OptionWords> = {
  ruleSet: {
    name: "Rules",
    values: [
      { label: "Basic", tooltip: "Play if you can, or draw until you can. A 4 skips and a 10 reverses." },
      {
        label: "Traditional",
        tooltip: "In the Polish style: attacks, waits, demands, wild queens, and aces that name a suit.",
      },
    ],
  },
  announce: {
    name: "Announcer",
    values: [
      { label: "The table", tooltip: "The table announces each card's value in its player's name." },
      { label: "The player", tooltip: "You pick the value with each card. A wrong one costs a card." },
    ],
  },
  callPenalty: { name: "Missed call", values: [penalty(5), penalty(2), penalty(1)] },
};

const POWERS = {
  basic: [
    "Basic rules",
    "Play if you can. If you cannot,",
    "draw until a card matches.",
    "A 4 skips, and a 10 reverses.",
  ],
  traditional: [
    "Traditional rules",
    "Play, or draw one card.",
    "+2, +3, +5: the next player draws,",
    "or adds a matching attack card.",
    "Wait: miss a turn, or add a 4.",
    "J demands a rank, and A a suit.",
    "Q is wild.",
  ],
};

export const help = {
  lobby: ({ ruleSet }: Options): string[][] => [
    ["The first with no cards wins", "Match the top card by rank or suit."],
    POWERS[ruleSet],
  ],
  game: ({ ruleSet, callPenalty }: Options): string[][] => [
    ["Match rank or suit", "Drop a card on the pile,", "or click it in your panel."],
    POWERS[ruleSet],
    [
      "One card left?",
      "Press Macao! before or after",
      "the play. If you are caught",
      `first, you draw ${cards(callPenalty)}.`,
    ],
  ],
};
