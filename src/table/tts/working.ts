// Shows "One moment…" to those whose click has not had its answer yet.
import type { PlayerColor } from "../../tts/colors";
import type { Table } from "../table";
import type { TableTypes } from "../ui/controls";
import { changesSoFar } from "./changes";
import type { Guard } from "./guard";
import type { Painter } from "./painter";

export class WorkingSign<T extends TableTypes> {
  /** Who is waiting for a deal or an undo. */
  private errandOf: PlayerColor | undefined;
  /** Who has seen nothing of their move's redraw yet. */
  private unanswered: PlayerColor | undefined;

  constructor(
    private readonly table: Table<T>,
    private readonly painter: Painter<T>,
    private readonly guard: Guard,
  ) {}

  /** Those who have asked for a hint see the sign too. */
  show(): void {
    const { askers = [], game } = this.table;
    const colors = askers.map(({ color }) => color);
    if (this.errandOf !== undefined) colors.push(this.errandOf);
    if (this.unanswered !== undefined) colors.push(this.unanswered);
    this.painter.screen.showWorking(game.words.table, colors);
  }

  beginErrand(color: PlayerColor): void {
    this.errandOf = color;
  }

  endErrand(): void {
    this.errandOf = undefined;
    this.show();
  }

  /** If two frames of a redraw have shown nothing yet, the player is told that it is under way. */
  watchRedraw(color: PlayerColor): void {
    const before = changesSoFar();
    const check = (): void => {
      if (changesSoFar() !== before || !this.painter.isDrawing()) return;
      this.unanswered = color;
      this.show();
    };
    // Each timer is set after the redraw's own, and so runs after it.
    Wait.frames(() => void this.guard(() => void Wait.frames(() => void this.guard(check), 1)), 1);
  }

  endRedraw(): void {
    this.unanswered = undefined;
    this.show();
  }
}
