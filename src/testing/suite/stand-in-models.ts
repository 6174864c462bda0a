// Meshes of the right size. The simulator reads only a mesh's bounds, so one triangle that spans them will do.
import type { GameTooling } from "../../builder/game-tooling";
import { type ModelFile, modelFile } from "../../builder/save/models";

export function standInModels({ table: { rules, models } }: GameTooling): ModelFile[] {
  return models.map((model) => {
    const { width, height, depth } = model;
    const [x, z] = [width / 2, depth / 2];
    const obj = `v ${-x} 0 ${-z}\nv ${x} 0 ${z}\nv 0 ${height} 0\nf 1 2 3\n`;
    return modelFile(rules.id, model, Buffer.from(obj));
  });
}
