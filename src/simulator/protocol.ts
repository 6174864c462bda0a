// The simulator's requests and replies. docs/commands.md describes them for users of `drive`.
import type { NotebookTab, ObjectData, Rgba, Save, TurnsState } from "../tts/save";

export type Triple = [number, number, number];

/** An attribute's type as api.json names it, with the values of an enum. */
export interface XmlAttribute {
  type: string;
  values?: string[];
}

export interface XmlSchema {
  common: Record<string, XmlAttribute>;
  elements: Record<string, Record<string, XmlAttribute>>;
  richText: string[];
}

/** The box round a mesh, from its origin and on its object's own axes. */
export interface MeshBounds {
  min: Triple;
  max: Triple;
}

export interface LoadRequest {
  do: "load";
  save: Save;
  seed: number;
  /**
   * Numbers from 0 to 1 that are added to the first results of `math.random`, so that the seed cannot predict
   * them.
   */
  noise: number[];
  xml: XmlSchema;
  /** Width over height, for each address at which TTS would find a file. The simulator reads no image. */
  aspects: Record<string, number>;
  /** The bounds of the mesh, for each address at which TTS would find one. */
  meshes: Record<string, MeshBounds>;
  /**
   * Web addresses that fail to load. All others load, and a local address loads only if it is in `aspects`
   * or `meshes`.
   */
  unreachable: string[];
  /** These mishaps take effect before the save is loaded. */
  mishaps: Mishap[];
  /** People who stay seated while the save loads, as in a rewind. The first is the host. */
  people: Guest[];
}

export interface Guest {
  color: string;
  name: string;
  steamId?: string;
  /** Whether this guest has the host's permissions. */
  promoted?: boolean;
}

export type PersonRequest =
  | ({ do: "sit" } & Guest)
  /** The host grants or revokes this player's host permissions. TTS raises no event for it. */
  | { do: "promote" | "demote"; color: string }
  /** TTS's End Turn button, and the space bar. */
  | { do: "end-turn" | "reset-camera"; color: string }
  | { do: "leave"; color: string; name?: string }
  | { do: "look"; color: string; picture?: boolean }
  /** `late` is a lagging guest's click, which arrives although the button has gone. */
  | { do: "click"; color: string; id: string; late?: boolean }
  | { do: "drop" | "copy" | "flick" | "nudge"; color: string; guid: string; position: Triple }
  | { do: "hold"; color: string; guid: string; position?: Triple }
  | { do: "delete" | "flip" | "rotate" | "roll" | "shake" | "lock"; color: string; guid: string }
  | { do: "type"; color: string; guid: string; number: number }
  | { do: "scale"; color: string; guid: string; factor: number }
  /** Moves the pointer onto a piece, or with no `guid` off all pieces. */
  | { do: "hover"; color: string; guid?: string }
  /** Groups two cards, as the G key does. It is unconfirmed whether TTS asks scripts first, so we do not. */
  | { do: "stack"; color: string; guid: string; onto: string }
  | { do: "hotkey" | "menu"; color: string; label: string };

/** It is unconfirmed whether Upload All edits objects in place or respawns them, and in which order. */
export type UploadForm = "edit" | "respawn" | "spawn-first";

/** A mishap that stays active, even after a reload, until it is switched off or set to 0 frames. */
export type LastingMishap =
  /**
   * Delays the player list, each spawn, or the screen UI after a load or a connection, by this many frames.
   */
  | { do: "mishap"; kind: "late-players" | "slow-spawns" | "slow-screen"; frames: number }
  | {
      do: "mishap";
      kind:
        | "hotseat"
        | "repeated-events"
        | "spawn-events-on-load"
        | "buttons-missed-by-guests"
        | "fragile-hand-zones"
        | "endless-image-loading";
      on: boolean;
    };

/** Things that go wrong in TTS itself. */
export type Mishap =
  | LastingMishap
  | { do: "mishap"; kind: "wipe-controls" | "lose-callbacks" | "move-turn-marker" | "reset-cameras" }
  | { do: "mishap"; kind: "break-call" | "mend-call"; name: string }
  /**
   * After `skip` successful calls, one call raises an exception that `pcall` cannot catch. Without a `name`,
   * any call counts.
   */
  | { do: "mishap"; kind: "crash-call"; name?: string; skip?: number }
  /** Drops the next event of that name. Use `callback_function` for a spawn's callback. */
  | { do: "mishap"; kind: "lose-event"; name: string }
  | { do: "mishap"; kind: "upload-all"; form?: UploadForm; addresses: Record<string, string> };

