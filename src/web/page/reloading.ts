// Reloads the page when `play` has rebuilt its table, and shows the error if the build failed.

import { type BuildStatus, STATUS_FILE } from "../../simulator/client/manifest";
import { showProblem } from "./dom";
import { fetched } from "./site";

const ASK_EVERY_MS = 1000;

export function followBuilds(): void {
  let last: BuildStatus | undefined;
  const ask = async (): Promise<void> => {
    // If the `play` command has been stopped, the table keeps running without it.
    const status = await fetched<BuildStatus>(STATUS_FILE).catch(() => undefined);
    if (status === undefined) return;
    if (last !== undefined && status.build !== last.build) location.reload();
    else if (status.problem !== last?.problem) showProblem(status.problem);
    // The page stays playable meanwhile, so only the pointer shows that a build is under way.
    document.body.classList.toggle("building", status.isBuilding === true);
    last = status;
    setTimeout(() => void ask(), ASK_EVERY_MS);
  };
  void ask();
}
