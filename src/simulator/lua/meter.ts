// Marks where control passes between the script and the simulator, so a host can measure the script alone.
import type { Callback } from "./world";

/** @noSelf */
interface Meter {
  asScript: <Called extends Callback>(callback: Called) => Called;
  asHost: <Called>(callback: Called) => Called;
  /** Called at the start of each frame. */
  lap: () => void;
}

/** The MoonSharp host sets this when it measures. */
declare const METER: Meter | undefined;

export const meter: Meter = METER ?? {
  asScript: (callback) => callback,
  asHost: (callback) => callback,
  lap: () => undefined,
};
