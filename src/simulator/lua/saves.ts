// Loading and saving. Buttons, timers, highlights and UI changes are not part of a save.
import type { ObjectData } from "../../tts/save";
import type { LoadRequest } from "../protocol";
import { loadCamera, resetCamera } from "./cameras";
import { conditions } from "./conditions";
import { startScript } from "./globals";
import { layOutHands } from "./hand-layout";
import { meter } from "./meter";
import { handleOf } from "./object-api";
import { admit } from "./people";
import { luck, seededRandom } from "./random";
import { keepLoading, LOADING_FRAMES, loadScreen } from "./screen";
import { deliveries, fire, functionOf, run } from "./scripts";
import { hooks, place } from "./things";
import { turns } from "./turns";
import { liveThings, type Script, type Thing, world } from "./world";

function raiseLoad(script: Script | undefined, state: string): void {
  const onLoad = functionOf(script, "onLoad") ?? functionOf(script, "onload");
  if (onLoad === undefined) return;
  for (let left = deliveries("onLoad"); left > 0; left--) run("onLoad", onLoad, state);
}

function startObjectScript(thing: Thing): void {
  const source = thing.data.LuaScript ?? "";
  if (source !== "") raiseLoad(startScript(source, thing), thing.data.LuaScriptState ?? "");
}

export function loadSave({
  save,
  seed,
  noise,
  xml,
  aspects,
  meshes,
  unreachable,
  people,
}: LoadRequest): void {
  hooks.handleOf = handleOf;
  hooks.startScript = startObjectScript;
  luck.seed = seed;
  luck.noise = noise;
  luck.next = seededRandom(seed + 1);
  world.aspects = aspects;
  world.meshes = meshes;
  world.unreachable = unreachable;
  loadCamera(save.CameraStates?.[0]);
  Object.assign(turns, save.Turns ?? {});
  world.globalState = save.LuaScriptState ?? "";
  for (const [, tab] of pairs(save.TabStates ?? {})) world.notebook.push(tab);
  world.notebook.sort((a, b) => a.id - b.id);

  const things = save.ObjectStates.map((data) => place(data));
  for (const { Color, Transform } of save.Hands?.HandTransforms ?? [])
    place({ Name: "HandTrigger", FogColor: Color, Locked: true, Transform });
  layOutHands();
  for (const guest of people) resetCamera(admit(guest));
  // TTS parses the XML itself, so this work is not counted against the script.
  run(
    "XmlUI",
    meter.asHost(() => loadScreen(save.XmlUI ?? "", xml)),
  );
  keepLoading(LOADING_FRAMES + conditions.extraScreenFrames);
  const global = startScript(save.LuaScript ?? "");
  for (const thing of things) startObjectScript(thing);
  raiseLoad(global, world.globalState);
  if (conditions.announcesLoadedObjects) for (const thing of things) fire("onObjectSpawn", handleOf(thing));
}

/** Without an `onSave`, the old state is kept. If `onSave` fails or returns no string, the state is lost. */
function savedState(script: Script | undefined, old: string): string {
  const onSave = functionOf(script, "onSave");
  if (onSave === undefined) return old;
  const { result } = run("onSave", onSave);
  if (typeof result === "string") return result;
  if (result !== undefined) world.errors.push(`onSave: it must return a string, not ${type(result)}`);
  return "";
}

export function saveGlobalState(): string {
  world.globalState = savedState(world.scripts[0], world.globalState);
  return world.globalState;
}

export function saveObjects(): ObjectData[] {
  return liveThings().map(({ data, script }) => {
    if (script !== undefined) data.LuaScriptState = savedState(script, data.LuaScriptState ?? "");
    return data;
  });
}
