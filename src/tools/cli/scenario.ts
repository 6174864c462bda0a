import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { LuaVm } from "../../driver/lua-vm";
import { BadInput } from "../../input/bad-input";
import { onUserPath, readJson } from "../input/files";
import { rulesBundle } from "../lua/bundles";
import { standardLua } from "../play/load";
import { runInLua, scenariosFrom } from "../play/scenarios";

/** A folder stands for its JSON files, since Windows shells do not expand `*.json`. */
export function scenarioFiles(path: string): string[] {
  if (!onUserPath(path, () => statSync(path).isDirectory())) return [path];
  const names = onUserPath(path, () => readdirSync(path)).filter((name) => /\.json$/i.test(name));
  if (names.length === 0) throw new BadInput(`${path}: the folder holds no JSON file`);
  return names.sort().map((name) => join(path, name));
}

export async function scenario(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const scenarios = paths.flatMap(scenarioFiles).flatMap((file) => scenariosFrom(readJson(file), file));
  const vms = new Map<string, LuaVm>();
  let failed = 0;
  for (const each of scenarios) {
    const { id } = each.kit.table.rules;
    const vm = vms.get(id) ?? (await standardLua(await rulesBundle(id)));
    vms.set(id, vm);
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
