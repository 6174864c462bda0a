// Where TTS keeps its saves.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

export interface Computer {
  platform: string;
  home: string;
  env: Partial<Record<string, string>>;
  /** Runs a PowerShell command and returns its output. */
  powerShell: (command: string) => string;
}

const GAME = "Tabletop Simulator";
const IN_DOCUMENTS = join("My Games", GAME);
const PROTON_USER = join("steamapps", "compatdata", "286160", "pfx", "drive_c", "users", "steamuser");

const ASK_FOR_DOCUMENTS =
  "[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false); [Environment]::GetFolderPath('MyDocuments')";
const PATIENCE_MS = 15_000;

/** Returns an empty string if PowerShell cannot be run. */
function powerShell(command: string): string {
  const words = ["-NoProfile", "-NonInteractive", "-Command", command];
  const { status, stdout } = spawnSync("powershell.exe", words, {
    encoding: "utf8",
    timeout: PATIENCE_MS,
    windowsHide: true,
  });
  return status === 0 ? stdout : "";
}

function steamLibraries(steam: string): string[] {
  const list = join(steam, "steamapps", "libraryfolders.vdf");
  const text = existsSync(list) ? readFileSync(list, "utf8") : "";
  return [steam, ...Array.from(text.matchAll(/"path"\s+"([^"]+)"/g), ([, path]) => path ?? steam)];
}

function linuxFolders({ home, env }: Computer): string[] {
  const flatpak = join(home, ".var", "app", "com.valvesoftware.Steam");
  const homes = [home, flatpak, join(home, "snap", "steam", "common")];
  const shares = [
    env.XDG_DATA_HOME ?? [],
    homes.map((folder) => join(folder, ".local", "share")),
    join(flatpak, "data"),
  ].flat();
  const steams = [
    ...shares.map((share) => join(share, "Steam")),
    join(home, ".steam", "steam"),
    join(home, ".steam", "root"),
  ];
  const prefixes = steams.flatMap(steamLibraries).map((library) => join(library, PROTON_USER));
  return [
    ...shares.map((share) => join(share, GAME)),
    ...prefixes.flatMap((user) =>
      ["Documents", "My Documents"].map((documents) => join(user, documents, IN_DOCUMENTS)),
    ),
  ];
}

function dataFolders(computer: Computer): string[] {
  const { platform, home, env } = computer;
  if (platform === "darwin") return [join(home, "Library", GAME)];
  if (platform !== "win32") return linuxFolders(computer);
  // Documents can be moved anywhere, and only Windows knows where. OneDrive is the usual place.
  const documents = computer.powerShell(ASK_FOR_DOCUMENTS).trim();
  const owners = [
    env.USERPROFILE ?? home,
    env.OneDrive,
    env.OneDriveConsumer,
    env.OneDriveCommercial,
    join(home, "OneDrive"),
  ];
  const usual = owners.flatMap((owner) => (owner === undefined ? [] : [join(owner, "Documents")]));
  return [...(documents === "" ? [] : [documents]), ...usual].map((folder) => join(folder, IN_DOCUMENTS));
}

/** Every Saves folder of a TTS that has been run here. A computer can have both a native and a Proton one. */
export function findSavesFolders(
  computer: Computer = { platform: process.platform, home: homedir(), env: process.env, powerShell },
): string[] {
  const found = dataFolders(computer)
    .map((folder) => join(folder, "Saves"))
    .filter((saves) => existsSync(dirname(saves)));
  return [
    ...new Map(found.reverse().map((saves) => [realpathSync(dirname(saves)), saves])).values(),
  ].reverse();
}
