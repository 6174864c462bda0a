// Counts what redraws have changed, so that the table can tell whether a click has shown any result yet.

let count = 0;

export function noteChange(): void {
  count += 1;
}

export function changesSoFar(): number {
  return count;
}
