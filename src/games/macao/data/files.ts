// The two data files on Node. The Lua bundles get files-lua.ts in its place, and these values in front of the script.
import { join } from "node:path";
import { readJson } from "tablewright/tooling";
import { boardFrom } from "./board-reading";
import { cardsFrom } from "./cards-reading";
import type { Board, CardSet } from "./types";

export const BOARD_FILE = join(__dirname, "board.json");
export const CARDS_FILE = join(__dirname, "cards.json");

export const BOARD: Board = boardFrom(readJson(BOARD_FILE), BOARD_FILE);
export const CARD_SET: CardSet = cardsFrom(readJson(CARDS_FILE), CARDS_FILE);
