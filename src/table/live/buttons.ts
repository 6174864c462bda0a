// Labels and controls as classic buttons. TTS does not say which button was pressed, so each has a function.
import { HOST_LIFT } from "../furniture";
import { extentOf } from "../player-text";
import type { Control, Drawing, Label, PlayerColor, Point, Rgba, TableTypes } from "../scene";
import type { Chore } from "./pieces";

/** Button units in one world unit. */
const UNITS = 500;
const DEFAULT_LIFT = 0.3;
const LARGEST_FONT = 700;
const CHARACTER_WIDTH = 0.6;
const LINE_HEIGHT = 1.3;
const BUTTON_COST = 450;
/** How many old handlers stay, to answer a lagging guest's click. */
const RETIRED_HANDLERS = 500;
const LABEL_HANDLER = "tablewrightLabel";

const globals = _G as unknown as Record<string, unknown>;

export type Click<T extends TableTypes> = (control: Control<T>, decision: number, color: PlayerColor) => void;

interface Drawn<T extends TableTypes> {
  host: TtsObject;
  labels: Label[];
  controls: Control<T>[];
  decisions: number[];
  handlers: string[];
}

function isSameLabel(a: Label, b: Label | undefined): boolean {
  return (
    a.text === b?.text &&
    a.x === b.x &&
    a.z === b.z &&
    a.color === b.color &&
    a.size === b.size &&
    a.width === b.width
  );
}

function isSameControl<T extends TableTypes>(a: Control<T>, b: Control<T> | undefined): boolean {
  return a.key === b?.key && a.tooltip === b.tooltip && a.fill === b.fill && isSameLabel(a, b);
}

/** TTS neither wraps nor shrinks a label. */
function fontFor({ text, size, width, depth }: Label): number {
  const { columns, lines } = extentOf(text);
  const fitting = Math.min(
    size,
    width / (CHARACTER_WIDTH * Math.max(1, columns)),
    depth / (LINE_HEIGHT * lines),
  );
  return Math.min(LARGEST_FONT, Math.floor(fitting * UNITS));
}

function labelButton(label: Label, host: Point): TtsButton {
  return {
    click_function: LABEL_HANDLER,
    label: label.text,
    // The host is turned to read from −z, which keeps x as it is and reverses z.
    position: { x: label.x - host.x, y: (label.lift ?? DEFAULT_LIFT) - HOST_LIFT - 0.5, z: host.z - label.z },
    width: 0,
    height: 0,
    font_size: fontFor(label),
    font_color: label.color,
  };
}

function lighter({ r, g, b }: Rgba): Rgba {
  return { r: r + (1 - r) / 6, g: g + (1 - g) / 6, b: b + (1 - b) / 6 };
}

function controlButton<T extends TableTypes>(control: Control<T>, host: Point, handler: string): TtsButton {
  const button = labelButton(control, host);
  button.click_function = handler;
  button.tooltip = control.tooltip;
  button.width = Math.ceil(control.width * UNITS);
  button.height = Math.ceil(control.depth * UNITS);
  button.color = control.fill;
  button.hover_color = lighter(control.fill);
  return button;
}

export class Buttons<T extends TableTypes> {
  private drawn: Partial<Record<string, Drawn<T>>> = {};
  private readonly live = new LuaSet<string>();
  private readonly retired: Partial<Record<number, string>> = {};
  private nextRetired = 0;

  constructor(private readonly click: Click<T>) {
    globals[LABEL_HANDLER] = (): void => undefined;
  }

  /** The next redraw makes every button again. */
  distrust(): void {
    for (const [, drawn] of pairs(this.drawn)) drawn.decisions = [-1];
  }

  /** The change that one area's buttons need, if any. `decisions` has an entry for each control. */
  choreFor(
    area: string,
    host: TtsObject,
    place: Point,
    drawing: Drawing<T>,
    decisions: number[],
  ): Chore | undefined {
    const { labels, controls } = drawing;
    const before = this.drawn[area];
    const same =
      before?.host === host &&
      before.labels.length === labels.length &&
      before.decisions.length === decisions.length &&
      labels.every((label, index) => isSameLabel(label, before.labels[index])) &&
      controls.every(
        (control, index) =>
          decisions[index] === before.decisions[index] && isSameControl(control, before.controls[index]),
      );
    if (same) return undefined;

    return () => {
      if (host.isDestroyed()) return 0;
      for (const handler of before?.handlers ?? []) this.retire(handler);
      const handlers: string[] = [];
      this.drawn[area] = { host, labels, controls, decisions, handlers };
      host.clearButtons();
      for (const label of labels) host.createButton(labelButton(label, place));
      controls.forEach((control, index) => {
        const handler = this.register(area, control, decisions[index] ?? 0);
        handlers[index] = handler;
        host.createButton(controlButton(control, place, handler));
      });
      return BUTTON_COST * (labels.length + 2 * controls.length);
    };
  }

  /** The name says what the control means and which decision it answers, so it is never read as another move. */
  private register(area: string, control: Control<T>, decision: number): string {
    const [handler] = string.gsub(`click_${area}_${control.key}_${decision}`, "%W", "_");
    const click = this.click;
    globals[handler] = (_host: TtsObject, color: PlayerColor): void => {
      click(control, decision, color);
    };
    this.live.add(handler);
    return handler;
  }

  private retire(handler: string): void {
    const oldest = this.retired[this.nextRetired];
    if (oldest !== undefined && !this.live.has(oldest)) globals[oldest] = undefined;
    this.live.delete(handler);
    this.retired[this.nextRetired] = handler;
    this.nextRetired = (this.nextRetired + 1) % RETIRED_HANDLERS;
  }
}
