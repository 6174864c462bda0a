// The keyboard moves the view too.
import { byId } from "../dom";
import type { Camera } from "./camera";

const STEP = { pixels: 80, degrees: 10 };
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function onKey(camera: Camera, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if ((event.target as Element).closest("#dialog") !== null) return;
  const [across, down] = ARROWS[event.key] ?? [0, 0];
  const isArrow = across !== 0 || down !== 0;
  if (isArrow && event.shiftKey) camera.orbitBy(across * STEP.degrees, down * STEP.degrees);
  else if (isArrow) camera.panBy(across * STEP.pixels, down * STEP.pixels);
  else if (event.key === "+" || event.key === "=") camera.zoomBy(1.25);
  else if (event.key === "-") camera.zoomBy(0.8);
  else if (event.key === "0") camera.fit();
  else if (event.key.toLowerCase() === "t") camera.toggleTop();
  else return;
  event.preventDefault();
}

/** A button or a card that the Tab key reaches is brought into view. */
function reveal(camera: Camera, { target }: FocusEvent): void {
  if (!(target instanceof HTMLElement) || !target.matches("#world :focus-visible")) return;
  const view = byId("stage").getBoundingClientRect();
  const box = target.getBoundingClientRect();
  const x = Math.max(0, view.left - box.left) - Math.max(0, box.right - view.right);
  const y = Math.max(0, view.top - box.top) - Math.max(0, box.bottom - view.bottom);
  if (x !== 0 || y !== 0) camera.panBy(x, y);
}

export function watchKeys(camera: Camera): void {
  byId("stage").addEventListener("keydown", (event) => onKey(camera, event));
  byId("stage").addEventListener("focusin", (event) => reveal(camera, event));
}
