// Node reads the board here. The Lua bundles use board-lua.ts, which gets this value from the top of the script.
import { dataFile, readJson } from "tablewright/tooling";
import { boardFrom } from "./reading";
import type { Board } from "./types";

export const BOARD_FILE = dataFile(__dirname, "board.json");

export const BOARD: Board = boardFrom(readJson(BOARD_FILE), BOARD_FILE);
