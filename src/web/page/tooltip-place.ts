// Finds the place near an element where its tooltip hides the least of the other buttons.
import type { Pixel } from "../../simulator/client/projection";

const GAP = 12;
/** How much further off a tooltip may go to clear a button, in pixels. */
const DETOURS = [0, 40, 90, 160, 260];
/** Hiding a whole button is as bad as being this many pixels further off. */
const BUTTON_COST = 1000;

/** The share of a box that another hides. */
function hiddenShare(box: DOMRect, by: DOMRect): number {
  const across = Math.min(box.right, by.right) - Math.max(box.left, by.left);
  const down = Math.min(box.bottom, by.bottom) - Math.max(box.top, by.top);
  return across > 0 && down > 0 ? (across * down) / (box.width * box.height) : 0;
}

/** How many buttons a box hides, counting a part of one as that part. */
export function buttonsHiddenBy(box: DOMRect, buttons: readonly DOMRect[] = buttonBoxes()): number {
  return buttons.reduce((sum, button) => sum + hiddenShare(button, box), 0);
}

function buttonBoxes(): DOMRect[] {
  return [...document.querySelectorAll("#game button")].map((each) => each.getBoundingClientRect());
}

export function placeFor(element: Element, width: number, height: number): Pixel {
  const own = element.getBoundingClientRect();
  const buttons = buttonBoxes();
  const lefts = [own.left + (own.width - width) / 2, own.left, own.right - width];
  const tops = [own.top + (own.height - height) / 2, own.top, own.bottom - height];
  const places = DETOURS.flatMap((detour) => {
    const gap = GAP + detour;
    const corners = [
      ...tops.flatMap((y) => [own.right + gap, own.left - gap - width].map((x) => ({ x, y }))),
      ...lefts.flatMap((x) => [own.top - gap - height, own.bottom + gap].map((y) => ({ x, y }))),
    ];
    return corners.map((corner) => {
      const x = Math.max(0, Math.min(innerWidth - width, corner.x));
      const y = Math.max(0, Math.min(innerHeight - height, corner.y));
      const box = new DOMRect(x, y, width, height);
      const hidden = buttonsHiddenBy(box, buttons);
      // Its own element matters most, since that is what the player is looking at.
      return { x, y, cost: detour + BUTTON_COST * (hidden + 10 * hiddenShare(own, box)) };
    });
  });
  return places.reduce((best, place) => (place.cost < best.cost ? place : best));
}
