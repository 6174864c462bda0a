// A stored game names the mod that it was played with.
import type { GameTooling } from "../builder/game-tooling";
import { refuseUnusedMod } from "../builder/mods/chosen";
import { buildOf } from "../builder/save/build-info";
import { BadInput } from "../files/bad-input";
import { shown } from "../files/schema";

/** A mod that changed only pictures is not needed to read its games. */
export function refuseWithoutMod(
  tooling: GameTooling,
  stored: { mod?: string; dataHash?: number },
  source: string,
): void {
  refuseUnusedMod([tooling.folder]);
  if (stored.mod !== undefined && tooling.mod === undefined && stored.dataHash !== buildOf(tooling).dataHash)
    throw new BadInput(
      `${source}: it was played with the mod ${shown(stored.mod)}; name its folder with --mod`,
    );
}
