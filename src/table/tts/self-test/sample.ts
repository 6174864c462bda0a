import type { Sample } from "../../table";

/** The save writer puts this in front of the script. A bare compile has none. */
declare const TABLEWRIGHT_SAMPLE: Sample | undefined;

export function builtSample(): Sample {
  return (
    TABLEWRIGHT_SAMPLE ?? { start: "", moves: "", end: "", wide: undefined, oblong: [], card: undefined }
  );
}
