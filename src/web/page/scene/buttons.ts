// Draws classic buttons as HTML buttons, and plain labels as text.
import type { ButtonPicture } from "../../../simulator/protocol";
import { byId, cssColor, keyed, make, makeButton, richText } from "../dom";
import { giveTooltip } from "../tooltip";
import type { Camera } from "./camera";
import { lay, stack, UNIT } from "./laying";

type Beneath = (element: Element) => HTMLElement[];

function update(element: HTMLElement, button: ButtonPicture, beneath: Beneath): void {
  const { label, color, fontColor, tooltip, clickable } = button;
  element.replaceChildren(make("span", "", richText(label)));
  element.style.fontSize = `calc(${button.fontSize * UNIT} * var(--px))`;
  // In TTS the fill's alpha fades the label too, unless the label's is far above 1.
  const alpha = fontColor.a ?? 1;
  element.style.color = cssColor({ ...fontColor, a: alpha > 1 ? 1 : alpha * (color.a ?? 1) });
  if (!clickable) return;
  const isClear = color.a === 0;
  element.style.background = cssColor(color);
  element.classList.toggle("clear", isClear);
  element.ariaDescription = tooltip;
  element.ariaLabel = label.trim() === "" ? (richText(tooltip).textContent.split("\n")[0] ?? "") : null;
  // A clear button takes the pointer from the card under it, so it shows that card too.
  giveTooltip(element, () => [
    ...(isClear ? beneath(element) : []),
    ...(tooltip === "" ? [] : [richText(tooltip)]),
  ]);
}

export class Buttons {
  private readonly parent = byId("buttons");
  private readonly draw: (buttons: readonly ButtonPicture[]) => HTMLElement[];
  private buttons: ButtonPicture[] = [];
  private elements: HTMLElement[] = [];

  constructor(click: (id: string) => void, beneath: Beneath) {
    this.draw = keyed(
      this.parent,
      ({ id, clickable }) => `${String(clickable)} ${id}`,
      ({ id, clickable }) =>
        clickable ? makeButton("", click.bind(undefined, id), "classic") : make("div", "classic"),
      (element, button) => update(element, button, beneath),
    );
  }

  show(buttons: readonly ButtonPicture[]): void {
    const hadFocus = this.parent.querySelector(":focus-visible") !== null;
    this.buttons = buttons.filter(({ faceUp }) => faceUp);
    this.elements = this.draw(this.buttons);
    // A move removes the focused button. Focusing the table keeps the Tab key from restarting at the top of
    // the page.
    if (hadFocus && !this.parent.contains(document.activeElement)) byId("stage").focus();
  }

  /** The button that this element shows. */
  shownBy(element: Element | null): ButtonPicture | undefined {
    return this.buttons.find((_button, index) => this.elements[index] === element);
  }

  place(camera: Camera, isCovered: (button: ButtonPicture) => boolean): void {
    this.buttons.forEach((button, index) => {
      const { position, width, height, yaw } = button;
      const element = this.elements[index];
      if (element === undefined) return;
      lay(element, camera, { middle: position, width, depth: height, yaw });
      stack(element, isCovered(button) ? "underSolids" : "overSolids", position[1]);
    });
    const lowest = Math.min(...this.elements.map(({ style }) => Number(style.zIndex)));
    byId("world").style.setProperty("--lowest-button", `${lowest}`);
  }
}
