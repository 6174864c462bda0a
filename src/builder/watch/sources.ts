// Watches the sources of some games, and runs one job after another as they change.
import { join, relative, resolve, sep } from "node:path";
import { watch } from "chokidar";
import { ROOT } from "../../files/project";
import { chosenMod } from "../mods/chosen";
import { sourceFoldersOf } from "../sources";

/** An editor may save several files at once. */
const QUIET_MS = 200;
const SHARED = ["src/engine", "src/table", "src/tts", "src/builder/art", "src/builder/messages", "save"];
const NO_SOURCE = /(^|[\\/])(\.|(node_modules|build)([\\/]|$))|(\.test\.ts|\.md|~)$/;

export interface Watching {
  onChange: () => Promise<void>;
  /** The callback receives a function that queues `onChange`, as a file change would. */
  onReady?: (queue: () => void) => void;
  onProblem: (line: string) => void;
}

export function watchSources(games: readonly string[], { onChange, onReady, onProblem }: Watching): void {
  let jobs = Promise.resolve();
  let isQueued = false;
  const queue = (): void => {
    if (isQueued) return;
    isQueued = true;
    jobs = jobs.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      isQueued = false;
      await onChange();
    });
  };
  const mod = chosenMod();
  const folders = [
    ...SHARED.map((folder) => join(ROOT, folder)),
    ...games.flatMap(sourceFoldersOf),
    ...(mod === undefined ? [] : [mod]),
  ];
  // A game's folder can be a whole project, so its dependencies and build output are ignored.
  const ignored = (path: string): boolean =>
    !folders.some(
      (folder) => `${path}${sep}`.startsWith(folder + sep) && !NO_SOURCE.test(relative(folder, path)),
    ) && !folders.some((folder) => folder.startsWith(path + sep));
  watch(
    folders.map((folder) => resolve(folder)),
    { ignoreInitial: true, ignored },
  )
    .on("all", queue)
    .on("error", (error) => onProblem(`A change may go unseen: ${String(error)}`))
    .on("ready", () => onReady?.(queue));
}
