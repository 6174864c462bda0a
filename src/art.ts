// What a game's art imports from "tablewright/art". It runs on Node, when the table is built.

export { aidSheet } from "./builder/art/aid";
export { type Canvas, canvasOf, css, framed, INK, PAPER, PIXELS, WHITE } from "./builder/art/canvas";
export { icon } from "./builder/art/icons";
export { boardPicture, inkOn, ownerShape, ownerSolid, ownerSolids, ownerToken } from "./builder/art/owners";
export {
  around,
  bevelled,
  inRow,
  leftAndRight,
  nearAndFar,
  ring,
  roller,
  roof,
  upright,
} from "./builder/art/solid-parts";
export { png } from "./builder/art/raster";
export {
  ball,
  box,
  cylinder,
  hull,
  lathe,
  type Point2,
  type Point3,
  prism,
  rod,
  type Solid,
  union,
} from "./builder/art/solids";
export {
  burst,
  circle,
  clipped,
  document,
  ellipse,
  fade,
  greyed,
  group,
  joined,
  line,
  moved,
  outlined,
  path,
  rect,
  repeat,
  stroke,
  type Svg,
} from "./builder/art/svg";
export { caption, type Run, text, type TextBox, type TextStyle, tryText, userText } from "./builder/art/text";
export type { Art, Face, FaceSheet, ScanPicture } from "./builder/game-tooling";
