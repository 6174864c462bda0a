import { boundsOfMesh, facesOf } from "../../simulator/client/meshes";
import { objOf } from "./mesh";
import { ball, box, cylinder, hull, lathe, prism, rod, union } from "./solids";

const MODEL = { name: "thing", width: 3, height: 1.5, depth: 2, material: "wood" };
const textOf = async (solid, model = MODEL) => (await objOf(solid, model)).toString();
const rows = (obj, keyword) =>
  obj
    .split("\n")
    .filter((line) => line.startsWith(`${keyword} `))
    .map((line) => line.split(" ").slice(1));
const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

function trianglesOf(obj) {
  const [points, normals] = ["v", "vn"].map((keyword) => rows(obj, keyword).map((row) => row.map(Number)));
  return rows(obj, "f").map((corners) => {
    const numbers = corners.map((corner) => corner.split("//").map((number) => number - 1));
    return { points: numbers.map(([at]) => points[at]), normals: numbers.map(([, at]) => normals[at]) };
  });
}

// prettier-ignore
const [TRIANGLE, CONE] = [[[0, 0], [4, 0], [0, 1]], [[0, 0], [1, 0], [0, 5]]];
const FULL = MODEL.width * MODEL.height * MODEL.depth;

test.each([
  ["a box", box(1, 2, 3).moved(5, 6, 7), 1],
  ["a mirrored box", box(1, 2, 3).scaled(-1, 1, 1), 1],
  ["a cylinder", cylinder(1, 5), Math.PI / 4],
  ["a ball", ball(2, 64), Math.PI / 6],
  ["a rod", rod([0, 0, 0], [0, 400, 0], 1), Math.SQRT1_2],
  ["a prism", prism(TRIANGLE, 1), 1 / 2],
  ["a prism that runs the other way", prism(TRIANGLE.toReversed(), 1), 1 / 2],
  ["a lathed cone", lathe(CONE), Math.PI / 12],
  ["a union", union(box(2, 1, 1), box(1, 2, 1)), 3 / 4],
  ["a hull", hull(box(2, 1, 1), box(1, 2, 1)), 7 / 8],
  ["a box with a hole", box(2, 1, 2).without(box(1, 1, 1)), 3 / 4],
])("%s fills its model's size, stands on its origin and faces outward", async (_name, solid, share) => {
  const obj = await textOf(solid);
  expect(boundsOfMesh(obj)).toEqual({ min: [-1.5, 0, -1], max: [1.5, 1.5, 1] });
  let volume = 0;
  for (const { points, normals } of trianglesOf(obj)) {
    const [a, b, c] = points;
    const outward = cross(minus(b, a), minus(c, a));
    volume += dot(a, outward) / 6;
    expect(points).toHaveLength(3);
    for (const normal of normals) {
      expect(Math.hypot(...normal)).toBeCloseTo(1, 3);
      expect(dot(normal, outward)).toBeGreaterThan(0);
    }
  }
  expect(Math.abs(volume / FULL - share)).toBeLessThan(0.015);
});

const spike = cylinder(0.1, 4, 0);
const onPlate = (solid) => union(box(10, 0.1, 10), solid);

test.each([
  ["moved right", spike.moved(2, 0, 0), [1, 0]],
  ["moved away", spike.moved(0, 0, 2), [0, 1]],
  ["tilted", spike.tilted(30), [0, 1]],
  ["rolled", spike.rolled(30), [1, 0]],
  ["moved away and turned", spike.moved(0, 0, 2).turned(90), [1, 0]],
  [
    "raised from an outline",
    prism(
      [
        [1, 1],
        [2, 1],
        [2, 2],
      ],
      4,
    ),
    [1, 1],
  ],
])("the top of a shape that is %s lies that way on the table", async (_name, solid, way) => {
  const [x, , z] = facesOf(await textOf(onPlate(solid)))
    .flat()
    .find(([, y]) => y === MODEL.height);
  // An upright piece is turned by half a turn.
  expect([-x, -z].map((along) => Math.sign(along) + 0)).toEqual(way);
});

test("a box keeps its edges, and a cylinder's side is shaded as one curve", async () => {
  const isFlat = ({ normals }) => new Set(normals).size === 1;
  expect(trianglesOf(await textOf(box(1, 1, 1))).every(isFlat)).toBe(true);
  expect(trianglesOf(await textOf(cylinder(1, 1))).filter((each) => !isFlat(each))).toHaveLength(48);
});

test("a solid gives the same bytes whatever was made before it", async () => {
  const make = () => textOf(union(ball(1), box(1, 3, 1).tilted(20)).without(cylinder(0.3, 4)));
  const first = await make();
  await textOf(hull(ball(1), box(3, 1, 1)));
  expect(await make()).toBe(first);
});
