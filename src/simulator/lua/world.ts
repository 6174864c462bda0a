// Everything that one loaded table holds. A Lua VM runs one table, and a load starts a new VM.
import type { NotebookTab, ObjectData, Rgba, Xyz } from "../../tts/save";
import type {
  ButtonPicture,
  ChatLine,
  ControlSight,
  MeshBounds,
  PieceSight,
  ThingPicture,
  View,
} from "../protocol";

/** Any function of the save's script. */
export type Callback = (...values: unknown[]) => unknown;

export interface Script {
  globals: Record<string, unknown>;
  owner?: Thing;
}

export interface Button {
  /** The parameters as the script passed them, kept for `getButtons` and `editButton`. */
  parameters: Record<string, unknown>;
  clickFunction: string;
  owner: Thing | undefined;
  label: string;
  tooltip: string;
  position: Xyz;
  rotation: Xyz;
  scale: Xyz;
  width: number;
  height: number;
  fontSize: number;
  color: Rgba;
  fontColor: Rgba;
  /** The frame in which it was created. An edit keeps it. */
  madeAt: number;
  shown?: ShownButton;
}

export interface ShownButton {
  host: Thing;
  button: Button;
  /**
   * The cache key: the transform of the button's object, and how many earlier buttons call the same function.
   */
  placing: string;
  twins: number;
  picture: ButtonPicture;
  control: ControlSight;
}

export interface Thing {
  data: ObjectData & { GUID: string };
  buttons: Button[];
  interactable: boolean;
  spawning: boolean;
  loadingUntil: number;
  hiddenFrom: string[];
  invisibleTo: string[];
  /** The object that scripts use to refer to this thing. */
  handle?: object;
  script?: Script;
  destroyedAt?: number;
  highlight?: Rgba;
  heldBy?: string;
  /** The target of a smooth move. A later move cancels the smooth one by replacing or clearing this. */
  movingTo?: Xyz;
  turningTo?: Xyz;
  /** The frame in which it comes to rest. */
  restsAt: number;
  shown?: ShownThing;
}

export interface ShownThing {
  /** The cache key: a copy of the object, and whether its face was visible. */
  from: Thing;
  known: boolean;
  piece: PieceSight;
  picture: ThingPicture;
}

export interface Dialog {
  text: string;
  answers: { label: string; choose: () => void }[];
  serial: number;
}

export interface Person {
  name: string;
  steamId: string;
  color: string;
  promoted: boolean;
  /** The frame of the last colour change by script. */
  recoloredAt?: number;
  dialog?: Dialog;
  camera?: View;
  chimes: number;
  /** The piece under their pointer. */
  hovering?: Thing;
  /** The colour that scripts see for this person, which can lag behind. It is unset until they are listed. */
  listedAs?: string;
  /** This person cannot see buttons that were created before this frame. */
  seesButtonsFrom: number;
}

export interface Shortcut {
  label: string;
  callback: Callback;
}

export const FRAMES_PER_SECOND = 60;

export const world = {
  frame: 0,
  revision: 0,
  /** How many calls of a script are running, one inside the other. */
  scriptDepth: 0,
  /** The last frame in which a script changed something, or set it moving. */
  changedAt: 0,
  things: [] as Thing[],
  /** Searching every thing would take most of a large table's time, so these two index them. */
  byGuid: {} as Partial<Record<string, Thing>>,
  bags: [] as Thing[],
  /** The Global script comes first. */
  scripts: [] as Script[],
  globalState: "",
  people: [] as Person[],
  /** The player list as scripts see it. It can lag behind arrivals and departures. */
  listed: [] as Person[],
  hostId: undefined as string | undefined,
  hotkeys: [] as Shortcut[],
  menu: [] as Shortcut[],
  notebook: [] as NotebookTab[],
  aspects: {} as Partial<Record<string, number>>,
  meshes: {} as Partial<Record<string, MeshBounds>>,
  unreachable: [] as string[],
  messages: [] as ChatLine[],
  errors: [] as string[],
};

/** Records that something visible may have changed. */
export function touch(): void {
  world.revision += 1;
  if (world.scriptDepth > 0) world.changedAt = world.frame;
}

export function liveThings(): Thing[] {
  return world.things.filter((thing) => thing.destroyedAt === undefined);
}

export function thingWithGuid(guid: unknown): Thing | undefined {
  const thing = typeof guid === "string" ? world.byGuid[guid] : undefined;
  // A thing stays listed under the temporary GUID that it had while it spawned.
  return thing?.data.GUID === guid && thing?.destroyedAt === undefined ? thing : undefined;
}

export function personAt(color: string): Person | undefined {
  return world.people.find((person) => person.color === color);
}

export function isHost(person: Person | undefined): boolean {
  return person !== undefined && person.steamId === world.hostId;
}

export function handZones(): Thing[] {
  return liveThings().filter((thing) => thing.data.Name === "HandTrigger");
}
