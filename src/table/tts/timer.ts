import type { Guard } from "./guard";

/**
 * Runs an action later, under a guard. Setting it again cancels the previous action, so a lost timer does no
 * harm.
 */
export class Timer {
  private ids: number[] = [];

  constructor(private readonly guard: Guard) {}

  /** The action runs once after each of these times, which all count from now. */
  set(seconds: readonly number[], action: () => void): void {
    this.stop();
    this.ids = seconds.map((time) => Wait.time(() => void this.guard(action), time));
  }

  stop(): void {
    for (const id of this.ids) Wait.stop(id);
    this.ids = [];
  }
}
