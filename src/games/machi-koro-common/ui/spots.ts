// Where things lie, so that a hint can light them.
import { at, BOARD_TOP, type Box, type Seat, type SeatView, type Spot } from "tablewright";
import type { CardId } from "../data/types";
import { type BoardLayout, tileIn } from "./board-layout";
import { cellOfCard, cityGrid } from "./city-grid";
import type { Edition, TownTable } from "./edition";
import { boardAt, buttonBox, type ButtonName, layoutOf } from "./layout";
import { stallOfCard } from "./stalls";

export function spotAt(box: Box | undefined, lift: number): Spot | undefined {
  return box === undefined ? undefined : { ...box, lift };
}

export function boardOf<T extends TownTable>(seen: SeatView<T>, seat: Seat): BoardLayout {
  return boardAt(seen, at(seen.seats, seat).place);
}

export function onButton<T extends TownTable>(seen: SeatView<T>, name: ButtonName): Spot | undefined {
  return spotAt(buttonBox(layoutOf(seen), name), 0);
}

export function onRollButton<T extends TownTable>(seen: SeatView<T>, dice: number): Spot | undefined {
  return onButton(seen, dice === 1 ? "oneDie" : dice === 2 ? "twoDice" : "threeDice");
}

export function onPile<T extends TownTable>(seen: SeatView<T>, card: string): Spot | undefined {
  return spotAt(stallOfCard(layoutOf(seen).market, seen.view.rows, card)?.card, 0);
}

export function onCityCard<T extends TownTable>(
  { cardIds }: Edition<T>,
  seen: SeatView<T>,
  seat: Seat,
  card: CardId,
): Spot | undefined {
  const board = boardOf(seen, seat);
  const grid = cityGrid(cardIds, board, at(seen.view.cities, seat), seen.arrangements[seat]?.cells);
  const cell = cellOfCard(board, grid, card);
  return cell === undefined ? undefined : spotAt(tileIn(cell), BOARD_TOP);
}
