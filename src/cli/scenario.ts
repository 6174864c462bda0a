import { existsSync } from "node:fs";
import { compiledFolders } from "../builder/compiled-game";
import type { GameTooling } from "../builder/game-tooling";
import { folderNamed, GAME_IDS } from "../builder/games";
import { rulesBundle } from "../builder/lua/bundles";
import { refuseUnusedMod } from "../builder/mods/chosen";
import { readJson } from "../files/read/files";
import { gameAround, scenarioFiles } from "../formats/scenario-files";
import { runInLua, scenariosFrom } from "../formats/scenarios";
import type { LuaVm } from "../simulator/client/lua-vm";
import { standardLua } from "../testing/load";

export async function scenario(
  paths: string[],
  { json, game = [] }: { json?: boolean; game?: string[] },
): Promise<void> {
  const files = paths.flatMap((path) =>
    scenarioFiles(GAME_IDS.includes(path) && !existsSync(path) ? folderNamed(path) : path),
  );
  const folders = await compiledFolders([...game, ...new Set(files.flatMap(gameAround))]);
  const scenarios = files.flatMap((file) =>
    scenariosFrom(readJson(file), file, [...gameAround(file), ...folders]),
  );
  refuseUnusedMod([...new Set(scenarios.map(({ tooling }) => tooling.folder))]);
  const vms = new Map<GameTooling, LuaVm>();
  let failed = 0;
  for (const each of scenarios) {
    const vm = vms.get(each.tooling) ?? (await standardLua(await rulesBundle(each.tooling)));
    vms.set(each.tooling, vm);
    const { faults, ...verdict } = await runInLua(each, vm);
    if (!verdict.passed) failed += 1;
    if (json === true) console.log(JSON.stringify(verdict.passed ? verdict : { ...verdict, faults }));
    else
      console.log(
        `${verdict.passed ? "pass" : "FAIL"}  ${verdict.name}${faults.map((fault) => `\n      ${fault}`).join("")}`,
      );
    if (json !== true && Object.keys(each.expect).length === 0)
      console.log(`      ${JSON.stringify(verdict.summary)}`);
  }
  if (json !== true) console.log(`${scenarios.length - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}
