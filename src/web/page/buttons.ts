// Draws classic buttons as HTML buttons, and plain labels as text.
import type { ButtonPicture } from "../../simulator/protocol";
import { UNIT } from "./camera";
import { byId, cssColor, keyed, make, makeButton, richText } from "./dom";
import { lay } from "./things";
import { giveTooltip } from "./tooltip";

function update(element: HTMLElement, button: ButtonPicture): void {
  const { position, width, height, yaw, color, fontColor, tooltip, clickable } = button;
  lay(element, position, width, height, yaw);
  element.replaceChildren(make("span", "", richText(button.label)));
  element.style.fontSize = `${button.fontSize * UNIT}px`;
  // In TTS the fill's alpha fades the label too, unless the label's is far above 1.
  const alpha = fontColor.a ?? 1;
  element.style.color = cssColor({ ...fontColor, a: alpha > 1 ? 1 : alpha * (color.a ?? 1) });
  if (!clickable) return;
  element.style.background = cssColor(color);
  element.classList.toggle("clear", color.a === 0);
  element.ariaDescription = tooltip;
  element.ariaLabel = button.label === "" ? tooltip : null;
  giveTooltip(element, () => (tooltip === "" ? [] : [richText(tooltip)]));
}

export function buttonsView(click: (id: string) => void): (buttons: readonly ButtonPicture[]) => void {
  const parent = byId("buttons");
  const create = ({ id, clickable }: ButtonPicture): HTMLElement => {
    if (!clickable) return make("div", "classic");
    const press = (): void => {
      click(id);
    };
    return makeButton("", press, "classic");
  };
  const draw = keyed(parent, ({ id, clickable }) => `${String(clickable)} ${id}`, create, update);
  return (buttons) => {
    const hadFocus = parent.querySelector(":focus-visible") !== null;
    draw(buttons.filter(({ faceUp }) => faceUp));
    // A move removes the focused button. Focusing the table keeps the Tab key from restarting at the top of
    // the page.
    if (hadFocus && !parent.contains(document.activeElement)) byId("stage").focus();
  };
}
