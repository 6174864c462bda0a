// Each rebuild runs in a child process, so that it loads the current sources and cannot crash the watcher.

import { fork } from "node:child_process";
import { messageOf } from "../../files/bad-input";

export type Outcome<Result> = { result: Result; problem?: undefined } | { problem: string };

/** Runs a file that ends with `answerParent`. */
export function runInChild<Result>(file: string, args: readonly string[]): Promise<Outcome<Result>> {
  return new Promise((resolve) => {
    const execArgv = ["--require", require.resolve("tsx/cjs")];
    fork(file, args, { execArgv, serialization: "advanced" })
      .once("message", (outcome: Outcome<Result>) => resolve(outcome))
      .once("close", () => resolve({ problem: "The build stopped with no result." }));
  });
}

export function answerParent<Result>(work: (args: string[]) => Promise<Result>): void {
  void work(process.argv.slice(2))
    .then(
      (result): Outcome<Result> => ({ result }),
      (error: unknown) => ({ problem: messageOf(error) }),
    )
    .then((outcome) => process.send?.(outcome, () => process.exit()));
}
