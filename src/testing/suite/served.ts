import { spawn } from "node:child_process";
import { BIN } from "./command";

export interface Served {
  address: string;
  stop: () => void;
}

/** Starts `tablewright play` on a free port. */
export function startPlay(...words: string[]): Promise<Served> {
  return startPlayOf(BIN, words);
}

export function startPlayOf(bin: string, words: readonly string[]): Promise<Served> {
  const child = spawn(process.execPath, [bin, "play", ...words, "--port", "0", "--no-open"]);
  let complaints = "";
  child.stderr.on("data", (chunk: Buffer) => (complaints += chunk.toString()));
  return new Promise((resolve, reject) => {
    child.once("exit", () => {
      reject(new Error(complaints));
    });
    child.stdout.once("data", (chunk: Buffer) => {
      resolve({ address: chunk.toString().trim(), stop: () => child.kill() });
    });
  });
}
