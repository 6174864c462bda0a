import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildHost, hasDotnet } from "../moonsharp/build-host";
import { ROOT } from "../project";
import { BUILT, tablewright } from "./command";

/** Builds once what the tests share, so that their workers do not all compile it at the same time. */
export default function globalSetup(): void {
  const commands = [
    ["build", "--out", BUILT, "--force"],
    ["scenario", ...readdirSync(join(ROOT, "src/games")).map((id) => `src/games/${id}/scenarios`)],
    ["drive", `${BUILT}/machi-koro.json`],
  ];
  if (hasDotnet()) buildHost();
  for (const command of commands) {
    const { status, stderr } = tablewright(command);
    if (status !== 0) throw new Error(`tablewright ${command.join(" ")} failed:\n${stderr}`);
  }
}
