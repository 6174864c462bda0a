// Panels on the screen. Their buttons are all in the save's XML, and only attributes change.
import { at } from "../../engine/lists";
import type { PlayerColor } from "../../tts/colors";
import type { Intent, ScreenButton, TableTypes } from "../ui/controls";
import type { Box } from "../ui/pieces";
import { screenButtonId } from "../ui/private-areas";
import type { Click } from "./buttons";
import { noteChange } from "./changes";
import type { Attributes, Screen } from "./screen";
import type { Steps } from "./steps";

const SCREEN_BUTTON_COST = 600;
const COMPARE_COST = 200;
const OFF_TABLE = 10000;
const HANDLER = "tablewrightCell";
/** No decision has this number, so a click on a screen button that has changed since is refused as stale. */
const NO_DECISION = -1;
const OFF: Attributes = { active: false };

interface Slot<T extends TableTypes> {
  panel: string;
  screenButton: ScreenButton<T>;
  decision: number;
  /**
   * Identifies the screen button's action and decision, as the handler's name does for a button on the table.
   */
  token: string | undefined;
}

interface Shown<T extends TableTypes> {
  slots: Partial<Record<number, Slot<T>>>;
  /** The screen buttons from this index on are switched off. */
  used: number;
  audience: string | undefined;
}

function isSame<T extends TableTypes>(a: ScreenButton<T>, b: ScreenButton<T>): boolean {
  const placed = a.right === b.right && a.up === b.up && a.width === b.width && a.height === b.height;
  return placed && a.text === b.text && a.fill === b.fill && a.color === b.color && a.size === b.size;
}

/**
 * Maps a screen button to a box far from the table, so that double-click filtering matches only clicks on the
 * same spot of the screen.
 */
function boxOf<T extends TableTypes>({ anchor, right, up, width, height }: ScreenButton<T>): Box {
  const isRight = anchor === "MiddleRight";
  return {
    x: OFF_TABLE + (isRight ? OFF_TABLE + right - width / 2 : right),
    z: isRight ? up : up - height / 2,
    width,
    depth: height,
  };
}

function attributesOf<T extends TableTypes>({ screenButton, token }: Slot<T>): Attributes {
  const fill = string.format("#%06X", screenButton.fill);
  return {
    active: true,
    rectAlignment: screenButton.anchor,
    offsetXY: `${screenButton.right} ${screenButton.up}`,
    width: screenButton.width,
    height: screenButton.height,
    text: screenButton.text,
    fontSize: screenButton.size,
    textColor: string.format("#%06X", screenButton.color),
    // The four colours are for the normal, hovered, pressed and disabled states.
    colors: `${fill}|${fill}CC|${fill}|${fill}`,
    interactable: token !== undefined,
    onClick: `${HANDLER}(${token ?? "none"})`,
  };
}

export class Panels<T extends TableTypes> {
  private shown: Partial<Record<string, Shown<T>>> = {};

  constructor(
    click: Click<T>,
    private readonly screen: Screen,
  ) {
    (_G as unknown as Record<string, unknown>)[HANDLER] = (player: TtsPlayer, token: string): void => {
      const slot = this.slotWith(token);
      const pressed = slot?.screenButton.click;
      if (slot === undefined || pressed === undefined)
        click(player.color, undefined, { kind: "repair" }, NO_DECISION, "");
      else click(player.color, boxOf(slot.screenButton), pressed.intent, slot.decision, slot.panel);
    };
  }

  /** The next redraw sets every screen button again. */
  distrust(): void {
    this.shown = {};
  }

  /** Takes a panel off the screen at once, until it is drawn again. */
  conceal(panel: string): void {
    const shown = this.shown[panel];
    if (shown !== undefined) shown.audience = undefined;
    this.screen.set(panel, OFF);
  }

  /**
   * Makes a panel of `size` screen buttons match a drawing. Without `audience`, the XML decides who sees it.
   */
  changes(
    panel: string,
    size: number,
    screenButtons: readonly ScreenButton<T>[],
    audience: readonly PlayerColor[] | undefined,
    decisionOf: (intent: Intent<T>) => number,
  ): Steps {
    const shown = (this.shown[panel] ??= { slots: {}, used: size, audience: undefined });
    const isOn = screenButtons.length > 0 && audience?.length !== 0;
    // An empty panel is switched off as a whole, and its buttons stay for the next time.
    const count = isOn ? Math.max(screenButtons.length, shown.used) : 0;
    shown.used = Math.max(shown.used, count);

    const finish = (): number => {
      if (isOn) shown.used = screenButtons.length;
      const seenBy = isOn ? (audience?.join("|") ?? "its owner") : "nobody";
      if (seenBy === shown.audience) return COMPARE_COST;
      // An empty `visibility` means everyone, so it is never written.
      this.screen.set(
        panel,
        isOn && audience !== undefined ? { visibility: seenBy, active: true } : { active: isOn },
      );
      shown.audience = seenBy;
      return SCREEN_BUTTON_COST;
    };
    const step = (index: number): number => {
      if (index === count) return finish();
      if (index >= screenButtons.length) {
        shown.slots[index] = undefined;
        this.screen.set(screenButtonId(panel, index), OFF);
        return COMPARE_COST;
      }
      const screenButton = at(screenButtons, index);
      const { click } = screenButton;
      const decision = click === undefined ? 0 : decisionOf(click.intent);
      const token = click === undefined ? undefined : `${panel}_${click.key}_${decision}`;
      const before = shown.slots[index];
      if (
        before !== undefined &&
        before.token === token &&
        (before.screenButton === screenButton || isSame(before.screenButton, screenButton))
      )
        return COMPARE_COST;
      const slot = { panel, screenButton, decision, token };
      this.screen.set(screenButtonId(panel, index), attributesOf(slot));
      shown.slots[index] = slot;
      noteChange();
      return SCREEN_BUTTON_COST;
    };
    return { count: count + 1, step };
  }

  private slotWith(token: string): Slot<T> | undefined {
    for (const [, { slots }] of pairs(this.shown))
      for (const [, slot] of pairs(slots)) if (slot.token === token) return slot;
    return undefined;
  }
}
