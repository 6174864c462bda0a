// The clock of a game's pause. A load starts a running pause again, and one that has run out stays so.
import { isPaused } from "../features/reaction-window";
import type { Table } from "../table";
import type { TableTypes } from "../ui/controls";
import type { Guard } from "./guard";
import { FRAMES_PER_SECOND, Task } from "./task";

export class PauseClock<T extends TableTypes> {
  private readonly task: Task;
  /** Names the move that the pause follows. */
  private after: string | undefined;
  private endsAt = 0;

  constructor(
    private readonly table: Table<T>,
    guard: Guard,
    private readonly end: () => void,
  ) {
    this.task = new Task(guard);
  }

  /** After any change. It sets a new timer for the same end, so a lost one does no harm and no click prolongs it. */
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
