// The shape of each solid piece. They are drawn at about the sizes that ui/models.ts gives them.
import {
  around,
  type Art,
  bevelled,
  box,
  cylinder,
  hull,
  inRow,
  lathe,
  nearAndFar,
  prism,
  rod,
  roller,
  type Solid,
  union,
  upright,
} from "tablewright/art";
import type { LandmarkId } from "../rules/landmarks";
import { BULLDOZER, COIN } from "../ui/models";
import { airport, amusementPark, harbor, radioTower, shoppingMall, trainStation } from "./landmark-models";

/** The star stays below the rim, so that coins stack, and the bevelled edge shows each coin of a stack. */
function coin(): Solid {
  // prettier-ignore
  const [blank, point] = [
    lathe([[0, 0], [0.63, 0], [0.7, 0.06], [0.7, 0.16], [0.65, 0.22], [0.58, 0.22], [0.52, 0.1], [0, 0.1]], 32),
    prism([[0, -0.1], [0.16, 0.2], [0, 0.5], [-0.16, 0.2]], 0.1),
  ];
  return union(blank, around(5, hull(point, point.scaled(0.62, 2.1, 0.62))));
}

function bulldozer(): Solid {
  const wheel = roller(0.13, 0.19).turned(90).moved(0, 0.13, 0);
  const track = union(hull(inRow(2, 0.72, wheel)), inRow(5, 0.18, box(0.08, 0.29, 0.2)));
  // prettier-ignore
  const blade = upright([[0.75, 0], [0.63, 0.14], [0.61, 0.28], [0.66, 0.42], [0.53, 0.42], [0.44, 0.26], [0.48, 0]], 0.9);
  return union(
    nearAndFar(union(track.moved(-0.26, 0, 0.31), rod([0.1, 0.24, 0.16], [0.56, 0.2, 0.25], 0.04))),
    bevelled(0.86, 0.34, 0.44, 0.09).moved(-0.2, 0.1, 0),
    box(0.34, 0.5, 0.34)
      .moved(-0.42, 0.1, 0)
      .without(box(0.22, 0.12, 1).moved(-0.42, 0.45, 0)),
    bevelled(0.44, 0.1, 0.44, 0.07).moved(-0.42, 0.6, 0),
    cylinder(0.045, 0.26, 0.045, 8).moved(0.02, 0.4, 0),
    blade,
  );
}

const LANDMARKS: Record<LandmarkId, () => Solid> = {
  harbor,
  "train-station": trainStation,
  "shopping-mall": shoppingMall,
  "amusement-park": amusementPark,
  "radio-tower": radioTower,
  airport,
};

export const MODEL_SHAPES: Art["models"] = { [COIN.name]: coin, [BULLDOZER.name]: bulldozer, ...LANDMARKS };
