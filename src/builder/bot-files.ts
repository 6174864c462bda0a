// A bot that a user has written, in a JavaScript or TypeScript file.
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { inspect, isDeepStrictEqual } from "node:util";
import type { Bot, Turn } from "../engine/types";
import { BadInput, messageOf } from "../files/bad-input";
import { isObject } from "../files/schema";
import type { TableTypes } from "../table/ui/controls";
import { requireSource, withoutLoaderText } from "./sources";

/** A fault in a bot file. It stops the command, and does not count as a failed game. */
export class BadBot extends BadInput {}

const LONGEST_SHOWN = 200;

export function isBotFile(name: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(name);
}

function brief(value: unknown): string {
  return inspect(value, { breakLength: Infinity, depth: 3 }).slice(0, LONGEST_SHOWN);
}

function causeOf(error: unknown): string {
  const text = error instanceof Error || typeof error === "string" ? messageOf(error) : brief(error);
  return withoutLoaderText(text);
}

/** A copy as JSON would carry it, so that a field which is undefined equals one that is left out. */
function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function functionIn(name: string): (turn: Turn<TableTypes>) => unknown {
  const path = resolve(name);
  if (!existsSync(path)) throw new BadBot(`${name}: there is no such bot file`);
  if (statSync(path).isDirectory()) throw new BadBot(`${name}: it is a folder, and not a bot file`);
  let exported: unknown;
  try {
    exported = requireSource(path);
  } catch (error) {
    throw new BadBot(`${name}: the bot does not load: ${causeOf(error)}`);
  }
  const bot = isObject(exported) ? exported.default : exported;
  if (typeof bot !== "function")
    throw new BadBot(`${name}: its default export, or its module.exports, must be a function`);
  return bot as (turn: Turn<TableTypes>) => unknown;
}

/** The file gets copies, since a view shares its objects with the game. */
function turnForFile(turn: Turn<TableTypes>): Turn<TableTypes> {
  return {
    seat: turn.seat,
    moves: copyOf(turn.moves),
    view: () => copyOf(turn.view()),
    random: (count) => {
      if (Number.isSafeInteger(count) && count >= 1) return turn.random(count);
      throw new Error(`random needs a whole number from 1, not ${brief(count)}`);
    },
  };
}

export function botInFile(name: string): Bot<TableTypes> {
  const bot = functionIn(name);
  return (turn) => {
    let given: unknown;
    let copy: unknown;
    try {
      given = bot(turnForFile(turn));
      copy = isObject(given) ? copyOf(given) : given;
    } catch (error) {
      throw new BadBot(`${name}: the bot threw: ${causeOf(error)}`);
    }
    if (given instanceof Promise) {
      given.catch(() => undefined);
      throw new BadBot(`${name}: the bot returned a promise; it must return its move at once`);
    }
    const move = turn.moves[copyOf(turn.moves).findIndex((each) => isDeepStrictEqual(each, copy))];
    if (move !== undefined) return move;
    throw new BadBot(`${name}: the bot gave an illegal move, ${brief(given)}, which is not one of its moves`);
  };
}
