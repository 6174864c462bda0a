import { run } from "../../cli/main";

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the CLI inside the test process, and returns its exit status and output. */
export async function inProcess(words: readonly string[]): Promise<Outcome> {
  const outcome = { status: 0, stdout: "", stderr: "" };
  const { log, error } = console;
  console.log = (line: string): void => void (outcome.stdout += `${line}\n`);
  console.error = (line: string): void => void (outcome.stderr += `${line}\n`);
  try {
    await run(["node", "tablewright", ...words]);
    return { ...outcome, status: Number(process.exitCode ?? 0) };
  } finally {
    Object.assign(console, { log, error });
    process.exitCode = undefined;
  }
}
