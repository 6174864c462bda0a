// Runs the simulator at 60 frames a second. A save's Lua cannot escape its VM or freeze the page.
import { messageOf } from "../../files/bad-input";
import { gameOf } from "../../simulator/client/identity";
import { imagesOf } from "../../simulator/client/images";
import { JobQueue } from "../../simulator/client/job-queue";
import { freshLuck, LiveTable } from "../../simulator/client/live-table";
import { peopleIn } from "../../simulator/client/saved-people";
import { SPECTATOR } from "../../simulator/client/scene";
import { wasmoon } from "../../simulator/client/wasmoon";
import type { Guest, PersonRequest } from "../../simulator/protocol";
import type { FromWorker, ToWorker } from "./messages";

const SAVE_EVERY_MS = 1000;

const post = (message: FromWorker): void => {
  postMessage(message);
};

let live: LiveTable | undefined;
let isOurs = false;
let viewer = SPECTATOR;
let shown = -1;
let saved = { revision: -1, at: 0 };

async function save(table: LiveTable, download: boolean): Promise<void> {
  const file = await table.save();
  saved = { revision: table.revision, at: performance.now() };
  post({ kind: "saved", save: file, download });
}

async function show(table: LiveTable, clicked?: string): Promise<void> {
  const scene = await table.scene(viewer);
  shown = table.revision;
  post({ kind: "scene", viewer, scene, clicked });
}

async function act(table: LiveTable, request: PersonRequest): Promise<void> {
  const problem = await table.act(request);
  if (problem !== undefined) post({ kind: "impossible", viewer, problem });
  await save(table, false);
  await show(table, request.do === "click" ? request.id : undefined);
}

/** Whoever was only looking from a colour gives it up, so that the table does not wait for them to join. */
async function switchTo(table: LiveTable, guest: Guest): Promise<void> {
  const left = viewer;
  viewer = guest.color;
  const isPlaying = peopleIn(await table.state()).some(({ color }) => color === left);
  if (isOurs && !isPlaying && left !== viewer) {
    await table.send({ do: "leave", color: left });
    post({ kind: "left", color: left });
  }
  await act(table, { do: "sit", ...guest });
}

async function tick(table: LiveTable): Promise<void> {
  // Anything that the chat has announced must also be in the stored game.
  const hasSpoken = await table.tick();
  if (hasSpoken || (table.revision !== saved.revision && performance.now() - saved.at > SAVE_EVERY_MS))
    await save(table, false);
  if (table.revision !== shown) await show(table);
}

async function load(message: Extract<ToWorker, { kind: "load" }>): Promise<void> {
  const { people, aspects, meshes } = message;
  const vm = await wasmoon("lua.wasm")(await (await fetch("simulator.lua")).text());
  // The page loads nothing from elsewhere.
  const unreachable = imagesOf(message.save.ObjectStates).filter(
    (address) => !(address in aspects || address in meshes),
  );
  const options = { ...freshLuck(), people, aspects, meshes, unreachable };
  live = await LiveTable.load(vm, message.save, options);
  live.listen((heard) => post({ kind: "heard", ...heard }));
  [viewer, isOurs] = [message.viewer, gameOf(message.save) !== undefined];
  await show(live);
}

async function obey(message: ToWorker): Promise<void> {
  if (message.kind === "load") return load(message);
  if (live === undefined) return;
  if (message.kind === "download") return save(live, true);
  if (message.kind === "act") return act(live, message.request);
  if (message.kind === "switch") return switchTo(live, message.guest);
  await live.send({ do: "click", color: message.color, id: message.id });
  return show(live);
}

const jobs = new JobQueue((error) => {
  live = undefined;
  post({ kind: "failed", problem: messageOf(error) });
});

addEventListener("message", (event: MessageEvent<ToWorker>) => void jobs.add(() => obey(event.data)));
jobs.repeat(async () => (live === undefined ? undefined : tick(live)));
