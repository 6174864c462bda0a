// The file in which a hosted table keeps its game, its links, its people and its chat.
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { BadInput } from "../../files/bad-input";
import { onUserPath, readJson } from "../../files/read/files";
import { checked } from "../../files/schema";
import { logLine } from "../../simulator/client/manifest";

const SECRET_BYTES = 16;
const OWNER_ONLY = 0o600;

const secret = z.string().regex(/^[\da-f]{32}$/);

const person = z.object({
  id: z.int(),
  /** Their browser's proof that it is theirs. */
  token: secret,
  /** The table knows a player by this. */
  steamId: z.string(),
  /** It is empty until they have typed one. */
  name: z.string(),
  color: z.string(),
  isHost: z.boolean(),
});
export type Person = z.output<typeof person>;

const room = z.object({
  format: z.literal(1),
  links: z.object({ host: secret, guest: secret }),
  /** The script's saved state. The table redraws all else from it. */
  state: z.string(),
  people: z.array(person),
  /** A private line has the Steam id of its `listener`, so that the next person at that colour does not get it. */
  chat: z.array(logLine.extend({ listener: z.string().optional() })),
});
export type StoredRoom = z.output<typeof room>;

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString("hex");
}

export function newRoom(state: string): StoredRoom {
  return { format: 1, links: { host: newSecret(), guest: newSecret() }, state, people: [], chat: [] };
}

export function readRoom(path: string): StoredRoom | undefined {
  return existsSync(path) ? checked(room, readJson(path), path) : undefined;
}

export function writeRoom(path: string, stored: StoredRoom): void {
  writeFileAtomic.sync(path, JSON.stringify(stored), { mode: OWNER_ONLY });
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Two processes would write over each other's moves, so a file beside the room names the one that has it. */
export function lockRoom(path: string): void {
  const lock = `${path}.lock`;
  onUserPath(lock, () => {
    mkdirSync(dirname(path), { recursive: true });
    const pid = existsSync(lock) ? Number(readFileSync(lock, "utf8")) : 0;
    if (isRunning(pid))
      throw new BadInput(
        `${path}: process ${pid} is hosting this game already; stop it, or host from another folder. If it is not, delete ${lock}`,
      );
    writeFileSync(lock, `${process.pid}`);
  });
  process.once("exit", () => rmSync(lock, { force: true }));
}
