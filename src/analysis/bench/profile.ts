// Tells what ran in one frame.
import type { MoonSharp } from "../../testing/moonsharp/moonsharp";
import { type Recording, replay } from "./recording";

const SAMPLE_EVERY = 50;

export interface Share {
  /** A source file and its line. */
  place: string;
  /** The instructions that ran there, and in all that it called. */
  instructions: number;
}

/** `origins` has the source of each line of the script. The costliest places come first. */
export async function profileOf(
  host: MoonSharp,
  recording: Recording,
  frame: number,
  origins: readonly string[],
): Promise<Share[]> {
  const counts = new Map<string, number>();
  await replay(host, recording, {
    unit: "instructions",
    lastFrame: frame,
    before: (metering, framesAfter) => {
      metering.sampleEvery = framesAfter > frame ? SAMPLE_EVERY : 0;
    },
    sampled: (sampledFrame, { lines }) => {
      if (sampledFrame !== frame) return;
      for (const place of new Set(lines.map((line) => origins[line - 1] ?? "")))
        if (place !== "") counts.set(place, (counts.get(place) ?? 0) + SAMPLE_EVERY);
    },
  });
  return [...counts]
    .map(([place, instructions]) => ({ place, instructions }))
    .sort((a, b) => b.instructions - a.instructions);
}
