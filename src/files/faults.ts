// Faults of a file that has the right form, such as an id that is used twice.
import { BadInput } from "./bad-input";

/** What is wrong, and at which place in the file. */
export type Fault = [place: string, cause: string];

/** Throws the first fault. A check may rely on those before it. */
export function refuseFaults(source: string, ...checks: Iterable<Fault>[]): void {
  for (const check of checks)
    for (const [place, cause] of check) throw new BadInput(`${source}: ${place}: ${cause}`);
}

export function* repeats(items: readonly string[], placeOf: (index: number) => string): Generator<Fault> {
  for (const [index, item] of items.entries())
    if (items.indexOf(item) < index) yield [placeOf(index), `${item} is used twice`];
}
