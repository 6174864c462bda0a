// Draws a model as it looks from straight above, lit from the player's left.
import { boundsOfMesh, facesOf } from "../../simulator/client/meshes";
import type { ThingPicture, Triple } from "../../simulator/protocol";
import type { Rgba } from "../../tts/save";
import { element, type Svg } from "../art/svg";

/** The way to the light, on the axes of an upright object. */
const LIGHT: Triple = [0.45, 0.8, 0.4];
const AMBIENT = 0.3;
/** Flat roofs all face the light alike, so the lower ones are darkened by up to this share. */
const DEPTH_SHADE = 0.3;
/** An outline this wide, in world units, closes the seams between faces. */
const SEAM = 0.015;

/** The faces are mirrored, so their corners run clockwise. */
function normalOf([a, b, c]: readonly Triple[]): Triple {
  if (a === undefined || b === undefined || c === undefined) return [0, 0, 0];
  const [ux, uy, uz] = [c[0] - a[0], c[1] - a[1], c[2] - a[2]];
  const [vx, vy, vz] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

function heightOf(face: readonly Triple[]): number {
  return face.reduce((sum, [, y]) => sum + y, 0) / face.length;
}

/** Draws in world units round the model's origin, the lowest face first. `paint` formats a colour. */
export function modelFromAbove(
  obj: string,
  { size, tint }: ThingPicture,
  paint: (color: Rgba) => string,
): Svg | undefined {
  const bounds = boundsOfMesh(obj);
  if (bounds === undefined) return undefined;
  const { min, max } = bounds;
  const scale = size[0] / (max[0] - min[0]);
  return facesOf(obj)
    .map((face) => ({ face, normal: normalOf(face), height: heightOf(face) }))
    .filter(({ normal }) => normal[1] > 0)
    .sort((a, b) => a.height - b.height)
    .map(({ face, normal: [x, y, z], height }) => {
      const lit = AMBIENT + Math.max(0, x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2]);
      const shade = Math.min(1, lit * (1 - (DEPTH_SHADE * (max[1] - height)) / (max[1] - min[1])));
      const fill = paint({ r: tint.r * shade, g: tint.g * shade, b: tint.b * shade });
      const points = face.map((point) => `${-point[0] * scale},${point[2] * scale}`).join(" ");
      return element("polygon", {
        points,
        fill,
        stroke: fill,
        "stroke-width": SEAM,
        "stroke-linejoin": "round",
      });
    })
    .join("");
}
