// A simulated table that runs by the clock, for people to play at. The page's worker and `host` share it.
import { z } from "zod";
import { type Guide, GUIDE_FUNCTION } from "../../tts/guide";
import type { Save } from "../../tts/save";
import type { PersonRequest, Reply, Request } from "../protocol";
import type { LuaVm } from "./lua-vm";
import { EMPTY_SCENE, type Scene } from "./scene";
import { type LoadOptions, Simulator } from "./simulator";

const FRAME_MS = 1000 / 60;
/** After a pause, such as a hidden tab, the table does not race to catch up. */
const MAX_FRAMES_A_TICK = 12;
/** After an action the table runs ahead this far, so that it is not shown half redrawn. */
const FRAMES_AHEAD = 12;
/** It runs on while it is still redrawing, but not so far that travelling pieces have arrived unseen. */
const MOST_FRAMES_AHEAD = 24;
const QUIET_FRAMES = 4;
/** A smooth move is over within this many frames. */
const TRAVEL_FRAMES = 30;
const NOISE_WORDS = 64;

/** What the table has printed, and its script errors. */
type Heard = Pick<Reply, "messages" | "errors">;

/** A table derives its random key from the noise, since a seed alone could be guessed. */
export function freshLuck(): Pick<LoadOptions, "seed" | "noise"> {
  return {
    seed: Math.floor(Math.random() * 2 ** 30),
    noise: Array.from(crypto.getRandomValues(new Uint32Array(NOISE_WORDS)), (word) => word / 2 ** 32),
  };
}

export class LiveTable {
  /** Grows whenever anything that can be seen may have changed. */
  revision = 0;
  /** The wall-clock time up to which the table has been simulated. */
  private reached = 0;

  /** What the table says before anyone listens is kept for them. */
  private readonly unheard: Heard[] = [];
  private listener = (heard: Heard): void => void this.unheard.push(heard);

  private constructor(private readonly simulator: Simulator) {}

  static async load(vm: LuaVm, save: Save, options: LoadOptions): Promise<LiveTable> {
    const [simulator, reply] = await Simulator.load(vm, save, options);
    const table = new LiveTable(simulator);
    table.hear(reply);
    await table.runAhead(FRAMES_AHEAD);
    return table;
  }

  listen(listener: (heard: Heard) => void): void {
    this.listener = listener;
    for (const heard of this.unheard.splice(0)) listener(heard);
  }

  async send(request: Request): Promise<Reply> {
    return this.hear(await this.simulator.send(request));
  }

  /** Does what a person asks, and lets the table redraw. Returns why it was impossible, if it was. */
  async act(request: PersonRequest): Promise<string | undefined> {
    const { error } = await (request.do === "click" ? this.click(request) : this.send(request));
    await this.finishRedraw();
    return error;
  }

  /** Runs the frames that are due. Returns whether the table has said anything in them. */
  async tick(): Promise<boolean> {
    const frames = Math.floor((performance.now() - this.reached) / FRAME_MS);
    if (frames <= 0) return false;
    this.reached += frames * FRAME_MS;
    const { messages } = await this.send({ do: "wait", frames: Math.min(frames, MAX_FRAMES_A_TICK) });
    return messages.length > 0;
  }

  /** Whether the script has stopped redrawing. */
  async isQuiet(): Promise<boolean> {
    const { frame, changedAt = 0 } = await this.send({ do: "changed" });
    return frame - changedAt >= QUIET_FRAMES;
  }

  async scene(color: string): Promise<Scene> {
    const { picture, menu = [], hotkeys = [] } = await this.send({ do: "picture", color });
    const { result } = await this.send({ do: "call", name: GUIDE_FUNCTION, value: color });
    const { things, buttons, screen, dialog, notebook } = picture ?? EMPTY_SCENE;
    return { things, buttons, screen, dialog, notebook, menu, hotkeys, guide: guideIn(result) };
  }

  /** The script's saved state. */
  async state(): Promise<string> {
    return (await this.send({ do: "state" })).state ?? "";
  }

  async save(): Promise<Save> {
    const [save, reply] = await this.simulator.save();
    this.hear(reply);
    return save;
  }

  close(): void {
    this.simulator.close();
  }

  private hear(reply: Reply): Reply {
    const { messages, errors } = reply;
    if (messages.length + errors.length > 0) this.listener({ messages, errors });
    this.revision = reply.revision;
    return reply;
  }

  private async runAhead(frames: number): Promise<void> {
    await this.send({ do: "wait", frames });
    this.reached = performance.now() + frames * FRAME_MS;
  }

  private async finishRedraw(): Promise<void> {
    let frames = FRAMES_AHEAD;
    await this.runAhead(frames);
    for (; frames < MOST_FRAMES_AHEAD; frames += QUIET_FRAMES) {
      if (await this.isQuiet()) break;
      await this.send({ do: "wait", frames: QUIET_FRAMES });
    }
    this.reached = performance.now() + frames * FRAME_MS;
  }

  /** The simulator leaves a travelling piece where it set off, although the page shows it on its way. */
  private async isUnderTraveller(color: string, id: string): Promise<boolean> {
    const { picture } = await this.send({ do: "look", color, picture: true });
    const cover = picture?.buttons.find((button) => button.id === id)?.coveredBy;
    return picture?.things.some(({ guid, moving }) => moving && guid === cover) === true;
  }

  private async click(request: Extract<Request, { do: "click" }>): Promise<Reply> {
    // The page can be a moment behind the table, as a guest's game is.
    const late = { ...request, late: true };
    const reply = await this.send(late);
    if (reply.error === undefined || !(await this.isUnderTraveller(request.color, request.id))) return reply;
    await this.runAhead(TRAVEL_FRAMES);
    return this.send(late);
  }
}

const names = z.array(z.string());
const guide = z.object({ awaited: names, choices: names, pieces: names, tools: names });

/** Any save's script can define the function, and return anything. */
function guideIn(result: unknown): Guide | undefined {
  return guide.safeParse(result).data;
}
