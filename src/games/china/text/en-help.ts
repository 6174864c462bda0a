// The options, and the help beside the map. A line that starts a paragraph is a heading.
import type { OptionWords } from "../../../table/scene";
import { BOARD } from "../data/board";
import type { SideName } from "../data/types";
import type { Options } from "../rules/types";

type Paragraphs = string[][];

const sideValue = (side: SideName): { label: string; tooltip: string } => ({
  label: side,
  tooltip: `Side ${side} has ${BOARD.sides[side].roads.length} roads. Regions, spaces and alliances are the same on both.`,
});

export const options: Record<keyof Options, OptionWords> = {
  bonusTiles: {
    name: "Bonus tiles",
    values: [
      {
        label: "On",
        tooltip: "China: Erweiterung. Each region hides two tiles, and the most of a colour scores 6.",
      },
      { label: "Off", tooltip: "The base game alone." },
    ],
  },
  fortifications: {
    name: "Fortifications",
    values: [
      { label: "Off", tooltip: "The usual game." },
      {
        label: "On",
        tooltip: "The advanced variant. A house on a fortification doubles its region and its chain.",
      },
    ],
  },
  side: { name: "Side of the map", values: [sideValue("A"), sideValue("B")] },
};

const onlyIf = (wanted: boolean, lines: string[]): string[] => (wanted ? lines : []);

export const help = {
  lobby: [
    ["China", "Build houses and send emissaries.", "The most points wins."],
    [
      "3 – 2 – 1",
      "Up to 3 cards place up to 2 pieces",
      "in 1 region. A piece costs a card of",
      "the region's colour, or any pair.",
    ],
    ["Houses", "They score when their region is full,", "and again in chains along the roads."],
    ["Emissaries", "Have the most in two allied regions", "to score their alliance at the end."],
    ["The end", "It comes when the deck has", "run out for the second time."],
  ],
  map: (players: number, side: SideName): Paragraphs =>
    [["The map", `${players} players play on side ${side}.`]].concat(
      BOARD.isOurOwn
        ? [
            [
              "Our own layout",
              "The rules are the published ones.",
              "The spaces, roads and alliances are",
              "not those of the published board.",
            ],
          ]
        : [],
    ),
  turn: ({ fortifications }: Options): Paragraphs => [
    [
      "3 cards, 2 pieces, 1 region",
      "A piece costs a card of the region's",
      "colour, or two cards of one colour.",
    ],
    ["Houses", "Click a free space. In an empty region", "you place one house, and nothing else."].concat(
      onlyIf(fortifications, ["For a fortification, press Fortify first."]),
    ),
    ["Emissaries", "Click a dragon seat. It holds as many as", "the most houses of one player there."],
    ["Then draw up to 3", "The display is refilled afterwards."],
  ],
  scoring: ({ bonusTiles, fortifications }: Options): Paragraphs => [
    [
      "What scores",
      "Most houses in a region: 1 for each there.",
      "Other ranks: the count of the rank above.",
      "Most emissaries in both allied regions:",
      "1 for each emissary in the two.",
      "A chain of 4 or more houses: 1 for each.",
    ].concat(
      onlyIf(bonusTiles, ["Most bonus tiles of a colour: 6."]),
      onlyIf(fortifications, ["A fortified house doubles region and chain."]),
    ),
  ],
};
