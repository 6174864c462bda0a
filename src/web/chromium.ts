// A headless Chromium, for the tests and the pictures of the browser table.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** Set `CHROMIUM` to use a browser that is not on PATH. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROMIUM ?? "", ...onPath].find((path) => existsSync(path));
}

/** playwright-core is not installed with the package, so its users may well not have it. */
export function canLaunchChromium(): boolean {
  try {
    require.resolve("playwright-core");
  } catch {
    return false;
  }
  return findChromium() !== undefined;
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath === undefined)
    throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the library may not be installed
  const { chromium } = require("playwright-core") as typeof import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      // The processor stands in for a GPU, so that the pictures are the same on every computer.
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
