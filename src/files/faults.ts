// Errors in a file that matches its schema, such as a duplicate id.
import { BadInput } from "./bad-input";

/** What is wrong, and at which place in the file. */
export type Fault = [place: string, cause: string];

/** Throws the first fault, so each check may assume that the earlier ones passed. */
export function refuseFaults(source: string, ...checks: Iterable<Fault>[]): void {
  for (const check of checks)
    for (const [place, cause] of check) throw new BadInput(`${source}: ${place}: ${cause}`);
}

export function* repeats(items: readonly string[], placeOf: (index: number) => string): Generator<Fault> {
  for (const [index, item] of items.entries())
    if (items.indexOf(item) < index) yield [placeOf(index), `${item} is used twice`];
}
