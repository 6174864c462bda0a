// Node reads the two data files here. Lua uses files-lua.ts, and the build puts these values before its script.
import { dataFile, readJson } from "tablewright/tooling";
import { boardFrom } from "./board-reading";
import { cardsFrom } from "./cards-reading";
import type { Board, CardSet } from "./types";

export const BOARD_FILE = dataFile(__dirname, "board.json");
export const CARDS_FILE = dataFile(__dirname, "cards.json");

export const BOARD: Board = boardFrom(readJson(BOARD_FILE), BOARD_FILE);
export const CARD_SET: CardSet = cardsFrom(readJson(CARDS_FILE), CARDS_FILE);
