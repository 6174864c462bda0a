// One browser's socket: the limits on what it sends, and what it has been shown.
import type { WebSocket } from "ws";
import { type Action, type FromHost, LIMITS, type ToHost, toHost } from "../../simulator/client/hosting";
import {
  changesBetween,
  controlIds,
  EMPTY_SCENE,
  type Parts,
  type Scene,
} from "../../simulator/client/scene";
import { formOf, isInHand } from "../page/scene/forms";
import { Allowance } from "./allowance";

/** WebSocket's close code for a message that breaks the server's rules. */
const POLICY_VIOLATION = 1008;
/** A click can cross the redraw that removes its button, and the table then says that it came too late. */
const LATE_CLICK_MS = 10_000;

export interface ConnectionEvents {
  heard: (connection: Connection, message: ToHost) => void;
  closed: (connection: Connection) => void;
}

function messageIn(text: string): ToHost | undefined {
  try {
    return toHost.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export class Connection {
  private readonly messages = new Allowance(LIMITS.messages);
  private hasSaidHello = false;
  private hasAnswered = true;
  /** The colour whose scene it was last sent. */
  viewer = "";
  private scene = EMPTY_SCENE;
  private parts: Parts = new Map();
  /** When each control left this browser's scene. */
  private readonly removedAt = new Map<string, number>();

  constructor(
    private readonly socket: WebSocket,
    readonly isHost: boolean,
    private readonly events: ConnectionEvents,
  ) {
    const hello = setTimeout(() => this.hasSaidHello || this.refuse("it said no hello"), LIMITS.helloMs);
    const keepAlive = setInterval(() => this.keepAlive(), LIMITS.keepAliveMs);
    socket.on("message", (data: Buffer, isBinary) => this.receive(isBinary ? "" : data.toString()));
    socket.on("pong", () => (this.hasAnswered = true));
    // `ws` closes the socket by itself after an error, such as a message that is too large.
    socket.on("error", () => undefined);
    socket.on("close", () => {
      clearTimeout(hello);
      clearInterval(keepAlive);
      events.closed(this);
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A browser that has stopped reading is dropped. It gets the whole table when it comes back. */
  send(message: FromHost): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) this.socket.terminate();
    else if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  refuse(reason: string): void {
    this.socket.close(POLICY_VIOLATION, reason);
  }

  /** Sends what differs from the last scene, if anything does. */
  show(viewer: string, scene: Scene, parts: Parts, clicked?: string): void {
    const changes = changesBetween(this.parts, parts);
    if (changes === undefined && viewer === this.viewer) return;
    const now = performance.now();
    for (const [id, time] of this.removedAt) if (now - time > LATE_CLICK_MS) this.removedAt.delete(id);
    for (const id of controlIds(this.scene)) this.removedAt.set(id, now);
    [this.viewer, this.scene, this.parts] = [viewer, scene, parts];
    this.send({ kind: "changes", viewer, changes: changes ?? { set: {}, removed: [] }, clicked });
  }

  /**
   * A browser may use only what it has been shown. The simulator would take any id for a lagging click, and
   * call the script's function of that name.
   */
  mayDo(action: Action): boolean {
    const { scene } = this;
    if (action.do === "click") return this.removedAt.has(action.id) || controlIds(scene).includes(action.id);
    if ("label" in action) return (action.do === "menu" ? scene.menu : scene.hotkeys).includes(action.label);
    const thing = scene.things.find(({ guid }) => guid === action.guid);
    if (thing?.movable !== true) return false;
    const othersHands = scene.things.filter((zone) => formOf(zone) === "hand" && zone.hand !== this.viewer);
    return !othersHands.some((zone) => isInHand(thing, zone));
  }

  private receive(text: string): void {
    if (!this.isOpen) return;
    const message = messageIn(text);
    if (!this.messages.take()) this.refuse("it sent too many messages");
    else if (message === undefined) this.refuse("it sent a malformed message");
    else if ((message.kind === "hello") === this.hasSaidHello) this.refuse("hello must come first, and once");
    else {
      this.hasSaidHello = true;
      this.events.heard(this, message);
    }
  }

  /** A page cannot see pings, so it also gets a message. */
  private keepAlive(): void {
    if (!this.hasAnswered) {
      this.socket.terminate();
      return;
    }
    this.hasAnswered = false;
    this.socket.ping();
    this.send({ kind: "alive" });
  }
}
