import { IS_RELEASE } from "./tier";

/** Whether a suite can run. Where it cannot, `npm test` says why, and the release suite fails. */
export function canRun(suite: string, found: boolean, needed: string): boolean {
  if (found) return true;
  const reason = `${suite} cannot run: ${needed} is not on PATH.`;
  if (IS_RELEASE) throw new Error(reason);
  process.stderr.write(`Skipped. ${reason}\n`);
  return false;
}
