// The toasts and the chat's last lines stand beside the status, unless the table's screen needs that room.
import { byId } from "./dom";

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
  byId("toasts").classList.toggle("lowered", isTaken(0.75, 1));
}
