// Node reads the cards here. The Lua bundles use file-lua.ts, which gets this value from the top of the script.
import { dataFile, readJson } from "tablewright/tooling";
import { cardsFrom } from "./reading";
import type { CardFile } from "./types";

export const CARDS_FILE = dataFile(__dirname, "cards.json");

export const CARD_DATA: CardFile = cardsFrom(readJson(CARDS_FILE), CARDS_FILE);
