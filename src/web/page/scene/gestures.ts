// The mouse and fingers on the table. A press that moves never clicks, and a finger moves only the view.
import type { Pixel } from "../../../simulator/client/projection";
import { byId } from "../dom";
import { hideTooltip } from "../tooltip";
import type { Camera } from "./camera";

/** A hand that clicks slips by a few pixels. */
const DRAG_PIXELS = 6;
const DEGREES_A_PIXEL = 0.25;

export interface Drag {
  /** Takes how far the pointer has come since the press. */
  move(offset: Pixel): void;
  end(isDropped: boolean): void;
  /** The mouse has let go without moving. */
  tap(): void;
}

interface Press {
  start: Pixel;
  last: Pixel;
  hasMoved: boolean;
  orbits: boolean;
  drag: Drag | undefined;
  button: Element | null;
}

function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
  const { left, top } = byId("stage").getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function pinch(camera: Camera, from: Pixel, to: Pixel, other: Pixel): void {
  const apart = (point: Pixel): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
  camera.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  camera.zoomBy(apart(to) / apart(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
}

export interface Handling {
  /** Returns the drag of the loose piece that a press is on, if it is on one. */
  dragAt: (press: PointerEvent) => Drag | undefined;
  /** A finger has let go without moving. `pressed` is the button that it came down on. */
  touched: (release: PointerEvent, pressed: Element | null) => void;
}

export function watchGestures(camera: Camera, { dragAt, touched }: Handling): void {
  const stage = byId("stage");
  const presses = new Map<number, Press>();
  let wasDragged = false;
  let wasTouched = false;

  const down = (event: PointerEvent): void => {
    wasDragged = presses.size > 0;
    const target = event.target as Element;
    const isOverlay = target.closest("#dialog, #screen, #offer") !== null;
    wasTouched = event.pointerType === "touch" && !isOverlay;
    if (isOverlay) return;
    // A second finger makes a pinch of whatever the first began.
    for (const press of presses.values()) {
      press.drag?.end(false);
      press.drag = undefined;
    }
    const orbits = event.button === 2 || event.shiftKey;
    const mayDrag = event.button === 0 && !orbits && !wasTouched && presses.size === 0;
    const drag = mayDrag && target.closest("button:not(.clear)") === null ? dragAt(event) : undefined;
    const start = pixelOf(event);
    presses.set(event.pointerId, {
      start,
      last: start,
      hasMoved: false,
      orbits,
      drag,
      button: target.closest("button"),
    });
  };
  const move = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId);
    if (press === undefined) return;
    const [{ start, last, drag }, to] = [press, pixelOf(event)];
    if (!press.hasMoved && Math.hypot(to.x - start.x, to.y - start.y) <= DRAG_PIXELS) return;
    if (!press.hasMoved) stage.setPointerCapture(event.pointerId);
    [press.last, press.hasMoved, wasDragged] = [to, true, true];
    hideTooltip();
    const other = [...presses.values()].find((each) => each !== press);
    if (other !== undefined) pinch(camera, last, to, other.last);
    else if (drag !== undefined) drag.move({ x: to.x - start.x, y: to.y - start.y });
    else if (press.orbits)
      camera.orbitBy((to.x - last.x) * DEGREES_A_PIXEL, (to.y - last.y) * DEGREES_A_PIXEL);
    else camera.panBy(to.x - last.x, to.y - last.y);
  };
  const up = (event: PointerEvent): void => {
    const { pointerId, target, type } = event;
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (press === undefined) return;
    if (press.hasMoved) press.drag?.end(type === "pointerup");
    else if (type !== "pointerup" || wasDragged) return;
    else if (wasTouched) touched(event, press.button);
    else if (!(target instanceof HTMLButtonElement)) press.drag?.tap();
  };
  const click = (event: MouseEvent): void => {
    // A browser gives a finger's click to the nearest button. One by the keyboard counts no presses.
    if ((wasDragged || wasTouched) && event.detail > 0) event.stopPropagation();
  };
  const wheel = (event: WheelEvent): void => {
    if ((event.target as Element).closest("#dialog") !== null) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoomBy(Math.exp(-pixels / 600), pixelOf(event));
  };

  stage.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  for (const type of ["click", "dblclick"] as const) stage.addEventListener(type, click, { capture: true });
  // The click would otherwise land on whatever the tap has just opened under the finger.
  stage.addEventListener("touchend", (event) => wasTouched && event.cancelable && event.preventDefault());
  stage.addEventListener("wheel", wheel, { passive: false });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}