export type Request =
  | LoadRequest
  | PersonRequest
  | Mishap
  | { do: "wait"; frames: number }
  /** Waits until nothing is in motion and no timer is due within `horizon` frames. */
  | { do: "settle"; horizon: number; limit: number }
  | { do: "controls"; color: string }
  /** A `look` with only the picture, the menu and the hotkeys. It leaves out what covers each button. */
  | { do: "picture"; color: string }
  /** Calls a global function of the script, if it has one, as `Global.call` does. */
  | { do: "call"; name: string; value: string }
  | { do: "save" }
  | { do: "state" | "changed" | "offered" };

export interface ChatLine {
  /** The recipient's colour. For a message to everyone, it is absent in Lua and null in JSON. */
  to: string | undefined;
  text: string;
  tint?: Rgba;
  /** Shown in the middle of the screen as well as in the chat. */
  broadcast: boolean;
}

export interface ControlSight {
  id: string;
  label: string;
  tooltip: string;
  /** Absent for a control on the screen. */
  position: Triple | undefined;
}

export interface PieceSight {
  guid: string;
  name: string;
  description: string;
  position: Triple;
  locked: boolean;
}

/** One cell of an image sheet. A whole image is treated as a 1 by 1 sheet. */
export interface ImageCell {
  url: string;
  columns: number;
  rows: number;
  index: number;
}

export interface ThingPicture extends PieceSight {
  kind: string;
  rotation: Triple;
  size: Triple;
  /** The height of its upper face. */
  top: number;
  tint: Rgba;
  movable: boolean;
  moving: boolean;
  round: boolean;
  /** Whether a hand zone can hold this object. */
  usesHands: boolean;
  image?: ImageCell;
  /**
   * The address of a model's mesh, unless it has failed to load. Its `position` is the mesh's origin, and
   * `size` is that of its bounds. The mesh is mirrored in x, and then turned by `rotation`.
   */
  mesh?: string;
  /** Where a smooth move will end, and the `rotation` at which a smooth turn will. */
  movingTo?: Triple;
  turningTo?: Triple;
  /** Where a smooth move began. `position` and `rotation` are already those of its end. */
  movingFrom?: Triple;
  highlight?: Rgba;
  /** A die's upper face. */
  value?: number;
  /** The colour of a hand zone. */
  hand?: string;
}

export interface ButtonPicture {
  id: string;
  label: string;
  tooltip: string;
  position: Triple;
  /** This works like a card's `rotY`: at 180 the text reads upright from the −z side. */
  yaw: number;
  faceUp: boolean;
  width: number;
  height: number;
  fontSize: number;
  color: Rgba;
  fontColor: Rgba;
  clickable: boolean;
  /** The GUID of a piece that lies over its middle. */
  coveredBy?: string;
}

export interface ScreenPicture {
  tag: string;
  attributes: Record<string, string>;
  text: string;
  children: ScreenPicture[];
  /** The id to pass in a `click` request. */
  control?: string;
}

export interface DialogPicture {
  text: string;
  answers: ControlSight[];
}

export interface View {
  position: Triple;
  pitch: number;
  yaw: number;
  distance: number;
}

export interface Picture {
  things: ThingPicture[];
  buttons: ButtonPicture[];
  screen: ScreenPicture[];
  dialog?: DialogPicture;
  notebook: NotebookTab[];
  people: (Guest & { host: boolean })[];
  camera?: View;
}

export interface Sight {
  seats: { color: string; position: Triple }[];
  controls: ControlSight[];
  texts: string[];
  pieces: PieceSight[];
  hotkeys: string[];
  menu: string[];
  /** The colour that has TTS's own turn, if its turns are on. */
  turn: string | undefined;
  /** How often the person at this colour has heard TTS's chime since the load. */
  chimes: number;
  /** Addresses on the table that TTS could not load. */
  missingImages: string[];
  picture?: Picture;
}

export interface Reply extends Partial<Sight> {
  ok: boolean;
  /** Why the request could not be carried out. */
  error?: string;
  messages: ChatLine[];
  errors: string[];
  frame: number;
  /** Grows whenever anything that can be seen may have changed. */
  revision: number;
  /** The last frame in which a script changed something that can be seen, or set it moving. */
  changedAt?: number;
  state?: string;
  /** What a `call` returned. */
  result?: unknown;
  objects?: ObjectData[];
  tabs?: NotebookTab[];
  turns?: TurnsState;
  /** Who is connected, the host first. */
  people?: Guest[];
  /** The API names that the simulator implements, by class. */
  offered?: Record<string, string[]>;
}
