// Times a game's reaction window. A load restarts an open window, but does not reopen one that has run out.
import { isPaused } from "../features/reaction-window";
import type { Table } from "../table";
import type { TableTypes } from "../ui/controls";
import type { Guard } from "./guard";
import { FRAMES_PER_SECOND, Task } from "./task";

export class PauseClock<T extends TableTypes> {
  private readonly task: Task;
  /** Identifies the move that opened the window. */
  private after: string | undefined;
  private endsAt = 0;

  constructor(
    private readonly table: Table<T>,
    guard: Guard,
    private readonly end: () => void,
  ) {
    this.task = new Task(guard);
  }

  /**
   * Call this after any change. It sets a new timer for the same deadline, so a lost timer does no harm and a
   * click cannot extend the window.
   */
  watch(): void {
    const { game, store, undoneAt = 0 } = this.table;
    const { match } = store.tableState;
    const { reactionWindow } = game.features;
    if (reactionWindow === undefined || match === undefined || !isPaused(game, store.tableState)) {
      this.after = undefined;
      this.task.stop();
      return;
    }
    const after = `${match.movesMade} ${undoneAt}`;
    if (after !== this.after) this.endsAt = Time.time + reactionWindow.seconds;
    this.after = after;
    this.task.start((this.endsAt - Time.time) * FRAMES_PER_SECOND, () => this.end);
  }
}
