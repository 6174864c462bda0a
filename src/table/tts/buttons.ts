// Labels and controls as classic buttons. TTS does not say which button was pressed, so each has a function.
import { at } from "../../engine/lists";
import type { PlayerColor } from "../../tts/colors";
import type { Rgba } from "../../tts/save";
import type { Control, Drawing, Intent, TableTypes } from "../ui/controls";
import { CARRIER_LIFT } from "../ui/fixed-objects";
import { DEFAULT_LABEL_LIFT } from "../ui/objects";
import type { Box, Label, Point } from "../ui/pieces";
import { fittingSize } from "../ui/widgets";
import { noteChange } from "./changes";
import { type Handler, Handlers } from "./handlers";
import type { Steps } from "./steps";

/** Button units in one world unit. */
const UNITS = 500;
const LARGEST_FONT = 700;
const LABEL_COST = 450;
const BUTTON_COST = 800;
const COMPARE_COST = 150;
const REMAKE_COST = 220;
const CLEAR_HOVER: Rgba = { r: 1, g: 1, b: 1, a: 0.3 };
const LABEL_HANDLER = "tablewrightLabel";

/** Where a click fell, or the name of a hotkey or a gesture. */
export type Input = Box | string;

/** Pass no `input` to turn off double-click filtering. */
export type Click<T extends TableTypes> = (
  color: PlayerColor,
  input: Input | undefined,
  intent: Intent<T>,
  decision: number,
  area: string,
) => void;

/** One of an area's buttons: its labels first, and then its controls. */
interface Slot<T extends TableTypes> {
  label: Label;
  control?: Control<T>;
  decision?: number;
  handler?: Handler;
  /** The parameters that were last given to TTS. */
  button?: TtsButton;
}

interface Drawn<T extends TableTypes> {
  carrier: TtsObject;
  slots: Slot<T>[];
  /** False if the carrier's real buttons may differ from `slots`. */
  trusted: boolean;
  /** The number of slots that the area will have once it is fully drawn. */
  count: number;
  /** The slot of TTS's first button. Buttons that are made again move to the end of TTS's list. */
  first: number;
}

function isSameLabel(a: Label, b: Label): boolean {
  return (
    a.text === b.text &&
    a.x === b.x &&
    a.z === b.z &&
    a.color === b.color &&
    a.size === b.size &&
    a.width === b.width
  );
}

function isSameControl<T extends TableTypes>(a: Control<T>, b: Control<T> | undefined): boolean {
  return a === b || (a.tooltip === b?.tooltip && a.fill === b.fill && isSameLabel(a, b));
}

function labelButton(label: Label, carrier: Point): TtsButton {
  return {
    click_function: LABEL_HANDLER,
    label: label.text,
    // The carrier is turned to read from −z, which keeps x as it is and reverses z.
    position: {
      x: label.x - carrier.x,
      y: (label.lift ?? DEFAULT_LABEL_LIFT) - CARRIER_LIFT - 0.5,
      z: carrier.z - label.z,
    },
    width: 0,
    height: 0,
    font_size: Math.min(LARGEST_FONT, Math.floor(fittingSize(label) * UNITS)),
    font_color: label.color,
  };
}

function lighter({ r, g, b }: Rgba): Rgba {
  return { r: r + (1 - r) / 6, g: g + (1 - g) / 6, b: b + (1 - b) / 6 };
}

function controlButton<T extends TableTypes>(
  control: Control<T>,
  carrier: Point,
  handler: string,
): TtsButton {
  const button = labelButton(control, carrier);
  button.click_function = handler;
  button.tooltip = control.tooltip;
  button.width = Math.ceil(control.width * UNITS);
  button.height = Math.ceil(control.depth * UNITS);
  button.color = control.fill;
  const isClear = control.fill.a === 0;
  button.hover_color = isClear ? CLEAR_HOVER : lighter(control.fill);
  // The fill's alpha fades the label too, unless the label's is far above 1.
  if (isClear && control.text !== "") button.font_color = { ...control.color, a: 100 };
  return button;
}

export class Buttons<T extends TableTypes> {
  private drawn: Partial<Record<string, Drawn<T>>> = {};
  private readonly handlers = new Handlers();

  constructor(private readonly click: Click<T>) {
    this.handlers.define(LABEL_HANDLER, () => undefined);
  }

  /** Makes the next redraw recreate every button. */
  distrust(): void {
    for (const [, drawn] of pairs(this.drawn)) drawn.trusted = false;
  }

