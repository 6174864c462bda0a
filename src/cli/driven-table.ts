// The table that `drive` runs. It outlives each load, since a reload starts a new simulator.
import { dirname } from "node:path";
import { saveText } from "../builder/save/build";
import { messageOf } from "../files/bad-input";
import { isSameFile } from "../files/read/files";
import { writeUserFile } from "../files/write/files";
import { hashesIn, installReceiptsIn, receiptsFor, receiptsIn } from "../files/write/receipts";
import type { Simulator } from "../simulator/client/simulator";
import type { Reply } from "../simulator/protocol";
import { loadSave, uploadedAddresses, withAddresses } from "../testing/load";
import type { Save } from "../tts/save";
import type { DriveRequest } from "./drive-requests";

/** Returns the later reply, with the earlier reply's output added in front. */
export function joined(earlier: Partial<Reply>, later: Partial<Reply>): Partial<Reply> {
  return {
    ...later,
    messages: [...(earlier.messages ?? []), ...(later.messages ?? [])],
    errors: [...(earlier.errors ?? []), ...(later.errors ?? [])],
  };
}

export class DrivenTable {
  constructor(
    private simulator: Simulator,
    private readonly loadedFrom: string,
    private seed: number,
    private readonly force = false,
  ) {}

  async obey(request: DriveRequest): Promise<Partial<Reply>> {
    const { simulator } = this;
    if (request.do === "sit") return simulator.send({ ...request, name: request.name ?? request.color });
    if (request.do === "save") return this.saveTo(request.path);
    if (request.do === "reload") return this.reload(...(await simulator.save()));
    if (request.do !== "mishap" || request.kind !== "upload-all") return simulator.send(request);

    const [save, saved] = await simulator.save();
    const { form } = request;
    const addresses = uploadedAddresses(save);
    return form === "reload"
      ? this.reload(withAddresses(save, addresses), saved)
      : joined(saved, await simulator.send({ ...request, form, addresses }));
  }

  private async saveTo(path: string): Promise<Reply> {
    const [save, reply] = await this.simulator.save();
    try {
      // As in TTS, a game may be saved over the built table that it began from.
      const lists = isSameFile(this.loadedFrom, path) ? [receiptsIn, installReceiptsIn] : [];
      const alsoOurs = lists.flatMap((listIn) => hashesIn(listIn(dirname(path))));
      const permission = { receipts: receiptsFor("drive", path), alsoOurs, force: this.force };
      writeUserFile({ path, content: saveText(save) }, permission);
      return reply;
    } catch (error) {
      return { ...reply, ok: false, error: messageOf(error) };
    }
  }

  /** Everyone stays seated, as in a rewind. */
  private async reload(save: Save, saved: Reply): Promise<Partial<Reply>> {
    this.seed += 1;
    const options = { seed: this.seed, people: saved.people, mishaps: this.simulator.lastingMishaps };
    const [simulator, loaded] = await loadSave(save, options);
    this.simulator.close();
    this.simulator = simulator;
    return joined(saved, loaded);
  }
}
