// The TTS calls in use. A test holds these names to api.json. Every call takes a dot, never a colon.

type TtsVector = import("./save").Xyz;
type TtsColor = import("./save").Rgba;
type TtsPlayerColor = import("./colors").PlayerColor;

interface TtsButton {
  click_function: string;
  label: string;
  tooltip?: string;
  position: TtsVector;
  width: number;
  height: number;
  font_size: number;
  color?: TtsColor;
  font_color: TtsColor;
  hover_color?: TtsColor;
}

/** @noSelf */
interface TtsObject {
  interactable: boolean;
  readonly type: string;
  readonly resting: boolean;
  readonly spawning: boolean;
  readonly loading_custom: boolean;
  readonly held_by_color: TtsPlayerColor | undefined;

  isDestroyed(): boolean;
  destruct(): boolean;
  getData(): import("./save").ObjectData;
  getGMNotes(): string;
  getLock(): boolean;
  getObjects(): { index: number; gm_notes: string }[];
  takeObject(parameters: { index: number }): TtsObject;
  getPosition(): TtsVector;
  getRotation(): TtsVector;
  getScale(): TtsVector;
  isSmoothMoving(): boolean;
  getBoundsNormalized(): { size: TtsVector; center: TtsVector };
  getRotationValue(): string | number;
  positionToWorld(local: TtsVector): TtsVector;
  setPosition(position: TtsVector): boolean;
  setPositionSmooth(position: TtsVector, collide: boolean, fast: boolean): boolean;
  setRotation(rotation: TtsVector): boolean;
  setRotationSmooth(rotation: TtsVector, collide: boolean, fast: boolean): boolean;
  setScale(scale: TtsVector): boolean;
  setVelocity(velocity: TtsVector): boolean;
  setAngularVelocity(velocity: TtsVector): boolean;
  setLock(lock: boolean): boolean;
  setName(name: string): boolean;
  setDescription(description: string): boolean;
  setHiddenFrom(colors: TtsPlayerColor[]): boolean;
  setInvisibleTo(colors: TtsPlayerColor[]): boolean;
  highlightOn(color: TtsColor): boolean;
  highlightOff(): boolean;
  createButton(parameters: TtsButton): boolean;
  editButton(parameters: TtsButton & { index: number }): boolean;
  getButtons(): { label: string }[] | undefined;
  removeButton(index: number): boolean;
  clearButtons(): boolean;
}

/** @noSelf */
interface TtsPlayer {
  readonly color: TtsPlayerColor;
  readonly seated: boolean;
  readonly admin: boolean;
  readonly host: boolean;
  readonly steam_id: string | undefined;
  readonly steam_name: string | undefined;

  broadcast(message: string, tint: TtsColor): boolean;
  lookAt(view: { position: TtsVector; pitch: number; yaw: number; distance: number }): boolean;
  getHandObjects(): TtsObject[];
  getHandTransform(): { position: TtsVector; rotation: TtsVector; scale: TtsVector } | undefined;
  setHandTransform(transform: { position: TtsVector; rotation: TtsVector; scale: TtsVector }): boolean;
  showConfirmDialog(question: string, confirmed: () => void): boolean;
  showOptionsDialog(
    question: string,
    options: string[],
    preset: number,
    chosen: (label: string, number: number) => void,
  ): boolean;
}

/** @noSelf */
interface TtsPlayerManager extends Record<Exclude<TtsPlayerColor, "Grey">, TtsPlayer> {
  readonly Action: Readonly<Record<"Copy" | "Cut" | "Group", number>>;
  getPlayers(): TtsPlayer[];
  getSpectators(): TtsPlayer[];
}

/** @noSelf */
interface TtsUI {
  readonly loading: boolean;

  setAttributes(id: string, attributes: Record<string, string | number | boolean>): boolean;
  getValue(id: string): string;
  setValue(id: string, value: string): boolean;
}

/** @noSelf */
interface TtsNotes {
  getNotebookTabs(): { index: number; title: string }[];
  addNotebookTab(tab: { title: string; body: string; color: TtsPlayerColor }): number;
  removeNotebookTab(index: number): boolean;
}

/** @noSelf */
interface TtsWait {
  frames(callback: () => void, frames: number): number;
  time(callback: () => void, seconds: number): number;
  stop(id: number): boolean;
}

interface TtsTurns {
  enable: boolean;
  /** 1 goes round the table, and 2 follows `order`. */
  type: number;
  order: TtsPlayerColor[];
  turn_color: TtsPlayerColor | "" | undefined;
  skip_empty_hands: boolean;
}

interface TtsTime {
  readonly delta_time: number;
  readonly time: number;
}

/** @noSelf */
interface TtsSpawn {
  data: import("./save").ObjectData;
  callback_function: (object: TtsObject) => void;
}

/** The events that a table handles. TTS looks them up among the globals. @noSelf */
interface TtsEvents {
  onLoad: (state: string | undefined) => void;
  onSave: () => string;
  onObjectSpawn: (object: TtsObject) => void;
  onObjectDestroy: (object: TtsObject) => void;
  onObjectDrop: (color: TtsPlayerColor, object: TtsObject) => void;
  onPlayerAction: (player: TtsPlayer, action: number, targets: TtsObject[]) => boolean;
  onObjectEnterContainer: (container: TtsObject, object: TtsObject) => void;
  tryObjectEnterContainer: (container: TtsObject, object: TtsObject) => boolean;
  tryObjectRotate: (object: TtsObject, spin: number, flip: number, color: TtsPlayerColor) => boolean;
  tryObjectRandomize: (object: TtsObject, color: TtsPlayerColor) => boolean;
  onObjectRotate: (object: TtsObject) => void;
  onObjectRandomize: (object: TtsObject) => void;
  onObjectFlick: (object: TtsObject, color: TtsPlayerColor) => void;
  onObjectNumberTyped: (object: TtsObject, color: TtsPlayerColor) => boolean;
  onObjectHover: (color: TtsPlayerColor, object: TtsObject | undefined) => void;
  onPlayerTurn: (player: TtsPlayer | undefined, previous: TtsPlayer | undefined) => void;
  onPlayerConnect: (player: TtsPlayer) => void;
  onPlayerDisconnect: (player: TtsPlayer) => void;
  onPlayerChangeColor: (color: TtsPlayerColor) => void;
}

declare const Player: TtsPlayerManager;
declare const UI: TtsUI;
declare const Notes: TtsNotes;
declare const Wait: TtsWait;
declare const Turns: TtsTurns;
declare const Time: TtsTime;

declare function getObjects(): TtsObject[];
declare function getObjectsWithTag(tag: string): TtsObject[];
declare function spawnObjectData(parameters: TtsSpawn): TtsObject;
declare function broadcastToAll(message: string, tint: TtsColor): boolean;
declare function printToAll(message: string, tint: TtsColor): boolean;
declare function addHotkey(label: string, pressed: (color: TtsPlayerColor) => void): boolean;
declare function clearHotkeys(): boolean;
declare function clearContextMenu(): boolean;
declare function addContextMenuItem(label: string, chosen: (color: TtsPlayerColor) => void): boolean;
