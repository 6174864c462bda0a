import { randomInt } from "node:crypto";
import { MAX_SEED } from "../engine/luck";
import { BadInput, messageOf } from "../files/bad-input";
import { readSave } from "../files/read/files";
import { linesOf } from "../files/read/lines";
import { undecodable } from "../files/text";
import type { Reply } from "../simulator/protocol";
import { loadSave } from "../testing/load";
import { replyText, requestFrom } from "./drive-requests";
import { DrivenTable, joined } from "./driven-table";
import { smallSeed } from "./flags";

export async function drive(path: string, flags: { seed?: number; force?: boolean }): Promise<void> {
  const save = readSave(path);
  const seed = smallSeed(flags.seed ?? randomInt(MAX_SEED));
  const [simulator, loaded] = await loadSave(save, { seed }).catch((error: unknown) => {
    throw new BadInput(`${path}: it cannot be loaded (${messageOf(error)})`);
  });
  const table = new DrivenTable(simulator, path, seed, flags.force);

  // What the load printed goes out with the first reply.
  let unsaid: Partial<Reply> = loaded;
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    number += 1;
    if (line.trim() !== "") {
      const reply = await Promise.resolve()
        .then(() => {
          const source = `request ${number}`;
          const fault = undecodable(line, source);
          if (fault !== undefined) throw fault;
          return table.obey(requestFrom(line, source));
        })
        .catch((error: unknown) => ({ ok: false, error: messageOf(error) }));
      console.log(replyText(joined(unsaid, reply)));
      unsaid = {};
    }
  }
}
