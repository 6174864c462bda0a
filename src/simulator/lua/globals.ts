// TTS's global functions and small classes, and the environment that a script runs in.
import type { ObjectData } from "../../tts/save";
import {
  type Fields,
  needColor,
  needFunction,
  needNumber,
  needPlayerColor,
  needString,
  needTable,
  needText,
} from "./arguments";
import { clockGlobals, scheduleForScript } from "./clock";
import { jsonGlobals } from "./json";
import { createThread, libraries } from "./libraries";
import { handleOf, needThing, scriptMethods, spawnFor } from "./object-api";
import { needObjectData } from "./object-data";
import { playerGlobals, say, sayToColor } from "./players";
import { screenGlobals } from "./screen";
import { functionOf, run } from "./scripts";
import { apiClass, apiFunctions, classOf, expose } from "./strict";
import { destroy, thingsWithTag } from "./things";
import { turnGlobals } from "./turns";
import { color, valueGlobals } from "./values";
import {
  type Callback,
  isHost,
  liveThings,
  type Script,
  type Shortcut,
  type Thing,
  thingWithGuid,
  touch,
  world,
} from "./world";

const handles = (things: readonly Thing[]): object[] => things.map((thing) => handleOf(thing));

function addShortcut(list: Shortcut[], label: unknown, callback: unknown): boolean {
  list.push({ label: needText(label, "the label"), callback: needFunction(callback, "the callback") });
  touch();
  return true;
}

function tellHost(...values: unknown[]): void {
  const host = world.people.find((person) => isHost(person));
  if (host !== undefined) say(host.color, values.map((value) => tostring(value)).join(" "), undefined, false);
}

function startCoroutine(owner: unknown, name: unknown): boolean {
  const script = classOf(owner) === "Global" ? world.scripts[0] : needThing(owner, "the owner").script;
  const thread = createThread(functionOf(script, needString(name, "the name")));
  const resume = (): void => {
    const [ok, problem] = coroutine.resume(thread);
    if (!ok) throw `in a coroutine: ${tostring(problem)}`;
  };
  const step = (): number | undefined =>
    run(tostring(name), resume).ok && coroutine.status(thread) !== "dead" ? 1 : undefined;
  if (step() !== undefined) scheduleForScript(1, step);
  return true;
}

const PLACING = ["position", "rotation", "scale", "callback_function"];

const functions = apiFunctions({
  getObjects: () => handles(liveThings()),
  getAllObjects: () => handles(liveThings().filter(({ data }) => data.Name !== "HandTrigger")),
  getObjectsWithTag: (tag) => handles(thingsWithTag(needString(tag, "the tag"))),
  getObjectFromGUID: (guid) => {
    const thing = thingWithGuid(needString(guid, "the GUID"));
    return thing === undefined ? undefined : handleOf(thing);
  },
  destroyObject: (object) => {
    destroy(needThing(object, "what is destroyed"));
    return true;
  },
  spawnObjectData: (given) => {
    const parameters = needTable(given, "spawnObjectData", ["data", ...PLACING]);
    return spawnFor(needObjectData(parameters.data), parameters);
  },
  spawnObjectJSON: (given) => {
    const parameters = needTable(given, "spawnObjectJSON", ["json", ...PLACING]);
    const decode = (jsonGlobals.JSON as Fields).decode as Callback;
    return spawnFor(needObjectData(decode(parameters.json)), parameters);
  },
  spawnObject: (given) => {
    const parameters = needTable(given, "spawnObject", ["type", "sound", "snap_to_grid", ...PLACING]);
    const Transform = {
      posX: 0,
      posY: 3,
      posZ: 0,
      rotX: 0,
      rotY: 0,
      rotZ: 0,
      scaleX: 1,
      scaleY: 1,
      scaleZ: 1,
    };
    const data: ObjectData = { Name: needString(parameters.type, "type"), Transform };
    return spawnFor(data, parameters);
  },
  getSeatedPlayers: () => world.listed.map((person) => person.listedAs).filter((name) => name !== "Grey"),
  stringColorToRGB: (name) => color(needColor(needPlayerColor(name, "the colour"), "the colour")),
  broadcastToAll: (text, tint) => say(undefined, text, tint, true),
  printToAll: (text, tint) => say(undefined, text, tint, false),
  broadcastToColor: (text, to, tint) => sayToColor(to, text, tint, true),
  printToColor: (text, to, tint) => sayToColor(to, text, tint, false),
  print: tellHost,
  // The log goes to the host's console, which no player reads in play.
  log: () => true,
  addHotkey: (label, callback) => addShortcut(world.hotkeys, label, callback),
  addContextMenuItem: (label, callback) => addShortcut(world.menu, label, callback),
  clearHotkeys: () => {
    world.hotkeys = [];
    return true;
  },
  clearContextMenu: () => {
    world.menu = [];
    return true;
  },
  startLuaCoroutine: startCoroutine,
});

const notesApi = apiClass<undefined>({
  name: "Notes",
  members: {},
  methods: {
    getNotebookTabs: () =>
      world.notebook.map(({ id, title, body, color }) => ({ index: id, title, body, color })),
    addNotebookTab: (_, given) => {
      const tab = needTable(given, "addNotebookTab", ["title", "body", "color"]);
      const id = (world.notebook[world.notebook.length - 1]?.id ?? -1) + 1;
      const owner = needPlayerColor(tab.color ?? "Grey", "color");
      world.notebook.push({
        id,
        title: needText(tab.title, "title"),
        body: needText(tab.body ?? "", "body"),
        color: owner,
      });
      touch();
      return id;
    },
    removeNotebookTab: (_, index) => {
      const place = world.notebook.findIndex(({ id }) => id === needNumber(index, "the index"));
      if (place < 0) throw `there is no notebook tab ${tostring(index)}`;
      world.notebook.splice(place, 1);
      touch();
      return true;
    },
    editNotebookTab: (_, given) => {
      const changes = needTable(given, "editNotebookTab", ["index", "title", "body", "color"]);
      const tab = world.notebook.find(({ id }) => id === needNumber(changes.index, "index"));
      if (tab === undefined) throw `there is no notebook tab ${tostring(changes.index)}`;
      tab.title = needText(changes.title ?? tab.title, "title");
      tab.body = needText(changes.body ?? tab.body, "body");
      tab.color = needPlayerColor(changes.color ?? tab.color, "color");
      touch();
      return true;
    },
  },
});

const globalApi = apiClass<undefined>({
  name: "Global",
  members: { UI: { get: () => screenGlobals.UI } },
  methods: scriptMethods<undefined>(() => world.scripts[0]),
});

const Global = expose(globalApi, undefined);
const classes = { Global, Notes: expose(notesApi, undefined) };

/** Runs the top level of a script in an environment of its own. */
export function startScript(source: string, owner?: Thing): Script {
  const globals: Record<string, unknown> = {
    ...libraries(),
    ...functions,
    ...classes,
    ...clockGlobals,
    ...jsonGlobals,
    ...playerGlobals,
    ...screenGlobals,
    ...turnGlobals,
    ...valueGlobals,
    self: owner === undefined ? Global : handleOf(owner),
  };
  globals._G = globals;
  const script: Script = { globals, owner };
  world.scripts.push(script);
  if (owner !== undefined) owner.script = script;

  const name = owner === undefined ? "Global" : owner.data.GUID;
  const [chunk, problem] = load(source, `=script ${name}`, "t", globals);
  if (chunk === undefined) world.errors.push(`${name}: ${tostring(problem)}`);
  else run(name, chunk as Callback);
  return script;
}
