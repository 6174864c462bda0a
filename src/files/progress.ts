const QUIET_MS = 2000;

/** Progress goes to standard error, so that results can be piped. */
export function progress(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Reports a long run every few seconds, and a short one not at all. */
export function progressOf(what: string, total: number): (done: number) => void {
  let last = performance.now();
  return (done) => {
    if (performance.now() - last < QUIET_MS) return;
    last = performance.now();
    progress(`${done} of ${total} ${what}`);
  };
}
