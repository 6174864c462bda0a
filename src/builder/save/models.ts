// Makes the files of the models that a game declares.
import { BadInput, messageOf } from "../../files/bad-input";
import { hashOf } from "../../files/hash";
import { meshName } from "../../table/ui/objects";
import type { Model } from "../../table/ui/pieces";
import { objOf } from "../art/mesh";
import type { Art, GameTooling } from "../game-tooling";
import { shownPath } from "../sources";

export interface ModelFile {
  /** The name by which its keepers know it. */
  name: string;
  hash: string;
  /** As with an image, the file name includes a hash of the content. */
  file: string;
  obj: Buffer;
}

export function modelFile(gameId: string, model: Model, obj: Buffer): ModelFile {
  const hash = hashOf(obj).slice(0, 12);
  return { name: meshName(model), obj, hash, file: `${gameId}-${model.name.toLowerCase()}-${hash}.obj` };
}

/** A model that only the art knows has no size and no keepers, so a piece could never show it. */
export function withDeclaredModels(art: Art, { folder, table }: GameTooling): Art {
  const stray = Object.keys(art.models ?? {}).find((name) =>
    table.models.every((each) => each.name !== name),
  );
  if (stray === undefined) return art;
  throw new BadInput(`${shownPath(folder)}: its art has a model called ${stray}, which is not in ui.models`);
}

export async function madeModel(art: Art, model: Model, { folder }: GameTooling): Promise<Buffer> {
  const make = art.models?.[model.name];
  if (make === undefined)
    throw new BadInput(`${shownPath(folder)}: its art has no model called ${model.name}`);
  try {
    return await objOf(make(), model);
  } catch (error) {
    throw new BadInput(`${shownPath(folder)}: the model ${model.name} cannot be made: ${messageOf(error)}`);
  }
}
