// Everything but legal play that can happen on a game night.
import type { ControlSight, Guest, Request, Triple } from "../../simulator/protocol";
import { identify } from "../../table/objects";
import type { Save } from "../../tts/save";
import type { Party } from "./party";

/** A seeded source of choices. */
export interface Luck {
  below: (count: number) => number;
  pick: <T>(items: readonly T[]) => T | undefined;
}

export interface Night {
  party: Party;
  luck: Luck;
  /** Buttons that have made a move since the last load. */
  used: { color: string; id: string }[];
  /** An earlier save to rewind to. */
  earlier?: Save;
}

type Mischief = (night: Night, person: Guest) => Promise<unknown>;

export async function movesMade(party: Party): Promise<number> {
  return (await party.sitting()).match?.movesMade ?? 0;
}

function anywhere({ party, luck }: Night): Triple {
  const { width, depth } = party.kit.table.size;
  return [luck.below(width) - width / 2, 2, luck.below(depth) - depth / 2];
}

async function loosePieces({ party }: Night, color: string): Promise<string[]> {
  const { pieces = [] } = await party.send({ do: "look", color });
  return pieces.filter(({ locked }) => !locked).map(({ guid }) => guid);
}

const handling = (
  request: (night: Night, color: string, guid: string, other: string) => Request,
): Mischief => {
  return async (night, { color }) => {
    const pieces = await loosePieces(night, color);
    await night.party.attempt(
      request(night, color, night.luck.pick(pieces) ?? "", night.luck.pick(pieces) ?? ""),
    );
  };
};

async function clickAny(
  party: Party,
  luck: Luck,
  color: string,
  wanted: (control: ControlSight) => boolean,
): Promise<void> {
  const { controls = [] } = await party.send({ do: "controls", color });
  const control = luck.pick(controls.filter(wanted));
  if (control !== undefined) await party.attempt({ do: "click", color, id: control.id });
}

export function freeColors({ kit, people }: Party): string[] {
  return kit.table.places
    .map(({ color }) => color)
    .filter((color) => !people.some((person) => person.color === color));
}

async function reload(night: Night, save: Save): Promise<void> {
  night.used = [];
  await night.party.load(save);
}

export const MISCHIEF: Record<string, Mischief> = {
  "a stale click": async ({ party, luck, used }) => {
    const click = luck.pick(used.slice(-8));
    const before = await party.state();
    if (click !== undefined) await party.attempt({ do: "click", ...click, late: true });
    if ((await party.state()) !== before)
      throw new Error(`the stale click ${click?.id ?? ""} changed the game`);
  },
  "a click on anything": ({ party, luck }, { color }) => {
    // Any answer to Restart but Cancel would end the game.
    const { reallyRestart } = party.kit.table.words.table.lobby;
    const rematch = party.kit.table.words.table.buttons.rematch.label;
    return clickAny(
      party,
      luck,
      color,
      ({ label, tooltip }) => label !== rematch && (tooltip !== reallyRestart || label !== "OK"),
    );
  },
  "an answer to a dialog": ({ party, luck }, { color }) =>
    clickAny(
      party,
      luck,
      color,
      ({ id, tooltip }) =>
        id.startsWith("dialog/") && tooltip !== party.kit.table.words.table.lobby.reallyRestart,
    ),
  "an undo": ({ party, luck }, { color }) =>
    clickAny(party, luck, color, ({ label }) => label === party.kit.table.words.table.buttons.undo.label),
  "a hotkey": async ({ party, luck }, { color }) =>
    party.attempt({ do: "hotkey", color, label: luck.pick(party.kit.table.hotkeys)?.label ?? "" }),
  "a change of colour": ({ party, luck }, person) =>
    party.attempt({
      ...person,
      do: "sit",
      color: luck.pick([...freeColors(party), "Grey", "Black"]) ?? "Grey",
    }),
  // TTS ends the game when the host leaves.
  "a disconnect": async ({ party }, person) =>
    person === party.people[0] || party.attempt({ do: "leave", color: person.color, name: person.name }),
  "a stranger": ({ party, luck }) =>
    party.attempt({ do: "sit", name: "[b]Str<a>nger 本", color: luck.pick(freeColors(party)) ?? "Grey" }),
  "a deletion": async ({ party, luck }, { color }) => {
    const { ObjectStates } = await party.save();
    // With both keepers of an image gone, a reload in the next moment would lose it for good.
    const spared = ({ GMNotes = "" }): boolean => /^keeper\..*\.2$/.test(identify(GMNotes)?.key ?? "");
    await party.attempt({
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
  "a reload or a rewind": async (night) => {
    const save = await night.party.save();
    const { earlier } = night;
    night.earlier = save;
    await reload(night, earlier !== undefined && night.luck.below(5) === 0 ? earlier : save);
  },
};
