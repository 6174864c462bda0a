import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Save } from "../../tts/save";
import type { Kit } from "../kit";
import { BUILT } from "./command";

export function builtSave(kit: Kit): Save {
  return JSON.parse(readFileSync(join(BUILT, `${kit.table.rules.id}.json`), "utf8")) as Save;
}
