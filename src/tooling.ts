// What a game's tooling and data readers import from "tablewright/tooling". It runs on Node alone.

export { z, type ZodType } from "zod";
export {
  type Balance,
  type Clicking,
  definePlans,
  defineTooling,
  type NotebookPage,
} from "./builder/game-tooling";
export { dataFile } from "./builder/mods/chosen";
export { page } from "./builder/save/notebook";
export { BadInput } from "./files/bad-input";
export { type Fault, refuseFaults, repeats } from "./files/faults";
export { fileId, fileWords } from "./files/fields";
export { jsonReader } from "./files/json-reader";
export { readJson } from "./files/read/files";
export {
  among,
  checked,
  type Complain,
  complaintsTo,
  having,
  isObject,
  mapOf,
  oneShapeOf,
  only,
} from "./files/schema";
export { sparse } from "./formats/summaries";
