import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readProjectFile, ROOT } from "../../files/project";

/** Returns the licence files that must ship with any copy of the tables, keyed by path. */
export function licenceFiles(): Map<string, string> {
  const others = readdirSync(join(ROOT, "assets", "licences"))
    .sort()
    .map((name) => [`licences/${name}`, readProjectFile(`assets/licences/${name}`)] as const);
  return new Map([
    ["CREDITS.md", readProjectFile("assets/CREDITS.md").replace("../LICENSE", "licences/tablewright.txt")],
    ["licences/tablewright.txt", readProjectFile("LICENSE")],
    ...others,
  ]);
}
