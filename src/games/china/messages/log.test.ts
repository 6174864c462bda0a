// These log sentences are tested directly, because bot games seldom produce them.

import { gameNamed } from "../../../builder/games";
import { contextFor } from "../../../table/table-game";

const OPTIONS = { bonusTiles: true, fortifications: true, side: "A" };
const events = [
  { key: "doubledChain", player: 0, points: 8, houses: 4, from: "qin1", to: "qin4" },
  { key: "nextChain", player: 0, points: 5, houses: 5, from: "lu3", to: "chu8", sameLine: true },
];

test.each([
  [
    "en",
    "Roads: Ann scores 8 for 4 houses from Qin 1 to Qin 4, doubled by a fortification. " +
      "Another chain scores 5 for 5 houses from Lu 3 to Chu 8.",
  ],
  [
    "ja",
    "街道：Annは秦の1番から秦の4番までの4軒で8点です（要塞で2倍）。さらに、魯の3番から楚の8番までの5軒で5点です。",
  ],
])("in %s each of a player's chains has its own sentence", (language, text) => {
  const { table } = gameNamed("china", language);
  const lines = table.words.lines(events, contextFor(table, ["Ann", "Bo", "Cy"], OPTIONS));
  expect(lines.map((line) => line.text)).toEqual([text]);
});
