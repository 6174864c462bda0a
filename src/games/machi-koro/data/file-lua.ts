import type { CardFile } from "./types";

declare const TABLEWRIGHT_DATA: CardFile;

export const CARD_DATA = TABLEWRIGHT_DATA;
