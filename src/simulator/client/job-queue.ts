// Runs jobs one after another, since a table must finish one request before it takes the next.

const TICK_MS = 50;

export class JobQueue {
  private last = Promise.resolve();
  private isStopped = false;

  constructor(private readonly failed: (error: unknown) => void) {}

  add(job: () => Promise<void>): Promise<void> {
    return (this.last = this.last.then(() => (this.isStopped ? undefined : job())).catch(this.failed));
  }

  /** Adds a job again and again, many times a second. */
  repeat(job: () => Promise<void>): void {
    void this.add(job).then(() => this.isStopped || setTimeout(() => this.repeat(job), TICK_MS));
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.last;
  }
}
