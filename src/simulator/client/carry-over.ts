// Moves a saved game to a newer table. Only our own content is replaced, so the players' changes survive.
import type { CameraState, NotebookTab, ObjectData, Save } from "../../tts/save";
import { carriedPages } from "./carried-pages";

/** The fields that hold what players have drawn on, attached to or written into a piece. */
// prettier-ignore
const ADDITIONS = [
  "AttachedDecals", "AttachedSnapPoints", "AttachedVectorLines", "ChildObjects", "CustomUIAssets", "LuaScript",
  "LuaScriptState", "Memo", "States", "Tags", "XmlUI",
];
/** Our script begins with the build info. `watch` puts a flag in front of it. */
const BUILD_LINE = /(?:TABLEWRIGHT_WATCHED = true )?TABLEWRIGHT_BUILD = .*/;
/** Matches the bundle that follows the build info, and captures the local that its last statement returns. */
const BUNDLE =
  /local \w+=\{\}\s+local \w+=\{\}\s+local \w+=require\b[^]*local (\w+)=\w+\("games\.[\w-]+\.entry",\.\.\.\)/;
/** Our panels are recognised by their own id and the id of their first child. */
const OUR_XML =
  /<!-- Under TTS's own top bar[^]*?-->|<Panel id="(statusBar|backdrop|desk\d+)"[^>]*>\s*<\w+ id="(?:status|\1_0)"[^]*?<\/Panel>|<Button id="working" active="false"[^>]*><\/Button>/g;

function keyOf({ GMNotes }: ObjectData): string | undefined {
  return /^tablewright (\S+) \S/.exec(GMNotes ?? "")?.[1];
}

function additionsTo(object: ObjectData): [string, unknown][] {
  const isFilled = (value: unknown): boolean =>
    typeof value === "string" ? value !== "" : Object.keys(value ?? {}).length > 0;
  return Object.entries(object).filter(([key, value]) => ADDITIONS.includes(key) && isFilled(value));
}

/**
 * The new table redraws its pieces from the state. What players added to an old piece moves to its
 * replacement, and the old piece is kept if it has none.
 */
function carriedObjects(old: readonly ObjectData[], fresh: readonly ObjectData[]): ObjectData[] {
  const ours = fresh.map((object) => ({ ...object }));
  const unclaimed = new Map(ours.map((object) => [keyOf(object), object]));
  const theirs = old.filter((object) => {
    const [key, additions] = [keyOf(object), additionsTo(object)];
    if (key === undefined || additions.length === 0) return key === undefined;
    const successor = unclaimed.get(key);
    unclaimed.delete(key);
    Object.assign(successor ?? {}, Object.fromEntries(additions));
    return successor === undefined;
  });
  return [...ours, ...theirs];
}

/** Lua that players added goes first, since no statement may follow our script's final `return`. */
function carriedScript(old: string, fresh: string): string {
  const [, exported] = BUNDLE.exec(old) ?? [];
  if (exported === undefined) return fresh;
  const ourReturn = new RegExp(`^return ${exported}\\b(?![^]*^return ${exported}\\b)`, "m");
  const theirs = old.replace(BUNDLE, "").replace(BUILD_LINE, "").replace(ourReturn, "").trim();
  return theirs === "" ? fresh : `${theirs}\n${fresh}`;
}

function carriedXml(old: string, fresh: string): string {
  const theirs = old.replace(OUR_XML, "").trim();
  return theirs === "" ? fresh : `${fresh}${theirs}\n`;
}

/** Our camera view goes in the first slot, unless a player has saved their own view there. */
function carriedCameras(old: Save["CameraStates"], fresh: Save["CameraStates"]): Save["CameraStates"] {
  // TTS stores these numbers less exactly than we do.
  const roughly = (view: CameraState | null | undefined): string =>
    [view?.Rotation.x, view?.Rotation.y, view?.Position.x, view?.Position.z, view?.Distance]
      .map((number) => Math.round(10 * (number ?? -1) + 0.123))
      .join();
  const [first, ...others] = old ?? [];
  if (first !== undefined && first !== null && roughly(first) !== roughly(fresh?.[0])) return old;
  return [fresh?.[0] ?? null, ...(others.length > 0 ? others : (fresh ?? []).slice(1))];
}

/**
 * `oldPages` are the pages that the old table was built with. They are used if its script has no page hashes.
 */
export function carriedOver(
  old: Save,
  fresh: Save,
  oldPages: readonly Pick<NotebookTab, "title" | "body">[],
): Save {
  // A table's GameMode is its title, and players can change only the save's name.
  const isRenamed = old.SaveName !== undefined && old.SaveName !== old.GameMode;
  return {
    ...fresh,
    ...old,
    SaveName: isRenamed ? old.SaveName : fresh.SaveName,
    GameMode: fresh.GameMode,
    LuaScript: carriedScript(old.LuaScript ?? "", fresh.LuaScript ?? ""),
    XmlUI: carriedXml(old.XmlUI ?? "", fresh.XmlUI ?? ""),
    TabStates: carriedPages(old, fresh, oldPages),
    CameraStates: carriedCameras(old.CameraStates, fresh.CameraStates),
    ObjectStates: carriedObjects(old.ObjectStates, fresh.ObjectStates),
  };
}
