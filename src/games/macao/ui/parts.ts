// What the areas have in common: who may click, and cards as pieces.
import { at, lying, type Piece, type Point, rgb, type Rgba, type Seat } from "tablewright";
import type { CardId } from "../data/types";
import type { GameText } from "../messages/amounts";
import { thingsIn } from "../messages/things";
import { automatic } from "../rules";
import { cardOf } from "../rules/components";
import { actors } from "../rules/play";
import type { Phase, View } from "../rules/state";
import { cardAppearance, type CardSize } from "./appearances";
import type { PublicView } from "./types";

export const LIT = rgb(0xffc400);
export const WARNING = rgb(0xff5147);

export function isDue(view: View, seat: Seat): boolean {
  return automatic(view) === undefined && actors(view).includes(seat);
}

/** Gives the seat whose move it is, if the game is in this phase and a person plays that seat. */
export function moverIn({ view, seats }: PublicView, phase: Phase): Seat | undefined {
  const seat = view?.phase === phase ? view.queue[0] : undefined;
  return seat === undefined || at(seats, seat).bot ? undefined : seat;
}

export const CARD_COST = 1300;

export function cardPiece(words: GameText, id: CardId, size: CardSize, point: Point, border?: Rgba): Piece {
  return lying(`card.${id}`, cardAppearance(cardOf(id), size), point, thingsIn(words).card(id), border);
}
