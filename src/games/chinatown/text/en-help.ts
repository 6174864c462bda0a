// The options, and the help beside the map. A line that starts a paragraph is a heading.
import type { OptionWords } from "../../../table/scene";
import type { DealRow } from "../rules/data";
import type { Options } from "../rules/types";

export const options: Record<keyof Options, OptionWords> = {
  openCash: {
    name: "Cash",
    values: [
      { label: "Secret", tooltip: "Only you see your cash until the end, as in the rulebook." },
      { label: "Open (house rule)", tooltip: "Everyone sees all cash." },
    ],
  },
  rotateStartPlayer: {
    name: "Start player",
    values: [
      { label: "Stays", tooltip: "The same player builds first all game, as in the rulebook." },
      { label: "Rotates", tooltip: "Each year the next player builds first." },
    ],
  },
};

export const help = {
  inPlay: ({ openCash, rotateStartPlayer }: Options): string =>
    `Cash is ${openCash ? "open" : "secret"}. The start player ${rotateStartPlayer ? "rotates" : "stays"}.`,
  dealTitle: "Lots dealt / kept / tiles drawn",
  dealRow: ({ players, house }: DealRow): string => `${players} players${house ? " (house rule)" : ""}`,
  dealYears: ({ dealt, kept, tiles }: DealRow): string =>
    dealt.map((count, round) => `${count}/${kept[round] ?? 0}/${tiles[round] ?? 0}`).join("   "),
  dealNote: "The published game is for 3 to 5 players.",

  lobby: [
    ["Chinatown", "Own the best shops over six years.", "The most cash at the end of 1970 wins."],
    ["1. Keep", "Choose in secret among the lots that you are dealt.", "Then everyone draws shop tiles."],
    ["2. Trade", "Swap lots, shops, tiles and cash with anyone."],
    ["3. Build", "Put tiles on your empty lots."],
    [
      "4. Earn",
      "Shops of one kind, side by side, earn more together,",
      "and most when the business is complete.",
    ],
  ],
  keep: [
    ["Keeping lots", "Your cards are in your hand, and in gold", "on the small map on your screen."],
    ["Give two back", "Click them on the small map or the large one,", "or drag them out of your hand."],
    ["Then press Keep", "You can choose again until everyone has chosen."],
    ["With no screen panel", "Keep, on your board, lists every choice."],
  ],
  build: [
    [
      "Building",
      "Press Build under a tile, and then a lit lot.",
      "Each lot shows what the tile would add to your income.",
    ],
    ["Or by hand", "Drag the tile from your board to the lot."],
    ["Changed your mind?", "Take back works until you press Done."],
    ["No need to build", "Tiles and empty lots keep for later years."],
  ],
};
