// A chime and the tab's title tell someone who is looking elsewhere that it is their move.
import { words } from "../language";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.16;
const VOLUME = 0.15;

function chime(audio: AudioContext): void {
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, fading] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: VOLUME })];
    fading.gain.setTargetAtTime(0, start, NOTE_SECONDS);
    note.connect(fading).connect(audio.destination);
    note.start(start);
    note.stop(start + 4 * NOTE_SECONDS);
  });
}

export function turnSignal(title: string): (isAwaited: boolean) => void {
  let audio: AudioContext | undefined;
  let wasAwaited = false;
  // A browser lets a page make sounds only once someone has used it.
  addEventListener("click", () => void (audio ??= new AudioContext()).resume(), { capture: true });
  return (isAwaited) => {
    document.title = isAwaited ? `● ${words().yourMove} · ${title}` : `${title} · Tablewright`;
    if (isAwaited && !wasAwaited && audio?.state === "running") chime(audio);
    wasAwaited = isAwaited;
  };
}
