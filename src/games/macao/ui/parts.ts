// What the areas have in common: who may click, and cards as pieces.
import { at, type Box, lying, type Piece, rgb, type Rgba, type Seat, seatNamesOf } from "tablewright";
import type { CardId } from "../data/types";
import type { GameText } from "../messages/amounts";
import { thingsIn } from "../messages/things";
import { automatic } from "../rules";
import { cardOf } from "../rules/components";
import { actors } from "../rules/play";
import type { Phase, Player, View } from "../rules/state";
import { cardAppearance } from "./appearances";
import type { PublicView } from "./types";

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

export function cardPiece(words: GameText, id: CardId, box: Box, border?: Rgba): Piece {
  return lying(`card.${id}`, cardAppearance(cardOf(id), box), box, thingsIn(words).card(id), border);
}

/** Gives the seat at a place, if a person plays it and must move now. */
export function personDueAt(publicView: PublicView, place: number): Seat | undefined {
  const { view, seats } = publicView;
  const seat = seatNamesOf(publicView).seatAt[place];
  return view !== undefined && seat !== undefined && !at(seats, seat).bot && isDue(view, seat)
    ? seat
    : undefined;
}

/** The player at a place, in a game that has started. */
interface Occupant {
  view: View;
  seat: Seat;
  player: Player;
}

export function occupantAt(publicView: PublicView, place: number): Occupant | undefined {
  const { view } = publicView;
  const seat = seatNamesOf(publicView).seatAt[place];
  return view === undefined || seat === undefined
    ? undefined
    : { view, seat, player: at(view.players, seat) };
}
