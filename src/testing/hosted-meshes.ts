// The simulator fetches nothing, so it cannot measure a mesh on the web. A test takes it to be the game's own.
import { isHosted } from "../builder/save/addresses";
import type { MeshBounds } from "../simulator/protocol";
import { identify, meshName } from "../table/ui/objects";
import type { Model } from "../table/ui/pieces";
import type { ObjectData } from "../tts/save";

/** Returns the declared bounds of each model whose keeper has an address on the web that can be reached. */
export function hostedMeshes(
  models: readonly Model[],
  objects: readonly ObjectData[],
  unreachable: readonly string[],
): Record<string, MeshBounds> {
  const found = objects.flatMap(({ GMNotes, CustomMesh }): [string, MeshBounds][] => {
    const address = CustomMesh?.MeshURL ?? "";
    if (!isHosted(address) || unreachable.includes(address)) return [];
    const model = models.find((each) => meshName(each) === identify(GMNotes ?? "")?.appearanceId);
    if (model === undefined) return [];
    const [x, z] = [model.width / 2, model.depth / 2];
    return [[address, { min: [-x, 0, -z], max: [x, model.height, z] }]];
  });
  return Object.fromEntries(found);
}
