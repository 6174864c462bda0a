// The view of the table. Orbiting moves the camera, and panning and zooming change only its lens.
import {
  fittedLens,
  type Frame,
  type Lens,
  type Pixel,
  pixelOf,
  seenFrom,
} from "../../../simulator/client/projection";
import type { Triple, View } from "../../../simulator/protocol";
import { byId } from "../dom";
import { statusHeight } from "../screen";
import { focusedLens } from "./focus";
import { reachOf, viewOver } from "./framing";

const LOWEST_PITCH = 25;
const FROM_ABOVE = 90;
/** The zoom's limits, as multiples of the size at which the whole table shows. */
const ZOOM = { least: 0.4, most: 12 };
/** The camera keeps this many times as far away as the table's nearest corner could come. */
const CLEARANCE = 1.4;
const NO_TABLE: Triple[] = [
  [-10, 1, -10],
  [10, 1, 10],
];

const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export class Camera {
  view: View = viewOver(NO_TABLE);
  lens: Lens = { centre: { x: 0, y: 0 }, focal: 1 };
  private readonly stage = byId("stage");
  private saved: View | undefined;
  private points: readonly Triple[] = NO_TABLE;
  /** Until someone moves the view, it follows the window's size. */
  private preset: "opening" | "top" | "focus" | undefined = "opening";
  private focused: readonly Triple[] = [];

  constructor(private readonly changed: () => void) {
    new ResizeObserver(() => {
      this.refit();
      changed();
    }).observe(this.stage);
  }

  open(saved: View | undefined): void {
    this.saved = saved;
    this.fit();
  }

  /** Sets the points that the whole table's view holds. */
  frame(points: readonly Triple[]): void {
    if (points.length === 0 || JSON.stringify(points) === JSON.stringify(this.points)) return;
    this.points = points;
    this.refit();
  }

  fit(): void {
    this.preset = "opening";
    this.refit();
  }

  /** Looks straight down, or goes back to the opening view if it already does. */
  toggleTop(): void {
    this.preset = this.preset === "top" ? "opening" : "top";
    this.refit();
  }

  /** Fills the window with the table, as near to these points as it can. With none given, the whole table shows again. */
  focus(points: readonly Triple[] | undefined): void {
    if (points === undefined && this.preset !== "focus") return;
    [this.preset, this.focused] = [points === undefined ? "opening" : "focus", points ?? []];
    this.refit();
  }

  zoomBy(factor: number, around = this.middle()): void {
    const { centre, focal } = this.lens;
    const whole = fittedLens(this.view, this.points, this.room()).focal;
    const [least, most] = [Math.min(focal, whole * ZOOM.least), Math.max(focal, whole * ZOOM.most)];
    const change = clamped(focal * factor, least, most) / focal;
    this.move(this.view, {
      focal: focal * change,
      centre: { x: around.x + (centre.x - around.x) * change, y: around.y + (centre.y - around.y) * change },
    });
  }

  panBy(x: number, y: number): void {
    const { centre, focal } = this.lens;
    this.move(this.view, { focal, centre: { x: centre.x + x, y: centre.y + y } });
  }

  /** Turns about the point of the table that is in the middle of the window. */
  orbitBy(yaw: number, pitch: number): void {
    const { view, lens } = this;
    const pivot = this.pointAt(this.middle(), view.position[1]);
    const turned = this.kept({ ...view, yaw: view.yaw + yaw, pitch: view.pitch + pitch });
    const [before, after] = [this.pixelOf(pivot), pixelOf(turned, lens, pivot)];
    const centre = { x: lens.centre.x + before.x - after.x, y: lens.centre.y + before.y - after.y };
    this.move(turned, { ...lens, centre });
  }

  pixelOf(point: Triple): Pixel {
    return pixelOf(this.view, this.lens, point);
  }

  /** The point at this height that shows at a pixel. Towards the horizon it stops at the table's reach. */
  pointAt({ x, y }: Pixel, height: number): Triple {
    const { view, lens } = this;
    const [right, up] = [(x - lens.centre.x) / lens.focal, (lens.centre.y - y) / lens.focal];
    const [pitch, yaw] = [(view.pitch * Math.PI) / 180, (view.yaw * Math.PI) / 180];
    const above = view.position[1] + view.distance * Math.sin(pitch) - height;
    const depth = above / Math.max(0.2, Math.sin(pitch) - up * Math.cos(pitch));
    const across = right * depth;
    const ahead = (Math.cos(pitch) + up * Math.sin(pitch)) * depth - view.distance * Math.cos(pitch);
    return [
      view.position[0] + across * Math.cos(yaw) + ahead * Math.sin(yaw),
      height,
      view.position[2] - across * Math.sin(yaw) + ahead * Math.cos(yaw),
    ];
  }

  /** A point in homogeneous coordinates: its pixel is the first two divided by the third. */
  homogeneous(point: Triple): Triple {
    const { centre, focal } = this.lens;
    const [right, up, depth] = seenFrom(this.view, point);
    return [centre.x * depth + focal * right, centre.y * depth - focal * up, depth];
  }

  private room(): Frame {
    const { clientWidth, clientHeight } = this.stage;
    const top = statusHeight(clientWidth, clientHeight);
    return { left: 0, top, width: Math.max(1, clientWidth), height: Math.max(1, clientHeight - top) };
  }

  private middle(): Pixel {
    const { top, width, height } = this.room();
    return { x: width / 2, y: top + height / 2 };
  }

  /** Keeps a view above the table, with all of the table in front of it. */
  private kept(view: View): View {
    const pitch = clamped(view.pitch, LOWEST_PITCH, FROM_ABOVE);
    const nearest = CLEARANCE * reachOf(this.points, view.position) * Math.cos((pitch * Math.PI) / 180);
    return { ...view, pitch, distance: Math.max(this.opening().distance, nearest) };
  }

  private opening(): View {
    return this.saved ?? viewOver(this.points);
  }

  private refit(): void {
    if (this.preset === undefined) return;
    const opening = this.opening();
    const view = this.kept(this.preset === "opening" ? opening : { ...opening, pitch: FROM_ABOVE });
    const [points, room] = [this.points, this.room()];
    this.set(
      view,
      this.preset === "focus"
        ? focusedLens(view, points, this.focused, room)
        : fittedLens(view, points, room),
    );
  }

  private move(view: View, lens: Lens): void {
    this.preset = undefined;
    this.set(view, lens);
  }

  private set(view: View, lens: Lens): void {
    [this.view, this.lens] = [view, lens];
    byId("top").ariaPressed = String(this.preset === "top");
    this.changed();
  }
}
