// Pan and zoom, by mouse, touch and keyboard. The view is from above, with +x right and +z up.
import type { ThingPicture } from "../../simulator/protocol";
import { byId } from "./dom";

/** Pixels in one world unit, before the zoom. */
export const UNIT = 40;

const MIN_ZOOM = 0.05;
const MAX_ZOOM = 6;
const MARGIN = 6;
/** The fraction of the view's height that is reserved for the screen UI at the top. */
const SCREEN_SHARE = 0.095;
const KEY_STEP = 80;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Point {
  x: number;
  y: number;
}

export class Camera {
  private readonly stage = byId("stage");
  private readonly pointers = new Map<number, Point>();
  private view = { x: 0, y: 0, zoom: 1 };
  private bounds = { left: -10, right: 10, near: -10, far: 10 };
  /** Until someone moves the view, it follows the window's size. */
  private fitted = true;
  private usesHands = false;

  constructor() {
    const { stage } = this;
    new ResizeObserver(() => {
      if (this.fitted) this.fit();
    }).observe(stage);
    stage.addEventListener("wheel", this.onWheel.bind(this), { passive: false });
    stage.addEventListener("pointerdown", this.onDown.bind(this));
    stage.addEventListener("pointermove", this.onMove.bind(this));
    stage.addEventListener("keydown", this.onKey.bind(this));
    stage.addEventListener("focusin", this.reveal.bind(this));
    for (const end of ["pointerup", "pointercancel"] as const)
      stage.addEventListener(end, ({ pointerId }) => this.pointers.delete(pointerId));
  }

  get zoom(): number {
    return this.view.zoom;
  }

  /**
   * Hand zones are included in the view once they are first used, and stay included so that it does not jump.
   */
  frame(things: readonly ThingPicture[]): void {
    const isIn = (zone: ThingPicture, { position: [x, , z] }: ThingPicture): boolean =>
      Math.hypot(x - zone.position[0], z - zone.position[2]) < zone.size[2] / 2;
    const zones = things.filter(({ hand }) => hand !== undefined);
    this.usesHands ||= things.some(
      (thing) => thing.kind === "Card" && zones.some((zone) => isIn(zone, thing)),
    );
    const solid = things.filter(({ hand }) => hand === undefined || this.usesHands);
    if (solid.length === 0) return;
    const edges = (axis: 0 | 2, side: number): number[] =>
      solid.map(({ position, size }) => position[axis] + (side * size[axis]) / 2);
    const bounds = {
      left: Math.min(...edges(0, -1)),
      right: Math.max(...edges(0, 1)),
      near: Math.min(...edges(2, -1)),
      far: Math.max(...edges(2, 1)),
    };
    const changed = JSON.stringify(bounds) !== JSON.stringify(this.bounds);
    this.bounds = bounds;
    if (changed && this.fitted) this.fit();
  }

  fit(): void {
    const { left, right, near, far } = this.bounds;
    const { clientWidth: width, clientHeight: height } = this.stage;
    const top = Math.min(height, (width * 9) / 16) * SCREEN_SHARE;
    const zoom =
      Math.min((width - 2 * MARGIN) / (right - left), (height - top - MARGIN) / (far - near)) / UNIT;
    const scale = zoom * UNIT;
    this.set({
      zoom,
      x: width / 2 - ((left + right) / 2) * scale,
      y: (height + top - MARGIN) / 2 + ((near + far) / 2) * scale,
    });
    this.fitted = true;
  }

  zoomBy(
    factor: number,
    around: Point = { x: this.stage.clientWidth / 2, y: this.stage.clientHeight / 2 },
  ): void {
    const { x, y, zoom } = this.view;
    const change = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom * factor)) / zoom;
    this.set({
      zoom: zoom * change,
      x: around.x + (x - around.x) * change,
      y: around.y + (y - around.y) * change,
    });
  }

  private panBy(x: number, y: number): void {
    this.set({ ...this.view, x: this.view.x + x, y: this.view.y + y });
  }

  private set(view: Camera["view"]): void {
    this.view = view;
    this.fitted = false;
    byId("world").style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.zoom})`;
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoomBy(Math.exp(-pixels / 600), this.pointOf(event));
  }

  private onDown(event: PointerEvent): void {
    if ((event.target as Element).closest("button, .movable, #dialog") !== null) return;
    this.pointers.set(event.pointerId, this.pointOf(event));
    this.stage.setPointerCapture(event.pointerId);
  }

  private onMove(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    if (from === undefined) return;
    const to = this.pointOf(event);
    const other = [...this.pointers.values()].find((point) => point !== from);
    this.pointers.set(event.pointerId, to);
    if (other === undefined) {
      this.panBy(to.x - from.x, to.y - from.y);
      return;
    }
    const apart = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    this.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.zoomBy(apart(to) / apart(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow !== undefined) this.panBy(arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
    else if (event.key === "+" || event.key === "=") this.zoomBy(1.25);
    else if (event.key === "-") this.zoomBy(0.8);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }

  /** A button that the Tab key reaches is brought into view. */
  private reveal({ target }: FocusEvent): void {
    if (!(target instanceof HTMLButtonElement) || !target.matches("#world :focus-visible")) return;
    const view = this.stage.getBoundingClientRect();
    const box = target.getBoundingClientRect();
    const x = Math.max(0, view.left - box.left) - Math.max(0, box.right - view.right);
    const y = Math.max(0, view.top - box.top) - Math.max(0, box.bottom - view.bottom);
    if (x !== 0 || y !== 0) this.panBy(x, y);
  }
}
