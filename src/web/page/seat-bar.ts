// A row of buttons, one for each colour and one for spectators.
import { SPECTATOR } from "../../simulator/client/scene";
import { isPlayerColor, PLAYER_TINTS } from "../../tts/colors";
import { cssColor, makeButton } from "./dom";
import { fitHeader } from "./header";
import { words } from "./language";
import { pressOnly } from "./panels";

export function colorName(color: string): string {
  return color === SPECTATOR ? words().spectator : (words().colors[color] ?? color);
}

/** The style sheet draws the colour as a dot. */
export function withDot<Dotted extends HTMLElement>(element: Dotted, color: string): Dotted {
  if (isPlayerColor(color)) element.style.setProperty("--tint", cssColor(PLAYER_TINTS[color]));
  element.classList.add("dotted");
  return element;
}

export class SeatBar {
  private readonly buttons: Map<string, HTMLButtonElement>;

  constructor(parent: HTMLElement, colors: readonly string[], pick: (color: string) => void) {
    this.buttons = new Map(
      [...colors, SPECTATOR].map((color) => {
        const button = withDot(makeButton(colorName(color), pick.bind(undefined, color)), color);
        button.dataset.color = color;
        button.title = colorName(color);
        return [color, button];
      }),
    );
    parent.replaceChildren(...this.buttons.values());
  }

  /** `taken` are the colours at which someone else sits. */
  show(viewer: string | undefined, taken: readonly string[] = []): void {
    pressOnly(this.buttons.get(viewer ?? ""), this.buttons.values());
    for (const [color, button] of this.buttons) button.disabled = taken.includes(color);
    fitHeader();
  }
}
