// Runs the simulator at 60 frames a second. A save's Lua cannot escape its VM or freeze the page.
import { messageOf } from "../../files/bad-input";
import { imagesOf } from "../../simulator/client/images";
import { Simulator } from "../../simulator/client/simulator";
import { wasmoon } from "../../simulator/client/wasmoon";
import type { Reply, Request } from "../../simulator/protocol";
import type { FromWorker, ToWorker } from "./messages";

const FRAME_MS = 1000 / 60;
const TICK_MS = 50;
/** After a pause, such as a hidden tab, the table does not race to catch up. */
const MAX_FRAMES_A_TICK = 12;
/** After an action the table runs ahead this far, so that it is not shown half redrawn. */
const FRAMES_AHEAD = 12;
/** It runs on while it is still redrawing, but not so far that travelling pieces have arrived unseen. */
const MOST_FRAMES_AHEAD = 24;
const QUIET_FRAMES = 4;
/** A smooth move is over within this many frames. */
const TRAVEL_FRAMES = 30;
const SAVE_EVERY_MS = 1000;
const NOISE_WORDS = 64;

const post = (message: FromWorker): void => {
  postMessage(message);
};

let simulator: Simulator | undefined;
let viewer = "Grey";
/** The wall-clock time up to which the table has been simulated. */
let reached = 0;
let revision = 0;
let shown = -1;
let saved = { revision: -1, at: 0 };

function hear(reply: Reply): Reply {
  const { messages, errors } = reply;
  if (messages.length + errors.length > 0) post({ kind: "heard", messages, errors });
  revision = reply.revision;
  return reply;
}

async function save(table: Simulator, download: boolean): Promise<void> {
  const [file, reply] = await table.save();
  saved = { revision: hear(reply).revision, at: performance.now() };
  post({ kind: "saved", save: file, download });
}

async function show(table: Simulator, clicked?: string): Promise<void> {
  const sight = hear(await table.send({ do: "look", color: viewer, picture: true }));
  shown = revision;
  post({ kind: "sight", viewer, sight, clicked });
}

async function runAhead(table: Simulator, frames: number): Promise<void> {
  hear(await table.send({ do: "wait", frames }));
  reached = performance.now() + frames * FRAME_MS;
}

async function finishRedraw(table: Simulator): Promise<void> {
  let frames = FRAMES_AHEAD;
  await runAhead(table, frames);
  for (; frames < MOST_FRAMES_AHEAD; frames += QUIET_FRAMES) {
    const { frame, changedAt = 0 } = hear(await table.send({ do: "changed" }));
    if (frame - changedAt >= QUIET_FRAMES) break;
    hear(await table.send({ do: "wait", frames: QUIET_FRAMES }));
  }
  reached = performance.now() + frames * FRAME_MS;
}

/** The simulator leaves a travelling piece where it set off, although the page shows it on its way. */
async function isUnderTraveller(table: Simulator, id: string): Promise<boolean> {
  const { picture } = hear(await table.send({ do: "look", color: viewer, picture: true }));
  const cover = picture?.buttons.find((button) => button.id === id)?.coveredBy;
  return picture?.things.some(({ guid, moving }) => moving && guid === cover) === true;
}

async function click(table: Simulator, request: Extract<Request, { do: "click" }>): Promise<Reply> {
  // The page can be a moment behind the table, as a guest's game is.
  const send = async (): Promise<Reply> => hear(await table.send({ ...request, late: true }));
  const reply = await send();
  if (reply.error === undefined || !(await isUnderTraveller(table, request.id))) return reply;
  await runAhead(table, TRAVEL_FRAMES);
  return send();
}

async function act(table: Simulator, request: Request): Promise<void> {
  const { error } = request.do === "click" ? await click(table, request) : hear(await table.send(request));
  if (error !== undefined) post({ kind: "impossible", viewer, problem: error });
  await finishRedraw(table);
  await save(table, false);
  await show(table, request.do === "click" ? request.id : undefined);
}

async function tick(table: Simulator): Promise<void> {
  const now = performance.now();
  const frames = Math.floor((now - reached) / FRAME_MS);
  if (frames <= 0) return;
  reached += frames * FRAME_MS;
  const { messages } = hear(await table.send({ do: "wait", frames: Math.min(frames, MAX_FRAMES_A_TICK) }));
  // Anything that the chat has announced must also be in the stored game.
  if (messages.length > 0 || (revision !== saved.revision && now - saved.at > SAVE_EVERY_MS))
    await save(table, false);
  if (revision !== shown) await show(table);
}

async function load(message: Extract<ToWorker, { kind: "load" }>): Promise<void> {
  const vm = await wasmoon("lua.wasm")(await (await fetch("simulator.lua")).text());
  const seed = Math.floor(Math.random() * 2 ** 30);
  const [table, reply] = await Simulator.load(vm, message.save, {
    seed,
    // A table derives its random key from these values, since a seed alone could be guessed.
    noise: Array.from(crypto.getRandomValues(new Uint32Array(NOISE_WORDS)), (word) => word / 2 ** 32),
    people: message.people,
    aspects: message.aspects,
    meshes: message.meshes,
    // The page loads nothing from elsewhere.
    unreachable: imagesOf(message.save.ObjectStates).filter(
      (address) => !(address in message.aspects || address in message.meshes),
    ),
  });
  hear(reply);
  simulator = table;
  viewer = message.viewer;
  await runAhead(table, FRAMES_AHEAD);
  await show(table);
}

async function obey(message: ToWorker): Promise<void> {
  if (message.kind === "load") return load(message);
  if (simulator === undefined) return;
  if (message.kind === "download") return save(simulator, true);
  if (message.kind === "act") return act(simulator, message.request);
  if (message.kind === "view") viewer = message.viewer;
  else hear(await simulator.send({ do: "click", color: message.color, id: message.id }));
  return show(simulator);
}

let queue = Promise.resolve();

function enqueue(job: () => Promise<void>): Promise<void> {
  return (queue = queue.then(job).catch((error: unknown) => {
    simulator = undefined;
    post({ kind: "failed", problem: messageOf(error) });
  }));
}

function keepTicking(): void {
  void enqueue(async () => (simulator === undefined ? undefined : tick(simulator))).then(() =>
    setTimeout(keepTicking, TICK_MS),
  );
}

addEventListener("message", (event: MessageEvent<ToWorker>) => void enqueue(() => obey(event.data)));
keepTicking();
