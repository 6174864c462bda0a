import { SeatChance, draw, seedStreams } from "./chance";
import { range } from "./lists";

/** Pearson's statistic against equal shares. */
function unevenness(samples, cells) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(cells);
  const share = samples.length / cells;
  return [...counts.values()].reduce((total, count) => total + (count - share) ** 2 / share, 0);
}

// With 36 cells, a fair source passes 67 once in a thousand times; with 24 cells, 50.
test("pairs of dice are even", () => {
  const chance = new SeatChance(seedStreams(1, 1), 0);
  expect(
    unevenness(
      range(36000).map(() => `${chance.die()}${chance.die()}`),
      36,
    ),
  ).toBeLessThan(67);
});

test("neighbouring seeds, and neighbouring seats, roll unlike dice", () => {
  const first = (seed, seat) => new SeatChance(seedStreams(seed, 2), seat).die();
  expect(
    unevenness(
      range(7200).map((seed) => `${first(2 * seed, 0)}${first(2 * seed + 1, 0)}`),
      36,
    ),
  ).toBeLessThan(67);
  expect(
    unevenness(
      range(7200).map((seed) => `${first(seed, 0)}${first(seed, 1)}`),
      36,
    ),
  ).toBeLessThan(67);
});

test("every order of a shuffle is as likely", () => {
  const orders = range(12000).map((seed) => {
    const items = [1, 2, 3, 4];
    new SeatChance(seedStreams(seed, 1), 0).shuffle(items);
    return items.join();
  });
  expect(unevenness(orders, 24)).toBeLessThan(50);
});

test("shuffles, bots and other seats do not change a seat's dice", () => {
  const [quiet, busy] = [seedStreams(9, 2), seedStreams(9, 2)];
  new SeatChance(busy, 0).shuffle([1, 2, 3]);
  new SeatChance(busy, 1).die();
  draw(busy, "bots", 5);
  expect(range(10).map(() => new SeatChance(busy, 0).die())).toEqual(
    range(10).map(() => new SeatChance(quiet, 0).die()),
  );
});
