import { boundsOfMesh } from "./meshes";

const POINTS = "# a comment\r\nv 1 0 0\r\nv  3 2 0\r\nv 1 0 -4\r\nvn 9 9 9\r\n";

test.each([
  ["f 1 2 3", true],
  ["f 1/1/1 2//1 -1", true],
  ["", false],
  ["f 1 2", false],
  ["f 0 1 2", false],
  ["f 1 2 4", false],
  ["v a b c\nf 1 2 4", false],
])("whether an OBJ file that ends with %j has bounds is %s", (faces, hasBounds) => {
  expect(boundsOfMesh(POINTS + faces)).toEqual(hasBounds ? { min: [-3, 0, -4], max: [-1, 2, 0] } : undefined);
});
