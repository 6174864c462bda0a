// The board on Node. The Lua bundles get board-lua.ts in its place, and this value in front of the script.
import { join } from "node:path";
import { readJson } from "tablewright/tooling";
import { boardFrom } from "./reading";
import type { Board } from "./types";

export const BOARD_FILE = join(__dirname, "board.json");

export const BOARD: Board = boardFrom(readJson(BOARD_FILE), BOARD_FILE);
