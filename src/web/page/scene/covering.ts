// Decides which buttons and labels go under the canvas. The rest lie over it, clear of edges and shadows.
import type { Pixel } from "../../../simulator/client/projection";
import type { ButtonPicture, Triple } from "../../../simulator/protocol";
import type { Camera } from "./camera";
import { cornersOf, formOf, isOver } from "./forms";
import type { Placed } from "./parts";

/** A label has no size of its own, so its letters are taken to be this wide for their height. */
const LETTER_WIDTH = 0.6;

function boundsOf(camera: Camera, points: readonly Triple[]): [Pixel, Pixel] {
  const pixels = points.map((point) => camera.pixelOf(point));
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  return [
    { x: Math.min(...xs), y: Math.min(...ys) },
    { x: Math.max(...xs), y: Math.max(...ys) },
  ];
}

function outlineOf({ position, width, height, yaw, label, fontSize, clickable }: ButtonPicture): Triple[] {
  if (clickable) return cornersOf(position, width, height, yaw);
  const lines = label.split("\n");
  const longest = Math.max(...lines.map(({ length }) => length));
  return cornersOf(position, longest * fontSize * LETTER_WIDTH, lines.length * fontSize, yaw);
}

/** Returns a test of whether something higher may show in front of a button. */
export function coverTest(
  placed: readonly Pick<Placed, "thing" | "shape">[],
  camera: Camera,
): (button: ButtonPicture) => boolean {
  const bodies = placed
    .filter(({ thing }) => formOf(thing) !== "hand")
    .map(({ thing, shape }) => {
      const [[x, , z], [width, height, depth]] = [thing.position, thing.size];
      const { top } = thing;
      const corners = [top, top - height].flatMap((y) =>
        cornersOf([x, y, z], width, depth, thing.rotation[1]),
      );
      return { thing, top, isWhole: shape !== undefined, bounds: boundsOf(camera, corners) };
    });
  return (button) => {
    const { position } = button;
    const under = bodies.filter(({ thing }) => isOver(thing, position));
    if (under.some(({ top }) => top > position[1])) return true;
    // Under the canvas, a label on a model would be hidden by that very model.
    if (under.some(({ isWhole }) => isWhole)) return false;
    const [from, to] = boundsOf(camera, outlineOf(button));
    return bodies.some(
      ({ top, bounds: [least, most] }) =>
        top > position[1] && least.x < to.x && most.x > from.x && least.y < to.y && most.y > from.y,
    );
  };
}
