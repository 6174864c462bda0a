// Reads the shape of an OBJ file. The simulator itself reads no file, so its client measures each mesh.
import type { MeshBounds, Triple } from "../protocol";

/** Returns the words after the keyword, for each line that starts with it. */
function linesOf(obj: string, keyword: string): string[][] {
  return obj
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .flatMap(([first, ...rest]) => (first === keyword ? [rest] : []));
}

/**
 * Returns the corners of each face, on the axes of a TTS object. TTS is assumed to mirror x on import, since
 * an OBJ is right-handed. A file with a face that cannot be read has no faces.
 */
export function facesOf(obj: string): Triple[][] {
  const points = linesOf(obj, "v").map(([x, y, z]): Triple => [-Number(x), Number(y), Number(z)]);
  const faces = linesOf(obj, "f").map((corners) => corners.map((corner) => points.at(indexOf(corner))));
  const isWhole = (face: (Triple | undefined)[]): face is Triple[] =>
    face.length >= 3 && face.every((point) => point?.every(Number.isFinite) === true);
  return faces.every(isWhole) ? faces : [];
}

/** A corner counts from 1, or back from the end if it is negative. Anything else is out of range. */
function indexOf(corner: string): number {
  const number = parseInt(corner, 10);
  return number > 0 ? number - 1 : number < 0 ? number : Infinity;
}

/** Returns undefined for a file that has no faces, which TTS could not show. */
export function boundsOfMesh(obj: string): MeshBounds | undefined {
  const corners = facesOf(obj).flat();
  const furthest = (pick: (a: number, b: number) => number): Triple =>
    corners.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]);
  return corners.length === 0 ? undefined : { min: furthest(Math.min), max: furthest(Math.max) };
}
