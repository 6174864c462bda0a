// Everything but legal play that can happen on a game night.
import type { ControlSight, Guest, Request, Triple } from "../simulator/protocol";
import { identify } from "../table/ui/objects";
import type { Save } from "../tts/save";
import type { TableDriver } from "./table-driver";

/** A seeded source of random choices. */
export interface Luck {
  below: (count: number) => number;
  pick: <T>(items: readonly T[]) => T | undefined;
}

export interface Night {
  driver: TableDriver;
  luck: Luck;
  /** Buttons that have made a move since the last load. */
  used: { color: string; id: string }[];
  /** An earlier save to rewind to. */
  earlier?: Save;
  /** Whether Upload All has been run, after which no local address may remain. */
  isUploaded?: boolean;
}

export type Mischief = (night: Night, person: Guest) => Promise<unknown>;

export async function movesMade(driver: TableDriver): Promise<number> {
  return (await driver.tableState()).match?.movesMade ?? 0;
}

function anywhere({ driver, luck }: Night): Triple {
  const { width, depth } = driver.tooling.table.size;
  return [luck.below(width) - width / 2, 2, luck.below(depth) - depth / 2];
}

/** Some gestures also work on locked pieces, except scenery, which has no name. */
type Reach = "loose" | "any";

async function piecesFor({ driver }: Night, color: string, reach: Reach = "loose"): Promise<string[]> {
  const { pieces = [] } = await driver.send({ do: "look", color });
  return pieces
    .filter(({ locked, name }) => !locked || (reach === "any" && name !== ""))
    .map(({ guid }) => guid);
}

const handling = (
  request: (night: Night, color: string, guid: string, other: string) => Request,
  reach?: Reach,
): Mischief => {
  return async (night, { color }) => {
    const pieces = await piecesFor(night, color, reach);
    await night.driver.attempt(
      request(night, color, night.luck.pick(pieces) ?? "", night.luck.pick(pieces) ?? ""),
    );
  };
};

async function clickAny(
  driver: TableDriver,
  luck: Luck,
  color: string,
  wanted: (control: ControlSight) => boolean,
): Promise<void> {
  const { controls = [] } = await driver.send({ do: "controls", color });
  const control = luck.pick(controls.filter(wanted));
  if (control !== undefined) await driver.attempt({ do: "click", color, id: control.id });
}

export function freeColors({ tooling, people }: TableDriver): string[] {
  return tooling.table.places
    .map(({ color }) => color)
    .filter((color) => !people.some((person) => person.color === color));
}

async function reload(night: Night, save: Save): Promise<void> {
  night.used = [];
  await night.driver.load(save);
}

export const MISCHIEF: Record<string, Mischief> = {
  "a stale click": async ({ driver, luck, used }) => {
    const click = luck.pick(used.slice(-8));
    const before = await driver.state();
    if (click !== undefined) await driver.attempt({ do: "click", ...click, late: true });
    if ((await driver.state()) !== before)
      throw new Error(`the stale click ${click?.id ?? ""} changed the game`);
  },
  "a click on anything": ({ driver, luck }, { color }) => {
    // Any answer to Restart but Cancel would end the game.
    const { reallyRestart } = driver.tooling.table.words.table.lobby;
    const rematch = driver.tooling.table.words.table.buttons.rematch.label;
    return clickAny(
      driver,
      luck,
      color,
      ({ label, tooltip }) => label !== rematch && (tooltip !== reallyRestart || label !== "OK"),
    );
  },
  "an answer to a dialog": ({ driver, luck }, { color }) =>
    clickAny(
      driver,
      luck,
      color,
      ({ id, tooltip }) =>
        id.startsWith("dialog/") && tooltip !== driver.tooling.table.words.table.lobby.reallyRestart,
    ),
  "an undo": ({ driver, luck }, { color }) =>
    clickAny(
      driver,
      luck,
      color,
      ({ label }) => label === driver.tooling.table.words.table.buttons.undo.label,
    ),
  "a hotkey": async ({ driver, luck }, { color }) =>
    driver.attempt({ do: "hotkey", color, label: luck.pick(driver.tooling.table.hotkeys)?.label ?? "" }),
  "a deletion": async ({ driver, luck }, { color }) => {
    const { ObjectStates } = await driver.save();
    // If both keepers of an image were deleted, an immediate reload would lose the image permanently.
    const spared = ({ GMNotes = "" }): boolean => /^keeper\..*\.2$/.test(identify(GMNotes)?.key ?? "");
    await driver.attempt({
      do: "delete",
      color,
      guid: luck.pick(ObjectStates.filter((object) => !spared(object)))?.GUID ?? "",
    });
  },
  "a drop": handling((night, color, guid) => ({ do: "drop", color, guid, position: anywhere(night) })),
  "a copy": handling((night, color, guid) => ({ do: "copy", color, guid, position: anywhere(night) })),
  "a stack": handling((_night, color, guid, onto) => ({ do: "stack", color, guid, onto })),
  "a flip or a throw": handling(({ luck }, color, guid) => ({
    do: luck.pick(["flip", "rotate", "roll"] as const) ?? "flip",
    color,
    guid,
  })),
  "a shake and a throw": async (night, { color }) => {
    const guid = night.luck.pick(await piecesFor(night, color)) ?? "";
    for (const action of ["hold", "shake", "shake"] as const)
      await night.driver.attempt({ do: action, color, guid });
    await night.driver.attempt({ do: "drop", color, guid, position: anywhere(night) });
  },
  "a typed number": handling(
    ({ luck }, color, guid) => ({ do: "type", color, guid, number: 1 + luck.below(6) }),
    "any",
  ),
  "a flick": handling((night, color, guid) => ({ do: "flick", color, guid, position: anywhere(night) })),
  "a nudge": handling(
    (night, color, guid) => ({ do: "nudge", color, guid, position: anywhere(night) }),
    "any",
  ),
  "a change of size": handling((_night, color, guid) => ({ do: "scale", color, guid, factor: 1.25 }), "any"),
  "a lock": handling((_night, color, guid) => ({ do: "lock", color, guid }), "any"),
  "End Turn": ({ driver }, { color }) => driver.attempt({ do: "end-turn", color }),
  "a reload or a rewind": async (night) => {
    const save = await night.driver.save();
    const { earlier } = night;
    night.earlier = save;
    const isRewind = earlier !== undefined && night.luck.below(5) === 0;
    if (isRewind) night.isUploaded = false;
    await reload(night, isRewind ? earlier : save);
  },
};

/** In hotseat there is one person, so none of this can happen. */
export const COMINGS_AND_GOINGS: Record<string, Mischief> = {
  "a change of colour": ({ driver, luck }, person) =>
    driver.attempt({
      ...person,
      do: "sit",
      color: luck.pick([...freeColors(driver), "Grey", "Black"]) ?? "Grey",
    }),
  // TTS ends the game when the host leaves.
  "a disconnect": async ({ driver }, person) =>
    person === driver.people[0] || driver.attempt({ do: "leave", color: person.color, name: person.name }),
  "a stranger": ({ driver, luck }) =>
    driver.attempt({ do: "sit", name: "[b]Str<a>nger 本", color: luck.pick(freeColors(driver)) ?? "Grey" }),
  "a promotion": async ({ driver, luck }, { color }) => {
    if (color === "Grey") return;
    await driver.attempt({ do: luck.below(2) === 0 ? "promote" : "demote", color });
    // TTS has no event for it, so what it changes shows only with the next redraw.
    await driver.attempt({ do: "menu", color, label: driver.tooling.table.words.table.buttons.repair.label });
  },
};
