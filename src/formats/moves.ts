import type { ZodType } from "zod";
import type { GameTooling } from "../builder/game-tooling";
import { jsonReader } from "../files/json-reader";

const readers = new WeakMap<GameTooling, ZodType<object>>();

/** Reads a move of a scenario or a record. Its seat is read apart. */
export function moveReader(tooling: GameTooling): ZodType<object> {
  const reader =
    readers.get(tooling) ??
    jsonReader(tooling.table.rules.moveSchema, { respell: tooling.scenarios.respell });
  readers.set(tooling, reader);
  return reader;
}
