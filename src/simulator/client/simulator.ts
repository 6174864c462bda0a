import type { Save } from "../../tts/save";
import type { Guest, LastingMishap, MeshBounds, Mishap, Reply, Request } from "../protocol";
import { luaLiteral } from "./lua-literal";
import type { LuaVm } from "./lua-vm";
import { XML_SCHEMA } from "./xml-schema";

export interface LoadOptions {
  seed: number;
  noise?: number[];
  aspects?: Record<string, number>;
  meshes?: Record<string, MeshBounds>;
  unreachable?: string[];
  people?: Guest[];
  mishaps?: Mishap[];
}

/** Derives a Steam id from the name, so that a person keeps their identity after a save and a load. */
export function steamIdOf(name: string): string {
  let hash = 0n;
  for (const character of name)
    hash = (hash * 1000003n + BigInt(character.codePointAt(0) ?? 0)) % 9999999967n;
  return `7656119${String(hash).padStart(10, "0")}`;
}

function identified<T extends Guest>(guest: T): T {
  return { ...guest, steamId: guest.steamId ?? steamIdOf(guest.name) };
}

/** One save, loaded in the TTS simulator. */
export class Simulator {
  private readonly lasting = new Map<string, LastingMishap>();

  private constructor(
    private readonly vm: LuaVm,
    private readonly loaded: Save,
  ) {}

  /** `vm` must hold only the simulator's bundle. The reply contains what the script printed while loading. */
  static async load(vm: LuaVm, save: Save, options: LoadOptions): Promise<[Simulator, Reply]> {
    const simulator = new Simulator(vm, save);
    const { LuaScript, LuaScriptState, XmlUI, TabStates, CameraStates, Turns, Hands, ObjectStates } = save;
    const { mishaps = [] } = options;
    for (const mishap of mishaps) simulator.remember(mishap);
    const reply = await simulator.send({
      do: "load",
      save: {
        LuaScript,
        LuaScriptState,
        XmlUI,
        TabStates,
        CameraStates: CameraStates?.slice(0, 1),
        Turns,
        Hands,
        ObjectStates,
      },
      seed: options.seed,
      noise: options.noise ?? [],
      xml: XML_SCHEMA,
      aspects: options.aspects ?? {},
      meshes: options.meshes ?? {},
      people: (options.people ?? []).map(identified),
      unreachable: options.unreachable ?? [],
      mishaps,
    });
    return [simulator, reply];
  }

  /** The mishaps that stay active after the next load. */
  get lastingMishaps(): LastingMishap[] {
    return [...this.lasting.values()];
  }

  private remember(mishap: Mishap): void {
    if ("frames" in mishap || "on" in mishap) this.lasting.set(mishap.kind, mishap);
  }

  async send(request: Request): Promise<Reply> {
    if (request.do === "mishap") this.remember(request);
    const text = luaLiteral(request.do === "sit" ? identified(request) : request);
    return JSON.parse(await this.vm.call("handle", text)) as Reply;
  }

  /** Saves the table as TTS would. */
  async save(): Promise<[Save, Reply]> {
    const { state, objects = [], tabs = [], turns, ...reply } = await this.send({ do: "save" });
    const TabStates = Object.fromEntries(tabs.map((tab) => [tab.id, tab]));
    // Loading turned any old-style hand zones into objects, so they must not be saved twice.
    const Hands =
      this.loaded.Hands === undefined ? undefined : { ...this.loaded.Hands, HandTransforms: undefined };
    const changed = { LuaScriptState: state, ObjectStates: objects, TabStates, Turns: turns, Hands };
    return [{ ...this.loaded, ...changed }, reply];
  }

  close(): void {
    this.vm.close();
  }
}
