// A browser without a page, and a host in a process of its own. The benchmark and the tests use them.
import { type ChildProcess, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type ClientOptions, WebSocket } from "ws";
import { ROOT } from "../../files/project";
import { type FromHost, type Listed, SOCKET_PATH, type ToHost } from "../../simulator/client/hosting";
import type { LogLine } from "../../simulator/client/manifest";
import { EMPTY_SCENE, guidedButtons, SceneCopy, screenElements } from "../../simulator/client/scene";

const LONGEST_WAIT_MS = 20_000;
/** A table drops a second click in the same place that comes sooner. */
export const CLICK_GAP_MS = 350;

export interface RunningHost {
  links: { host: string; guest: string };
  process: ChildProcess;
  /** What it has written to standard error. */
  notes: () => string;
}

export async function startHost(words: readonly string[], cwd: string): Promise<RunningHost> {
  const child = spawn(
    process.execPath,
    [join(ROOT, "bin", "tablewright.js"), "host", "--no-open", "--port", "0", ...words],
    { cwd },
  );
  let notes = "";
  child.stderr.on("data", (chunk: Buffer) => (notes += chunk.toString()));
  const lines: string[] = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(line) === 2) break;
  const [host, guest] = lines;
  if (host !== undefined && guest !== undefined)
    return { links: { host, guest }, process: child, notes: () => notes };
  if (!child.stderr.closed) await once(child.stderr, "close");
  throw new Error(notes);
}

export function socketTo(link: string, options?: ClientOptions): WebSocket {
  return new WebSocket(link.replace(/^http/, "ws") + SOCKET_PATH, options);
}

export class Visitor extends EventEmitter {
  /** Every message that it was sent. */
  readonly received: string[] = [];
  readonly refusals: string[] = [];
  scene = EMPTY_SCENE;
  viewer = "";
  token = "";
  people: Listed[] = [];
  chat: LogLine[] = [];
  private readonly copy = new SceneCopy();

  constructor(readonly socket: WebSocket) {
    super();
    socket.on("message", (data: Buffer) => this.receive(data.toString()));
  }

  static async arrive(link: string, token?: string): Promise<Visitor> {
    const visitor = new Visitor(socketTo(link));
    await once(visitor.socket, "open");
    visitor.send({ kind: "hello", token });
    await visitor.until(() => visitor.viewer !== "");
    return visitor;
  }

  get isAwaited(): boolean {
    return this.scene.guide?.awaited.includes(this.viewer) === true;
  }

  send(message: ToHost): void {
    this.socket.send(JSON.stringify(message));
  }

  click(id: string): void {
    this.send({ kind: "act", action: { do: "click", id } });
  }

  async until(isDone: () => boolean): Promise<void> {
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    while (!isDone()) await once(this, "message", { signal });
  }

  async sit(color: string, name: string): Promise<void> {
    this.send({ kind: "sit", color, name });
    await this.until(() => this.viewer === color && this.people.some((person) => person.name === name));
  }

  /** Presses the choice of this colour whose label fits, once it is there. */
  async press(label: RegExp): Promise<void> {
    const find = (): string | undefined =>
      guidedButtons(this.scene, "choices").find((each) => label.test(each.label))?.id;
    await this.until(() => find() !== undefined);
    this.click(find() ?? "");
    await sleep(CLICK_GAP_MS);
  }

  /** The ids of all that this colour could click toward a move. */
  options(): string[] {
    const { dialog, screen } = this.scene;
    if (dialog !== undefined) return dialog.answers.slice(0, 1).map(({ id }) => id);
    return [
      ...screenElements(screen).flatMap(({ control }) => control ?? []),
      ...guidedButtons(this.scene, "choices").map(({ id }) => id),
    ];
  }

  private receive(text: string): void {
    const message = JSON.parse(text) as FromHost;
    this.received.push(text);
    if (message.kind === "welcome") this.token = message.token;
    if (message.kind === "people") this.people = message.people;
    if (message.kind === "refused") this.refusals.push(message.why);
    if (message.kind === "chat") this.chat = [...(message.isWhole ? [] : this.chat), ...message.lines];
    if (message.kind === "changes")
      [this.viewer, this.scene] = [message.viewer, this.copy.apply(message.changes)];
    this.emit("message", message);
  }
}

/** Seats people at these colours, the first by the host's link, and starts the game. */
export async function startGame({ links }: RunningHost, colors: readonly string[]): Promise<Visitor[]> {
  const players: Visitor[] = [];
  for (const color of colors) {
    const player = await Visitor.arrive(players.length === 0 ? links.host : links.guest);
    await player.sit(color, `Player ${players.push(player)}`);
    await player.press(/^Setup$/);
  }
  await players[0]?.press(/^(Start|1D)$/);
  for (const player of players) await player.until(() => (player.scene.guide?.awaited.length ?? 0) > 0);
  return players;
}
