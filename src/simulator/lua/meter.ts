// The border between the save's script and the simulator, so that a host can measure the script alone.
import type { Callback } from "./world";

/** @noSelf */
interface Meter {
  asScript: <Called extends Callback>(callback: Called) => Called;
  asHost: <Called>(callback: Called) => Called;
  /** A frame begins. */
  lap: () => void;
}

/** The MoonSharp host sets this when it measures. */
declare const METER: Meter | undefined;

export const meter: Meter = METER ?? {
  asScript: (callback) => callback,
  asHost: (callback) => callback,
  lap: () => undefined,
};
