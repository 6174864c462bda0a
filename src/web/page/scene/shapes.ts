// The shapes that the page makes itself. Each is one unit large, about its middle.
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { DIE_FACES } from "../../../tts/dice";
import type { Rgba } from "../../../tts/save";
import { turnOf } from "./motion";

/** The cells of a 3 by 3 grid that each face fills. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A dark die has light pips. */
export function pipColorOn({ r, g, b }: Rgba): string {
  return 0.3 * r + 0.6 * g + 0.1 * b < 0.45 ? "#fff8e9" : "#2b2438";
}

const PIP = { radius: 0.095, spacing: 0.245 };
const SEGMENTS = 32;

function lid(face: BufferGeometry, height = 0.5): BufferGeometry {
  return face.rotateX(-Math.PI / 2).translate(0, height, 0);
}

function pips(): BufferGeometry {
  return mergeGeometries(
    DIE_FACES.flatMap(({ x, y, z }, face) =>
      (PIPS[face] ?? []).map((cell) =>
        lid(new CircleGeometry(PIP.radius, 16), 0.505)
          .translate(((cell % 3) - 1) * PIP.spacing, 0, (Math.floor(cell / 3) - 1) * PIP.spacing)
          .applyQuaternion(turnOf([x, y, z]).invert()),
      ),
    ),
  );
}

function walls(): BufferGeometry {
  const up = new Vector3(0, 1, 0);
  return mergeGeometries(
    [0, 1, 2, 3].map((side) =>
      new PlaneGeometry()
        .translate(0, 0, 0.5)
        .applyQuaternion(new Quaternion().setFromAxisAngle(up, (side * Math.PI) / 2)),
    ),
  );
}

export const SHAPES = {
  square: { top: lid(new PlaneGeometry()), sides: walls(), whole: new BoxGeometry() },
  round: {
    top: lid(new CircleGeometry(0.5, SEGMENTS)),
    sides: new CylinderGeometry(0.5, 0.5, 1, SEGMENTS, 1, true),
    whole: new CylinderGeometry(0.5, 0.5, 1, SEGMENTS),
  },
  die: new RoundedBoxGeometry(1, 1, 1, 3, 0.13),
  pips: pips(),
};
