// How often something may happen: a burst at once, and then a steady rate.

export class Allowance {
  private left: number;
  private at = performance.now();

  constructor(private readonly limit: { burst: number; perSecond: number }) {
    this.left = limit.burst;
  }

  /** Uses one up. Returns false if none is left. */
  take(): boolean {
    const now = performance.now();
    this.left = Math.min(this.limit.burst, this.left + ((now - this.at) * this.limit.perSecond) / 1000);
    this.at = now;
    if (this.left < 1) return false;
    this.left -= 1;
    return true;
  }
}
