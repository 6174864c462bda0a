// The toasts and the chat's last lines stand beside the status, unless the table's screen needs that room.
import { byId } from "./dom";
import { buttonsHiddenBy } from "./tooltip-place";

export function clearCorners(): void {
  const stage = byId("stage").getBoundingClientRect();
  const boxes = [...byId("screen").querySelectorAll("button, .element:not(:has(*))")].map((element) =>
    element.getBoundingClientRect(),
  );
  const isTaken = (from: number, to: number): boolean =>
    boxes.some(({ left, right, top, height }) => {
      const middle = ((left + right) / 2 - stage.left) / stage.width;
      return middle > from && middle < to && top - stage.top < height;
    });
  byId("latest").classList.toggle("lowered", isTaken(0, 0.25));
  byId("toasts").classList.toggle("lowered", isTaken(0, 0.25) || isTaken(0.75, 1));
}

/** The toasts take the far corner in which they hide fewer buttons. They prefer the right one. */
export function placeToasts(): void {
  const toasts = byId("toasts");
  if (toasts.childElementCount === 0) return;
  const hiddenOn = (isLeft: boolean): number => {
    toasts.classList.toggle("left", isLeft);
    return [...toasts.children].reduce(
      (sum, toast) => sum + buttonsHiddenBy(toast.getBoundingClientRect()),
      0,
    );
  };
  toasts.classList.toggle("left", hiddenOn(true) < hiddenOn(false));
}
