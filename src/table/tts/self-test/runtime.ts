// Checks of TTS's interpreter, its clocks and its screen.
import { codePoints, fromCodePoints } from "../../../engine/characters";
import { decode, decodeAll, encode } from "../../../engine/codec";
import { matchSchema, play, playedSchema, startMatch, startSchema } from "../../../engine/match";
import type { TableTypes } from "../../ui/controls";
import { freshSeed } from "../entropy";
import { type Bench, type Check, figure, type Finding } from "./check";
import { nextFrame, waitFor } from "./probes";

const TEXT = "aé本😀";
/** The benchmark loop of docs/performance.md, which is spread over several frames. */
const LOOP = { frames: 40, rounds: 1000, instructions: 13 };
/** At this speed, a frame of 50,000 instructions takes 10 ms. */
const SLOWEST_SPEED = 5000;
/** At this frame rate, a bot's longest search takes about 3 s. */
const FEWEST_FRAMES = 30;

function speed(): Finding {
  let seconds = 0;
  let sum = 0;
  for (let frame = 0; frame < LOOP.frames; frame++) {
    const began = os.clock();
    for (const round of $range(1, LOOP.rounds)) sum = sum + (round % 7);
    seconds += os.clock() - began;
    nextFrame();
  }
  const instructions = LOOP.frames * LOOP.rounds * LOOP.instructions;
  // A coarse clock may see no time pass at all.
  const perMillisecond = Math.floor(instructions / Math.max(1, seconds * 1000));
  return { ok: sum > 0 && perMillisecond >= SLOWEST_SPEED, seen: `${perMillisecond}` };
}

function replay<T extends TableTypes>({ game: { rules }, sample }: Bench<T>): Finding {
  const start = decode(startSchema(rules), sample.start);
  nextFrame();
  const moves = decodeAll(playedSchema(rules), sample.moves);
  if (start === undefined || moves === undefined) return { ok: false };
  nextFrame();
  const match = startMatch(rules, start);
  for (const played of moves) {
    nextFrame();
    if (play(rules, match, played).refusal !== undefined) break;
  }
  nextFrame();
  return {
    ok: encode(matchSchema(rules), match) === sample.end,
    seen: `${match.movesMade} / ${moves.length}`,
  };
}

export function runtimeChecks(): Check[] {
  return [
    {
      name: "screen",
      run: () => {
        const status = UI.getValue("status");
        UI.setValue("status", TEXT);
        const read = UI.getValue("status");
        UI.setValue("status", status);
        return { ok: read === TEXT };
      },
    },
    {
      name: "text",
      run: () => {
        const points = codePoints(TEXT);
        const seen = points.join(" ");
        return { ok: seen === "97 233 26412 128512" && fromCodePoints(points) === TEXT, seen };
      },
    },
    {
      name: "timers",
      run: () => {
        const began = Time.time;
        let took: number | undefined;
        let strays = 0;
        Wait.stop(Wait.frames(() => (strays += 1), 1));
        Wait.time(() => (took = Time.time - began), 1);
        waitFor(3, () => took !== undefined);
        const seconds = took ?? 0;
        return { ok: strays === 0 && seconds > 0.9 && seconds < 1.2, seen: `${figure(seconds)} s` };
      },
    },
    {
      name: "frames",
      run: () => {
        const frames = waitFor(1);
        return { ok: frames >= FEWEST_FRAMES, seen: `${frames}` };
      },
    },
    { name: "speed", run: speed },
    {
      name: "seeds",
      run: () => {
        const [time, seed] = [os.time(), freshSeed().seed];
        waitFor(1.1);
        return { ok: os.time() > time && freshSeed().seed !== seed };
      },
    },
    { name: "replay", run: replay },
  ];
}
