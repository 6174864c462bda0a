// Turns a solid into the OBJ file of a model.
import type { Manifold, Mesh } from "manifold-3d" with { "resolution-mode": "import" };
import type { Model } from "../../table/ui/pieces";
import type { Solid } from "./solids";

/** TTS loads only a mesh with fewer vertices than this. */
const VERTEX_LIMIT = 25_000;
/** Faces that meet at more than this many degrees keep their edge, and others are shaded as one curve. */
const SHARP_ANGLE = 35;
const DECIMALS = 4;

/** A piece lies turned by half a turn, so the side that faces the player is +z in the file. */
function fitted(shape: Manifold, { width, height, depth }: Model): Manifold {
  const { min, max } = shape.boundingBox();
  return shape
    .translate(-(min[0] + max[0]) / 2, -min[1], -(min[2] + max[2]) / 2)
    .scale([width / (max[0] - min[0]), height / (max[1] - min[1]), -depth / (max[2] - min[2])]);
}

/** Returns the number of a line, from 1, and adds the line if it is new. */
function numberIn(lines: Map<string, number>, keyword: string, values: Float32Array): number {
  const line = [keyword, ...Array.from(values, (value) => Number(value.toFixed(DECIMALS)))].join(" ");
  const number = lines.get(line) ?? lines.size + 1;
  lines.set(line, number);
  return number;
}

function textOf(mesh: Mesh): string {
  const [points, normals] = [new Map<string, number>(), new Map<string, number>()];
  const faces = Array.from({ length: mesh.numTri }, (_, triangle) =>
    Array.from(mesh.verts(triangle), (vertex) => ({
      point: numberIn(points, "v", mesh.position(vertex)),
      normal: numberIn(normals, "vn", mesh.extras(vertex)),
    })),
  )
    // Rounding can shrink a sliver to a line.
    .filter((corners) => new Set(corners.map(({ point }) => point)).size === corners.length)
    .map((corners) => `f ${corners.map(({ point, normal }) => `${point}//${normal}`).join(" ")}`);
  return [...points.keys(), ...normals.keys(), ...faces, ""].join("\n");
}

/** Stretches the solid to the model's size, and stands it on its origin. */
export async function objOf(solid: Solid, model: Model): Promise<Buffer> {
  // Each model gets a library of its own, whose memory is freed with it, so no model can affect another.
  const library = await (await import("manifold-3d")).default();
  library.setup();
  const shape = solid.make(library);
  if (shape.isEmpty() || shape.volume() <= 0) throw new Error("it is empty");
  const mesh = fitted(shape, model).calculateNormals(SHARP_ANGLE).getMesh();
  if (mesh.numVert >= VERTEX_LIMIT)
    throw new Error(
      `it has ${mesh.numVert.toLocaleString("en")} vertices, and TTS needs fewer than ${VERTEX_LIMIT.toLocaleString("en")}`,
    );
  return Buffer.from(textOf(mesh));
}
