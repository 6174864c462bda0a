// Puts a saved game on a newer table. Only what is ours is replaced, and all else stays as the players left it.
import type { CameraState, NotebookTab, ObjectData, Save } from "../../tts/save";
import { carriedPages } from "./carried-pages";

/** What players can draw on, attach to or write into a piece. */
// prettier-ignore
const ADDITIONS = [
  "AttachedDecals", "AttachedSnapPoints", "AttachedVectorLines", "ChildObjects", "CustomUIAssets", "LuaScript",
  "LuaScriptState", "Memo", "States", "Tags", "XmlUI",
];
/** Our script begins with the build's line. `watch` puts a word in front. */
const BUILD_LINE = /(?:TABLEWRIGHT_WATCHED = true )?TABLEWRIGHT_BUILD = .*/;
/** Then comes the bundle, whose last statement returns the local that this captures. */
const BUNDLE =
  /local \w+=\{\}\s+local \w+=\{\}\s+local \w+=require\b[^]*local (\w+)=\w+\("games\.[\w-]+\.entry",\.\.\.\)/;
/** A panel of ours is known by its id and by that of its first child. */
const OUR_XML =
  /<!-- Under TTS's own top bar[^]*?-->|<Panel id="(statusBar|backdrop|desk\d+)"[^>]*>\s*<\w+ id="(?:status|\1_0)"[^]*?<\/Panel>/g;

function keyOf({ GMNotes }: ObjectData): string | undefined {
  return /^tablewright (\S+) \S/.exec(GMNotes ?? "")?.[1];
}

function additionsTo(object: ObjectData): [string, unknown][] {
  const isFilled = (value: unknown): boolean =>
    typeof value === "string" ? value !== "" : Object.keys(value ?? {}).length > 0;
  return Object.entries(object).filter(([key, value]) => ADDITIONS.includes(key) && isFilled(value));
}

/** The new table draws the game's pieces from its state, so an old one stays only for what was added to it. */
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

/** Their Lua goes first, since nothing may follow the end of ours. */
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

/** Our view is in the first slot, unless someone has saved their own over it. */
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

/** `oldPages` are the pages that the old table was built with, for a script that does not list them. */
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
