// All that the page shows to one colour, and how a change to it travels without the rest.
import type { Guide } from "../../tts/guide";
import type { ButtonPicture, Picture, ThingPicture } from "../protocol";

export interface Scene extends Pick<Picture, "things" | "buttons" | "screen" | "dialog" | "notebook"> {
  menu: string[];
  hotkeys: string[];
  /** A table that is not ours has none. */
  guide?: Guide;
}

/** The colour of whoever has no seat. */
export const SPECTATOR = "Grey";

export const EMPTY_SCENE: Scene = {
  things: [],
  buttons: [],
  screen: [],
  notebook: [],
  menu: [],
  hotkeys: [],
};

/** A scene in parts that change by themselves: each thing, each button and each other key, as JSON. */
export type Parts = ReadonlyMap<string, string>;

export interface Changes {
  set: Record<string, unknown>;
  removed: string[];
}

const [THING, BUTTON] = ["thing ", "button "];

export function partsOf({ things, buttons, ...rest }: Scene): Parts {
  const parts = new Map<string, string>();
  const add = (name: string, value: unknown): void => {
    let key = name;
    // Pieces that are still spawning can share a GUID.
    while (parts.has(key)) key += "+";
    if (value !== undefined) parts.set(key, JSON.stringify(value));
  };
  for (const thing of things) add(THING + thing.guid, thing);
  for (const button of buttons) add(BUTTON + button.id, button);
  for (const [key, value] of Object.entries(rest)) add(key, value);
  return parts;
}

/** Gives undefined if nothing has changed. */
export function changesBetween(before: Parts, after: Parts): Changes | undefined {
  const set = [...after].filter(([key, text]) => before.get(key) !== text);
  const removed = [...before.keys()].filter((key) => !after.has(key));
  if (set.length + removed.length === 0) return undefined;
  return { set: Object.fromEntries(set.map(([key, text]) => [key, JSON.parse(text)])), removed };
}

/** Follows a scene from its changes. */
export class SceneCopy {
  private readonly parts = new Map<string, unknown>();

  apply({ set, removed }: Changes): Scene {
    for (const key of removed) this.parts.delete(key);
    for (const [key, value] of Object.entries(set)) this.parts.set(key, value);
    const entries = [...this.parts];
    const listed = (prefix: string): unknown[] =>
      entries.filter(([key]) => key.startsWith(prefix)).map(([, value]) => value);
    return {
      ...EMPTY_SCENE,
      ...Object.fromEntries(entries.filter(([key]) => !key.includes(" "))),
      things: listed(THING) as ThingPicture[],
      buttons: listed(BUTTON) as ButtonPicture[],
    };
  }
}

/** The buttons that one of the guide's lists names. */
export function guidedButtons(
  { buttons, guide }: Scene,
  list: Exclude<keyof Guide, "awaited">,
): ButtonPicture[] {
  const handlers = new Set(guide?.[list]);
  return buttons.filter(({ id }) => handlers.has(id.split("/")[1] ?? ""));
}

/** Every element of the screen, with those inside others. */
export function screenElements(screen: Scene["screen"]): Scene["screen"] {
  return screen.flatMap((element) => [element, ...screenElements(element.children)]);
}

/** The ids of all that can be clicked in a scene. */
export function controlIds({ buttons, screen, dialog }: Scene): string[] {
  return [
    ...buttons.filter(({ clickable, faceUp }) => clickable && faceUp).map(({ id }) => id),
    ...screenElements(screen).flatMap(({ control }) => control ?? []),
    ...(dialog?.answers ?? []).map(({ id }) => id),
  ];
}
