import { differences } from "./agreement";

const bar = (z) => ({ what: "bar", x: 1, z });

test("a position and its rounded copy agree, wherever it lies", () => {
  for (let z = 0.26; z < 0.29; z += 0.00001)
    expect(differences([bar(z)], [bar(Math.round(z * 1000) / 1000)])).toEqual([]);
});

test("a piece that has moved, or is doubled, is a difference", () => {
  expect(differences([bar(2)], [bar(2.01)])).toEqual(["missing bar at 1, 2", "extra bar at 1, 2.01"]);
  expect(differences([bar(2)], [bar(2), bar(2)])).toEqual(["extra bar at 1, 2"]);
});
