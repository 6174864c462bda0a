import { byId } from "../dom";

const DOUBLE_TAP_MS = 350;

/** A new button can appear under the finger, so it is disabled until the second half of a double tap is over. */
export function missDoubleTap(buttons: HTMLButtonElement | HTMLFieldSetElement): void {
  buttons.disabled = true;
  setTimeout(() => (buttons.disabled = false), DOUBLE_TAP_MS);
}

export function holdSheet(): void {
  missDoubleTap(byId("sheet-buttons") as HTMLFieldSetElement);
}
