import type { ZodType } from "zod";
import type { GameTooling } from "../builder/game-tooling";
import { jsonReader } from "../files/json-reader";

const readers = new WeakMap<GameTooling, ZodType<object>>();

/** Parses a move in a scenario or a record. The move's seat is parsed separately. */
export function moveReader(tooling: GameTooling): ZodType<object> {
  const reader =
    readers.get(tooling) ??
    jsonReader(tooling.table.rules.moveSchema, { respell: tooling.scenarios.respell });
  readers.set(tooling, reader);
  return reader;
}
