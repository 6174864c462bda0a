// The global functions that TTS calls for a click. Old ones stay for a while, to answer a lagging guest.
import type { PlayerColor } from "../../tts/colors";

const KEPT = 1000;
/** A redraw retires an area's handlers before it defines the new ones, so the queue needs room to spare. */
const PLACES = KEPT + 400;

const globals = _G as unknown as Record<string, unknown>;

/** @noSelf */
export interface Handler {
  name: string;
  run: (carrier: TtsObject, color: PlayerColor) => void;
}

export class Handlers {
  private readonly retired: Partial<Record<number, Handler | false>> = {};
  private oldest = 0;
  private next = 0;

  define(name: string, run: Handler["run"]): Handler {
    // MoonSharp frees one deleted key of a table when a new key is added, and no more. So a name is deleted
    // only right before another is added.
    if (globals[name] === undefined) this.deleteOne();
    globals[name] = run;
    return { name, run };
  }

  retire(handler: Handler): void {
    if (this.next - this.oldest === PLACES) this.deleteOne();
    this.retired[this.next++ % PLACES] = handler;
  }

  private deleteOne(): void {
    while (this.next - this.oldest > KEPT) {
      const place = this.oldest++ % PLACES;
      const { name, run } = this.retired[place] as Handler;
      this.retired[place] = false;
      // A button that was drawn again has put a new function under the same name.
      if (globals[name] === run) {
        globals[name] = undefined;
        return;
      }
    }
  }
}
