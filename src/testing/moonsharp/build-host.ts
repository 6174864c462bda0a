// Builds the .NET program that runs Lua on MoonSharp, once for each version of its sources.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../builder/cache";
import { BadInput } from "../../files/bad-input";
import { progress } from "../../files/progress";
import { CACHE, ROOT } from "../../files/project";

const SOURCES = "src/testing/moonsharp/host";
const QUIET = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" };

export function hasDotnet(): boolean {
  return spawnSync("dotnet", ["--version"], { env: QUIET }).status === 0;
}

/** Returns the path of the built program. */
export function buildHost(): string {
  const built = join(CACHE, `moonsharp-${fingerprint([SOURCES])}`);
  const program = join(built, "Host.dll");
  if (existsSync(program)) return program;
  if (!hasDotnet())
    throw new BadInput("MoonSharp needs the .NET SDK, version 8 or later, and dotnet is not on PATH");

  progress("Building the MoonSharp host");
  mkdirSync(CACHE, { recursive: true });
  // A copy is built, so that dotnet leaves no files among the sources.
  const work = mkdtempSync(join(CACHE, "dotnet-"));
  try {
    cpSync(join(ROOT, SOURCES), work, { recursive: true });
    const words = ["build", "--configuration", "Release", "--output", "out", "--disable-build-servers"];
    const { status, stdout, stderr } = spawnSync("dotnet", words, {
      cwd: work,
      env: QUIET,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`Building the MoonSharp host failed.\n${stdout}${stderr}`);
    if (!existsSync(program)) renameSync(join(work, "out"), built);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return program;
}
