import type { Board, CardSet } from "./types";

declare const TABLEWRIGHT_DATA: { board: Board; cardSet: CardSet };

export const BOARD = TABLEWRIGHT_DATA.board;
export const CARD_SET = TABLEWRIGHT_DATA.cardSet;
