import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import type { Simulator } from "../../driver/simulator";
import { MAX_SEED } from "../../engine/chance";
import { BadInput, messageOf } from "../../input/bad-input";
import type { Reply } from "../../simulator/protocol";
import { onUserPath, readSave } from "../input/files";
import { linesOf } from "../input/lines";
import { type DriveRequest, replyText, requestFrom } from "../play/drive-requests";
import { loadSave } from "../play/load";
import { saveText } from "../save/build";
import { smallSeed } from "./flags";

async function obey(simulator: Simulator, request: DriveRequest): Promise<Reply> {
  if (request.do === "sit") return simulator.send({ ...request, name: request.name ?? request.color });
  if (request.do !== "save") return simulator.send(request);
  const [save, reply] = await simulator.save();
  try {
    onUserPath(request.path, () => {
      writeFileSync(request.path, saveText(save));
    });
    return reply;
  } catch (error) {
    return { ...reply, ok: false, error: messageOf(error) };
  }
}

export async function drive(path: string, flags: { seed?: number }): Promise<void> {
  const save = readSave(path);
  const [simulator, loaded] = await loadSave(save, {
    seed: smallSeed(flags.seed ?? randomInt(MAX_SEED)),
  }).catch((error: unknown) => {
    throw new BadInput(`${path}: it cannot be loaded (${messageOf(error)})`);
  });

  // What the load printed goes out with the first reply.
  let { messages, errors } = loaded;
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    number += 1;
    if (line.trim() !== "") {
      const reply: Partial<Reply> = await Promise.resolve()
        .then(() => obey(simulator, requestFrom(line, `request ${number}`)))
        .catch((error: unknown) => ({ ok: false, error: messageOf(error) }));
      console.log(
        replyText({
          ...reply,
          messages: [...messages, ...(reply.messages ?? [])],
          errors: [...errors, ...(reply.errors ?? [])],
        }),
      );
      [messages, errors] = [[], []];
    }
  }
}
