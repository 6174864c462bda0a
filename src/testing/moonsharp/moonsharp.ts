import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { StartVm } from "../../simulator/client/lua-vm";
import { buildHost } from "./build-host";

/** MoonSharp has no hook that could stop an endless script, so its process is killed after this timeout. */
const PATIENCE_MS = 120_000;

/** The lines of the script that were running in one lap of a call, the innermost first. */
export interface Sample {
  lap: number;
  lines: number[];
}

export interface Memory {
  values: number;
  deletedNames: number;
}

interface HostReply {
  text: string | null;
  laps: number[] | null;
  samples: Sample[] | null;
  error: string | null;
}

export interface Metering {
  unit: "instructions" | "milliseconds";
  /** Receives the script's cost in one call, split at the start of each frame. */
  hear: (request: string, laps: readonly number[], samples: readonly Sample[]) => void;
  /** While instructions are counted, the stack is noted this often. It may change between calls. */
  sampleEvery?: number;
}

/** The interpreter that TTS uses, in a .NET process that holds any number of VMs. */
export class MoonSharp {
  private readonly host: ChildProcessByStdio<Writable, Readable, null>;
  private readonly waiting: ((reply: HostReply) => void)[] = [];
  private vms = 0;

  /** Tiered compilation is faster but makes timings uneven, so it is switched on only when not timing. */
  constructor(takesTimes = false) {
    const env = takesTimes
      ? process.env
      : { ...process.env, DOTNET_TieredCompilation: "1", DOTNET_TieredPGO: "1" };
    this.host = spawn("dotnet", [buildHost()], { stdio: ["pipe", "pipe", "inherit"], env });
    createInterface(this.host.stdout).on("line", (line) =>
      this.waiting.shift()?.(JSON.parse(line) as HostReply),
    );
    this.host.once("close", () => {
      for (const answer of this.waiting.splice(0))
        answer({
          text: null,
          laps: null,
          samples: null,
          error: "the host stopped, or a script ran too long",
        });
    });
    // A write to a host that has stopped is reported by the request that made it.
    this.host.stdin.on("error", () => undefined);
  }

  lua(metering?: Metering): StartVm {
    return async (bundle) => {
      const vm = ++this.vms;
      await this.ask({ do: "start", vm, texts: [bundle], meter: metering?.unit });
      return {
        call: async (name, ...texts) => {
          const { text, laps, samples } = await this.ask({
            do: "call",
            vm,
            name,
            texts,
            sampleEvery: metering?.sampleEvery,
          });
          metering?.hear(texts[0] ?? "", laps ?? [], samples ?? []);
          return text ?? "";
        },
        close: () => void this.ask({ do: "close", vm }).catch(() => undefined),
      };
    };
  }

  /** Counts the values that the script in the latest metered VM keeps alive, and the deleted string keys among them. */
  async memory(): Promise<Memory> {
    return JSON.parse((await this.ask({ do: "memory", vm: this.vms })).text ?? "") as Memory;
  }

  stop(): void {
    this.host.stdin.end();
  }

  private async ask(request: object): Promise<HostReply> {
    if (!this.host.stdin.writable) throw new Error("MoonSharp: the host has stopped");
    const timer = setTimeout(() => this.host.kill(), PATIENCE_MS);
    const reply = await new Promise<HostReply>((answer) => {
      this.waiting.push(answer);
      this.host.stdin.write(`${JSON.stringify(request)}\n`);
    });
    clearTimeout(timer);
    if (reply.error !== null) throw new Error(`MoonSharp: ${reply.error}`);
    return reply;
  }
}
