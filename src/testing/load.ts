// Loading a save into the simulator on Node.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { simulatorBundle } from "../builder/lua/bundles";
import { formsFor, isHosted, localPath } from "../builder/save/addresses";
import { objAt } from "../builder/save/obj";
import { aspectOfPng, PNG_HEADER } from "../builder/save/png";
import { hashOf } from "../files/hash";
import { imagesOf, mapImages } from "../simulator/client/images";
import type { StartVm } from "../simulator/client/lua-vm";
import { boundsOfMesh } from "../simulator/client/meshes";
import { type LoadOptions, Simulator } from "../simulator/client/simulator";
import { wasmoon } from "../simulator/client/wasmoon";
import type { MeshBounds, Reply, UploadForm } from "../simulator/protocol";
import { addressIn } from "../table/addresses";
import type { Save } from "../tts/save";

export const standardLua: StartVm = wasmoon();

/** Width over height, if the file is an image. Only a PNG is measured. */
function aspectOf(path: string): number | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const header = Buffer.alloc(PNG_HEADER);
    const file = openSync(path, "r");
    readSync(file, header);
    closeSync(file);
    return aspectOfPng(header) ?? (/\.jpe?g$/i.test(path) ? 1 : undefined);
  } catch {
    // A missing image is not an error, since TTS loads such a save too.
    return undefined;
  }
}

function boundsOf(path: string): MeshBounds | undefined {
  return boundsOfMesh(objAt(path) ?? "");
}

/** Measures a save's local files, and lists each at every address at which TTS would find it. */
function measured<Measure>(
  save: Save,
  measure: (path: string) => Measure | undefined,
): Record<string, Measure> {
  const found = imagesOf(save.ObjectStates).flatMap((address) => {
    const path = localPath(address);
    const size = path === undefined ? undefined : measure(path);
    if (path === undefined || size === undefined) return [];
    return formsFor(path).map((form) => [addressIn(form, path), size] as const);
  });
  return Object.fromEntries(found);
}

let bundle: Promise<string> | undefined;

export async function loadSave(
  save: Save,
  options: LoadOptions,
  startVm = standardLua,
): Promise<[Simulator, Reply]> {
  const vm = await startVm(await (bundle ??= simulatorBundle()));
  return Simulator.load(vm, save, {
    aspects: measured(save, aspectOf),
    ...options,
    meshes: { ...measured(save, boundsOf), ...options.meshes },
  });
}

/** Upload All may also save the table with its new addresses, and load that. */
export const UPLOAD_FORMS = ["edit", "respawn", "spawn-first", "reload"] as const satisfies readonly (
  UploadForm | "reload"
)[];

/**
 * Returns the URL that Upload All gives each local file. As in the Steam Cloud, it does not reveal the file.
 */
export function uploadedAddresses(save: Save): Record<string, string> {
  const found = { ...measured(save, aspectOf), ...measured(save, boundsOf) };
  const local = imagesOf(save.ObjectStates).filter((address) => !isHosted(address) && address in found);
  return Object.fromEntries(
    local.map((address) => [address, `https://cloud.example.org/ugc/${hashOf(address).slice(0, 20)}/`]),
  );
}

export function withAddresses(save: Save, addresses: Partial<Record<string, string>>): Save {
  return mapImages(save, (address) => addresses[address] ?? address);
}
