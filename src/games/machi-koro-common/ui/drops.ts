// What it means to drop a card or to throw dice.
import {
  at,
  contains,
  type GestureResult,
  most,
  type Point,
  type PublicView,
  refusalText,
  type Seat,
} from "tablewright";
import type { CardId, Counts } from "../data/types";
import { cellsWithCardAt, cityGrid } from "./city-grid";
import type { Edition, ResidentOf, TownTable, TownView } from "./edition";
import { boardAt, SEAT_COLORS } from "./layout";
import { residentAt } from "./resident";

/** A click on a piece that is not lit drops it where it lies, and is told why it cannot be bought. */
export function refusalOf<T extends TownTable>(
  publicView: PublicView<T>,
  seat: Seat | undefined,
  move: T["move"],
): string | undefined {
  const { view, rules } = publicView;
  return view === undefined || seat === undefined
    ? undefined
    : refusalText(publicView, rules.checkIn(view, seat, move));
}

/** The seat that a person acts for: the roller's if it is theirs. */
export function actingAmong({ turn }: TownView, seats: readonly Seat[]): Seat | undefined {
  return seats.includes(turn.roller) ? turn.roller : seats[0];
}

/** A card from the market is bought by dropping it on one's own board. */
export function dropFromMarket<T extends TownTable>(
  edition: Edition<T>,
  publicView: PublicView<T>,
  id: string,
  point: Point,
  seats: readonly Seat[],
): GestureResult<T> {
  const { view, text } = publicView;
  const seat = seats.find((own) =>
    contains(boardAt(publicView, at(publicView.seats, own).place).board, point),
  );
  const move = edition.purchaseOf(id);
  if (seat !== undefined) return { kind: "move", seat, move };
  return (
    refusalOf(publicView, view === undefined ? undefined : actingAmong(view, seats), move) ??
    text.byHand.dragToBuy
  );
}

/** The player at the board that a piece's key names, if the piece was dropped on it, or else why it goes back. */
export function ownerOfDrop<T extends TownTable>(
  edition: Edition<T>,
  publicView: PublicView<T>,
  where: string | undefined,
  point: Point,
): ResidentOf<T> | string {
  const { text } = publicView;
  const place = SEAT_COLORS.findIndex((_color, index) => `${index}` === where);
  const resident = residentAt(edition, publicView, place);
  if (resident === undefined) return text.table.refusals.staysPut;
  return contains(boardAt(publicView, place).board, point)
    ? resident
    : text.byHand.staysOnBoard({ name: resident.info.name });
}

/** The cells of a city after one of its cards is dropped. */
export function cellsAfterDrop<T extends TownTable>(
  { cardIds }: Edition<T>,
  publicView: PublicView<T>,
  { seat, info, city }: ResidentOf<T>,
  card: CardId,
  point: Point,
): Counts {
  const layout = boardAt(publicView, info.place);
  const grid = cityGrid(cardIds, layout, city, publicView.arrangements[seat]?.cells);
  return cellsWithCardAt(cardIds, layout, grid, card, point);
}

/** The number of dice that are thrown chooses the roll: the most that are allowed, up to that number. */
export function diceThrown<T extends TownTable>(
  edition: Edition<T>,
  view: T["view"],
  thrown: number,
): number {
  return most(edition.diceOf(view).filter((dice) => dice <= Math.max(1, thrown)));
}
