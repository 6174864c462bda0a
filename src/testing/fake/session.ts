// Runs a table's logic on Node, with a fake platform and clock in place of TTS.
import { range } from "../../engine/lists";
import type { ChatLine } from "../../simulator/protocol";
import { dueSeat, plan } from "../../table/commands/autoplay";
import { planHint } from "../../table/commands/hints";
import { isPaused } from "../../table/features/reaction-window";
import type { Built } from "../../table/state/built";
import type { Store } from "../../table/state/store";
import type { Action, Answer, Person, Platform, Table } from "../../table/table";
import { chatTint } from "../../table/ui/chat-tint";
import type { TableTypes } from "../../table/ui/controls";
import { type Canvas, redrawn } from "./canvas";

const FRAMES_PER_SECOND = 60;
/** In TTS, a bot's delay and a hint's search start after the redraw, which takes about this long. */
const REDRAW_FRAMES = 15;

export interface Dialog {
  serial: number;
  text: string;
  /** The Cancel answer has no action. */
  answers: readonly (Answer | { label: string; action?: undefined })[];
}

type TimerName = "errand" | "pause" | "thought";

export class FakeSession {
  readonly table: Table<TableTypes>;
  readonly chat: ChatLine[] = [];
  /** The open dialogs, keyed by colour. */
  readonly dialogs = new Map<string, Dialog>();
  frame = 0;
  private readonly timers = new Map<TimerName, { frame: number; run: () => void }>();
  private pausedAfter: string | undefined;
  private lastCanvas: Canvas | undefined;
  private isDrawn = false;
  private dialogsShown = 0;

  constructor(
    built: Built<TableTypes>,
    store: Store<TableTypes>,
    private seed: number,
    private readonly people: () => Person[],
  ) {
    this.table = { ...built, store, platform: this.platform() };
  }

  get canvas(): Canvas {
    if (!this.isDrawn || this.lastCanvas === undefined)
      this.lastCanvas = redrawn(this.table, this.lastCanvas);
    this.isDrawn = true;
    return this.lastCanvas;
  }

  tell(color: string, text: string): void {
    this.chat.push({ to: color, text, broadcast: true });
  }

  /** Runs an action as the person at this colour. Only that person is told of a refusal. */
  act(color: string, action: Action): void {
    const person = this.people().find((each) => each.color === color);
    const refusal = person === undefined ? this.table.game.words.table.refusals.spectator : action(person);
    if (refusal === undefined) this.refresh();
    else this.tell(color, refusal);
  }

  /** Call this after any change to the table state or the people. */
  refresh(): void {
    this.isDrawn = false;
    // TTS may save at any time. Saving here too exposes any change that the store was not told about.
    this.table.store.text();
    this.watchPause();
    this.think();
  }

  /** Runs every timer that is due within this many frames. */
  wait(frames: number): void {
    const end = this.frame + frames;
    while (this.runNextTimer(end));
    this.frame = end;
  }

  /** Runs timers until none is due within `horizon` frames. Returns false if that takes more than `limit`. */
  settle(horizon: number, limit: number): boolean {
    const end = this.frame + limit;
    while (this.runNextTimer(this.frame + horizon)) if (this.frame > end) return false;
    return true;
  }

  private runNextTimer(latest: number): boolean {
    const [next] = [...this.timers].sort(([, a], [, b]) => a.frame - b.frame);
    if (next === undefined || next[1].frame > latest) return false;
    this.timers.delete(next[0]);
    this.frame = next[1].frame;
    next[1].run();
    return true;
  }

  private after(name: TimerName, frames: number, run: () => void): void {
    this.timers.set(name, { frame: this.frame + frames, run });
  }

  private watchPause(): void {
    const { game, store, undoneAt = 0 } = this.table;
    const after = isPaused(game, store.tableState)
      ? `${store.tableState.match?.movesMade ?? 0} ${undoneAt}`
      : undefined;
    if (after === this.pausedAfter) return;
    this.pausedAfter = after;
    this.timers.delete("pause");
    if (after === undefined) return;
    this.after("pause", (game.features.reactionWindow?.seconds ?? 0) * FRAMES_PER_SECOND, () => {
      store.tableState.hasPaused = true;
      store.changed("turn");
      this.refresh();
    });
  }

  private think(): void {
    const { table } = this;
    const [asker, ...others] = table.askers ?? [];
    const due = dueSeat(table);
    this.timers.delete("thought");
    if (asker !== undefined) {
      this.after("thought", REDRAW_FRAMES, () => {
        table.askers = others;
        planHint(table, asker)();
        this.refresh();
      });
    } else if (due !== undefined) {
      this.after("thought", REDRAW_FRAMES + due.frames, () => {
        const move = plan(table, due.seat);
        const refusal = move?.();
        if (refusal !== undefined) throw new Error(`a move that the table chose was refused: ${refusal}`);
        if (move !== undefined) this.refresh();
      });
    }
  }

  private show({ color }: Person, text: string, answers: readonly Answer[]): void {
    this.dialogsShown += 1;
    this.dialogs.set(color, { serial: this.dialogsShown, text, answers: [...answers, { label: "Cancel" }] });
  }

  private platform(): Platform {
    return {
      people: this.people,
      tell: (color, text) => this.tell(color, text),
      announce: (text, color, headline) =>
        this.chat.push({ to: undefined, text, tint: chatTint(color), broadcast: headline === true }),
      freshSeed: () => {
        this.seed += 1000;
        return { seed: this.seed, key: range(8).map((word) => this.seed + word) };
      },
      confirm: (person, question, action) => this.show(person, question, [{ label: "OK", action }]),
      choose: (person, question, answers) => this.show(person, question, answers),
      later: ({ color }, work) => this.after("errand", 1, () => this.act(color, work())),
      afterDrawing: (run) => run(),
      repair: () => {
        this.lastCanvas = undefined;
      },
    };
  }
}
