import { chanceFor, newStreams, prepareLuck, seededChance } from "./chance";
import { range } from "./lists";

const luckOf = (start, players = 2) => ({ start, streams: newStreams(start, players) });
const rolls = (luck, seat = 0) => range(40).map(() => chanceFor(luck, seat).die());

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
  const chance = seededChance({ seed: 1 });
  expect(
    unevenness(
      range(36000).map(() => `${chance.die()}${chance.die()}`),
      36,
    ),
  ).toBeLessThan(67);
});

test("neighbouring seeds, and neighbouring seats, roll unrelated dice", () => {
  const first = (seed, seat) => chanceFor(luckOf({ seed }), seat).die();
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
    seededChance({ seed }).shuffle(items);
    return items.join();
  });
  expect(unevenness(orders, 24)).toBeLessThan(50);
});

test("shuffles, bots and other seats do not change a seat's dice", () => {
  const [quiet, busy] = [luckOf({ seed: 9 }), luckOf({ seed: 9 })];
  chanceFor(busy, 0).shuffle([1, 2, 3]);
  chanceFor(busy, 1).die();
  chanceFor(busy, 0).pickForBot(5);
  prepareLuck(busy);
  expect(range(10).map(() => chanceFor(busy, 0).die())).toEqual(
    range(10).map(() => chanceFor(quiet, 0).die()),
  );
});

test("in a shuffle that takes many words, each card is as likely at each place", () => {
  const places = range(3000).flatMap((seed) => {
    const items = range(30);
    seededChance({ seed }).shuffle(items);
    return items.map((item, place) => `${item} ${place}`);
  });
  // With 841 degrees of freedom, a fair source passes 1,010 far less than once in a thousand times.
  expect(unevenness(places, 900)).toBeLessThan(1010);
});

test("a pick from nearly as many numbers as a word has favours none", () => {
  const chance = seededChance({ seed: 3 });
  const thirds = range(3000).map(() => Math.floor(chance.pick(3 * 2 ** 30) / 2 ** 30));
  expect(unevenness(thirds, 3)).toBeLessThan(14);
});

test("every bit of the key changes the dice", () => {
  const games = range(256).map((bit) => {
    const key = range(8).map((word) => (word === bit >> 5 ? 2 ** (bit % 32) : 0));
    return rolls(luckOf({ seed: 1, key })).join();
  });
  expect(new Set([...games, rolls(luckOf({ seed: 1 })).join()]).size).toBe(257);
});
