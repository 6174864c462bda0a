// Objects that the self-test measures. They lie inside the slab, and a load removes any that a save caught.
import { type Addresses, identify, objectData } from "../../ui/objects";
import type { Appearance, Piece } from "../../ui/pieces";
import { scenery } from "../../ui/widgets";

const KEY = "probe";
const LIFT = -0.9;
/** An image may have to be fetched first. */
const PATIENCE_SECONDS = 10;

export function isProbe(object: TtsObject): boolean {
  return identify(object.getGMNotes())?.key === KEY;
}

/** Waits for one frame. It can be called only inside a task. */
export function nextFrame(): void {
  coroutine.yield();
}

/** Waits until `done` returns true or the time is up, and returns the number of frames that passed. */
export function waitFor(seconds: number, done?: () => boolean): number {
  const end = Time.time + seconds;
  let frames = 0;
  while (Time.time < end && done?.() !== true) {
    nextFrame();
    frames += 1;
  }
  return frames;
}

export interface Probe {
  object: TtsObject;
  /** What the spawn's callback was given. */
  ready: TtsObject | undefined;
  frames: number;
}

export class Probes {
  private objects: TtsObject[] = [];

  /** Spawns a probe, and waits until the object and its image have loaded. */
  spawn(
    appearance: Appearance,
    addresses: Addresses = {},
    changes: Partial<Piece> = {},
    patience = PATIENCE_SECONDS,
  ): Probe {
    let ready: TtsObject | undefined;
    const object = spawnObjectData({
      data: objectData(
        { ...scenery(KEY, appearance, { x: 0, z: 0 }, LIFT), ...changes },
        appearance,
        addresses,
      ),
      callback_function: (spawned) => {
        ready = spawned;
      },
    });
    this.objects.push(object);
    const frames = waitFor(patience, () => ready !== undefined);
    waitFor(patience, () => object.isDestroyed() || !object.loading_custom);
    // A new object stays frozen for one frame more.
    nextFrame();
    return { object, ready, frames };
  }

  clear(): void {
    const { objects } = this;
    this.objects = [];
    for (const object of objects) if (!object.isDestroyed()) object.destruct();
  }
}
