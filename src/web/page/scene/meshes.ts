// Turns the models that this site serves into shapes.
import { type BufferGeometry, Mesh, Vector3 } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** Returns the mesh about its own origin, one unit large each way, or nothing if the text holds none. */
function geometryIn(text: string): BufferGeometry | undefined {
  const parts = new OBJLoader()
    .parse(text)
    .children.flatMap((child) => (child instanceof Mesh ? [(child as Mesh).geometry] : []))
    .map((part) => part.deleteAttribute("uv").deleteAttribute("color"));
  if (parts.length === 0) return undefined;
  // TTS mirrors a file's x, and three's z is the mirror of TTS's. Together that is half a turn.
  const geometry = mergeGeometries(parts).rotateY(Math.PI);
  geometry.computeBoundingBox();
  const { x, y, z } = geometry.boundingBox?.getSize(new Vector3()) ?? new Vector3();
  return x * y * z > 0 ? geometry.scale(1 / x, 1 / y, 1 / z) : undefined;
}

/** Returns a function that finds the mesh at an address, and reads each file once. */
export function meshFinder(
  textAt: (address: string) => string | undefined,
): (address: string) => BufferGeometry | undefined {
  const read = new Map<string, BufferGeometry | undefined>();
  return (address) => {
    const text = textAt(address);
    if (text !== undefined && !read.has(address)) read.set(address, geometryIn(text));
    return read.get(address);
  };
}
