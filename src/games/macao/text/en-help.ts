// The options, and the help beside the map. A line that starts a paragraph is a heading.
import type { OptionWords } from "../../../table/scene";
import { BOARD, CARD_SET } from "../data/files";
import type { Options } from "../rules/types";

export const options: Record<keyof Options, OptionWords> = {
  diceOrder: {
    name: "Choosing dice",
    values: [
      { label: "Wall order", tooltip: "One after another, from the first on the wall." },
      { label: "All at once", tooltip: "Quicker. The rulebook allows it if nobody objects." },
      { label: "Seat order", tooltip: "One after another, from player 1." },
    ],
  },
};

const design: string[][] = [["The rules", "They follow the printed rulebook."]];
if (BOARD.isOurOwn)
  design.push([
    "The map is our own design",
    "The quarters and the sea routes are",
    "not those of the printed board.",
  ]);
if (CARD_SET.ourOwn > 0)
  design.push([
    `${2 * CARD_SET.ourOwn > CARD_SET.cards.length ? "Most" : "Some"} cards are our own design`,
    "Their names, costs or effects are",
    "not those of the printed cards.",
  ]);

export const help = {
  design,
  lobby: [
    ["Macao", "Twelve rounds in a Portuguese trading port.", "The most prestige wins."],
    ["1. Take a card", "It waits on your tableau until you pay for it."],
    [
      "2. Choose two dice",
      "A 1 gives 1 cube to spend at once. A 4 gives",
      "4 cubes, but you wait 3 rounds for them.",
    ],
    [
      "3. Spend your cubes",
      "Activate cards, take quarters, sail their goods",
      "to Europe, and advance on the wall.",
    ],
    [
      "Punish markers cost 3",
      "You take one for an empty supply, for a sixth",
      "card, and for each card never activated.",
    ],
  ],
  rose: [
    ["The wind rose", "A die puts as many cubes as it shows", "on the slot with that number."],
    ["Then every rose turns", "Slot 1 becomes this round's supply,", "and the other cubes move down one."],
    ["Plan ahead", "A card is paid for from one supply.", "An empty supply is a punish marker."],
  ],
  actions: [
    [
      "As often as you can",
      "Activate a card, or use an active one.",
      "Sail: 1 cube for each space.",
      "Deliver a good in its port.",
      "Use a joker: 1 cube or 3 gold.",
    ],
    [
      "Once in a turn",
      "Take a quarter, and its tile.",
      "Wall: 1 cube, and 2 for each step more.",
      "Pay the tribute in gold.",
    ],
    ["Then pass", "Unspent cubes are lost.", "Yellow buttons show costs in cubes."],
  ],
  scoring: [
    ["Punish markers", "One more for each card on the tableau.", "Each marker costs 3."],
    ["Cards", "Active game-end cards score."],
    ["City", "2 for each quarter of the largest group."],
    ["A tie", "It goes to the first in wall order."],
  ],
};
