// Runs the checks that every game should pass.

import { compiledGame } from "../builder/compiled-game";
import { checksOf } from "../testing/game-checks";

export async function test(game: string, { json }: { json?: boolean }): Promise<void> {
  const checks = await checksOf(await compiledGame(game));
  let failed = 0;
  for (const { name, run } of checks) {
    const problems = await run();
    const passed = problems.length === 0;
    if (!passed) failed += 1;
    const lines = [`${passed ? "pass" : "FAIL"}  ${name}`, ...problems];
    console.log(json === true ? JSON.stringify({ name, passed, problems }) : lines.join("\n      "));
  }
  if (json !== true) console.log(`${checks.length - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}
