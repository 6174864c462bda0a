import { statistics } from "./statistics";

const row = ({ total, sets, colours = [] }) => [total, ...sets, ...colours];

test("the statistics are those of the rules", () => {
  expect(row(statistics.landmarks)).toEqual([7, 4, 3, 0, 0]);
  expect(row(statistics.physical)).toEqual([270, 117, 73, 75, 5]);
  expect(row(statistics.regular)).toEqual([30, 12, 8, 10, 0, 10, 13, 7, 0]);
  expect(
    statistics.colours.flatMap(({ icons }) => icons.map(({ icon, total }) => `${icon} ${total}`)).sort(),
  ).toEqual([
    "boat 2",
    "cow 1",
    "cup 7",
    "factory 5",
    "fruit 1",
    "gear 2",
    "office 3",
    "shop 4",
    "tower 9",
    "wheat 5",
  ]);
  expect(statistics.totals.map(({ total }) => total)).toEqual([2, 3, 3, 4, 3, 5, 4, 5, 5, 5, 3, 5, 4, 2]);
  expect(row(statistics.totals[9])).toEqual([5, 2, 0, 2, 1, 1, 1, 1, 2]);
  expect(statistics.widths.map(row)).toEqual([
    [28, 12, 7, 8, 1, 8, 8, 5, 7],
    [8, 3, 2, 3, 0, 1, 5, 1, 1],
    [3, 0, 1, 2, 0, 1, 0, 1, 1],
  ]);
});
