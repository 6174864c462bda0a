// A browser sends no click if a button is replaced between the press and the release, so drawing waits for the release.
import { byId } from "./dom";

/** Returns a function that draws at once, or after the button that is being pressed. Only the last drawing is kept. */
export function betweenPresses(): (draw: () => void) => void {
  let isPressed = false;
  let waiting: (() => void) | undefined;
  const release = (): void => {
    isPressed = false;
    waiting?.();
    waiting = undefined;
  };
  byId("game").addEventListener(
    "pointerdown",
    ({ target }) => (isPressed = target instanceof Element && target.closest("button") !== null),
    { capture: true },
  );
  // The click comes right after the release, and the timer lets it go first.
  for (const ending of ["pointerup", "pointercancel"])
    addEventListener(ending, () => setTimeout(release), { capture: true });
  return (draw) => {
    waiting = isPressed ? draw : undefined;
    if (!isPressed) draw();
  };
}
