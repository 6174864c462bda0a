import type { Board } from "./types";

declare const TABLEWRIGHT_DATA: Board;

export const BOARD = TABLEWRIGHT_DATA;
