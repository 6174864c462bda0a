// Groups the script's costs into frames, loads and saves.

export interface Spent {
  amount: number;
  /** Describes what was happening, so that the worst frame can be reproduced. */
  during: string;
}

/** Reads the kind of a request from its text. */
export function kindOf(request: string): string {
  return /^\{\["do"\]="(\w+)"/.exec(request)?.[1] ?? "sit";
}

export class Tally {
  readonly frames: Spent[] = [];
  readonly loads: Spent[] = [];
  /** `saves` has the first `onSave` after each change, and `cachedSaves` has the rest. */
  readonly saves: Spent[] = [];
  readonly cachedSaves: Spent[] = [];
  /** The frames of tables at rest. */
  readonly idle: Spent[] = [];

  during = "";
  resting = false;
  private savedSinceWork = false;

  /** The first lap of a request belongs to the frame that is already running. */
  hear = (request: string, [first = 0, ...later]: readonly number[]): void => {
    const kind = kindOf(request);
    const spent = (amount: number): Spent => ({ amount, during: `${this.during}, ${kind}` });
    if (kind === "state" || kind === "save") {
      (this.savedSinceWork ? this.cachedSaves : this.saves).push(spent(first));
      this.savedSinceWork = true;
      return;
    }
    if (["load", "click", "drop", "hotkey", "menu", "wait", "settle"].includes(kind))
      this.savedSinceWork = false;

    const running = this.frames.at(-1);
    if (kind === "load") {
      this.loads.push(spent(first));
      this.frames.push(spent(0));
    } else if (running !== undefined && first > 0) {
      Object.assign(running, spent(running.amount + first));
    }
    for (const amount of later) (this.resting ? this.idle : this.frames).push(spent(amount));
  };
}

export function worstOf(all: readonly Spent[]): Spent {
  return all.reduce((worst, each) => (each.amount > worst.amount ? each : worst), {
    amount: 0,
    during: "nothing",
  });
}