  /**
   * Returns the steps that make an area's buttons match its drawing. If the area has the same controls as
   * before, only the buttons that differ are edited. Otherwise all are recreated.
   */
  changes(
    area: string,
    carrier: TtsObject,
    place: Point,
    { labels, controls }: Drawing<T>,
    decisionOf: (intent: Intent<T>) => number,
  ): Steps {
    const before = this.drawn[area];
    const count = labels.length + controls.length;
    const old = before?.slots ?? [];
    const stays =
      before?.carrier === carrier &&
      before.trusted &&
      old.length === count &&
      old[labels.length - 1]?.control === undefined &&
      controls.every(({ key }, index) => key === old[labels.length + index]?.control?.key);
    const drawn: Drawn<T> = stays ? before : { carrier, slots: [], trusted: true, count, first: 0 };
    if (!stays) {
      for (const slot of old) if (slot.handler !== undefined) this.retire(slot);
      this.drawn[area] = drawn;
      carrier.clearButtons();
    }

    const { slots } = drawn;
    const put = (index: number, slot: Slot<T>, button: TtsButton): void => {
      noteChange();
      // If TTS throws, the area stays untrusted, and its next redraw makes all its buttons again.
      const { trusted } = drawn;
      drawn.trusted = false;
      if (slots[index] === undefined) carrier.createButton(button);
      else {
        // The same parameters may be sent again for a late guest, and must then have no index.
        const edit = button as TtsButton & { index: number };
        edit.index = (index + count - drawn.first) % count;
        carrier.editButton(edit);
        (edit as { index?: number }).index = undefined;
      }
      drawn.trusted = trusted;
      slot.button = button;
      slots[index] = slot;
    };
    const labelCount = labels.length;
    const step = (index: number): number => {
      const shown = slots[index];
      if (index < labelCount) {
        const label = labels[index] as Label;
        if (shown !== undefined && isSameLabel(label, shown.label)) return COMPARE_COST;
        put(index, { label }, labelButton(label, place));
        return LABEL_COST;
      }
      const control = controls[index - labelCount] as Control<T>;
      const decision = decisionOf(control.intent);
      if (shown?.decision === decision && isSameControl(control, shown.control)) return 2 * COMPARE_COST;
      if (shown !== undefined) this.retire(shown);
      const handler = this.register(area, control, decision);
      put(index, { label: control, control, decision, handler }, controlButton(control, place, handler.name));
      return BUTTON_COST;
    };
    return { count, step };
  }

  /**
   * Recreates each of an area's buttons, for a guest who may have missed it. It replaces one button at a
   * time, so that none is ever absent from the table.
   */
  remake(area: string): Steps {
    const drawn = this.drawn[area];
    const step = (): number => {
      // Buttons that are still being drawn are new, so they need no resending.
      if (drawn === undefined || this.drawn[area] !== drawn || drawn.slots.length < drawn.count) return 0;
      const { carrier, slots, first, count, trusted } = drawn;
      const { button } = at(slots, first);
      if (!trusted || button === undefined || carrier.isDestroyed()) return 0;
      drawn.trusted = false;
      carrier.removeButton(0);
      carrier.createButton(button);
      drawn.trusted = true;
      drawn.first = (first + 1) % count;
      return REMAKE_COST;
    };
    return { count: drawn?.count ?? 0, step };
  }

  /** The controls that are on the table, each with the name of its click function. */
  controls(): { handler: string; control: Control<T> }[] {
    const found: { handler: string; control: Control<T> }[] = [];
    for (const [, { slots }] of pairs(this.drawn))
      for (const { control, handler } of slots)
        if (control !== undefined && handler !== undefined) found.push({ handler: handler.name, control });
    return found;
  }

  areas(): string[] {
    const areas: string[] = [];
    for (const [area] of pairs(this.drawn)) areas.push(area);
    return areas;
  }

  /** False if TTS has lost or doubled some of an area's buttons. */
  isIntact(area: string): boolean {
    const drawn = this.drawn[area];
    if (drawn === undefined || !drawn.trusted || drawn.carrier.isDestroyed()) return true;
    return (drawn.carrier.getButtons() ?? []).length === drawn.slots.length;
  }

  /**
   * Creates a control's click handler. Its name includes the control's key and decision, so a late click is
   * never read as another move.
   */
  private register(area: string, control: Control<T>, decision: number): Handler {
    // eslint-disable-next-line no-restricted-syntax -- keys are our own ASCII
    const [name] = string.gsub(`click_${area}_${control.key}_${decision}`, "%W", "_");
    const click = this.click;
    return this.handlers.define(name, (_carrier, color) => {
      click(color, control.counts === true ? undefined : control, control.intent, decision, area);
    });
  }

  /** Handlers without a decision reuse their names, so there are few of them and they are never deleted. */
  private retire({ handler, decision }: Slot<T>): void {
    if (handler !== undefined && decision !== 0) this.handlers.retire(handler);
  }
}
