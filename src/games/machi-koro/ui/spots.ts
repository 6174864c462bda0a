// Where the next click toward a move is, so that a hint can light it.
import { at, BOARD_TOP, type Box, type Seat, type SeatView, type Spot } from "tablewright";
import type { Move } from "../rules";
import { CARD, type CardId } from "../rules/cards";
import type { LandmarkId } from "../rules/landmarks";
import { cellOfCard, cityGrid, landmarkRow, plotOf } from "./arrangement";
import { type BoardLayout, tileIn } from "./board-layout";
import { boardAt, buttonBox, type ButtonName, layoutOf } from "./layout";
import { needOf } from "./picks";
import { stallOfCard } from "./stalls";
import type { Draft, MachiKoroTable } from "./types";

type Seen = SeatView<MachiKoroTable>;

function spotAt(box: Box | undefined, lift: number): Spot | undefined {
  return box === undefined ? undefined : { ...box, lift };
}

function boardOf(seen: Seen, seat: Seat): BoardLayout {
  return boardAt(seen, at(seen.seats, seat).place);
}

function onButton(seen: Seen, name: ButtonName): Spot | undefined {
  return spotAt(buttonBox(layoutOf(seen), name), 0);
}

function onLandmark(seen: Seen, landmark: LandmarkId): Spot | undefined {
  const plot = plotOf(boardOf(seen, seen.seat), landmarkRow(seen.options, seen.arrangement), landmark);
  return spotAt(tileIn(plot), BOARD_TOP);
}

function onCard(seen: Seen, seat: Seat, card: CardId): Spot | undefined {
  const board = boardOf(seen, seat);
  const cell = cellOfCard(board, cityGrid(board, at(seen.view.cities, seat), seen.arrangements[seat]), card);
  return cell === undefined ? undefined : spotAt(tileIn(cell), BOARD_TOP);
}

/** The roller's own card that a move gives away or activates, and whether that copy is closed. */
function ownCardOf(move: Move): { card: CardId; closed: boolean } | undefined {
  if (move.move === "trade") return { card: move.give, closed: move.giveClosed };
  return move.move === "give" || move.move === "activate" ? move : undefined;
}

function onPick(seen: Seen, draft: Draft, move: Move): Spot | undefined {
  const own = ownCardOf(move);
  const isAstray =
    CARD[draft.using].effect.kind !== move.move || (draft.card !== undefined && draft.card !== own?.card);
  if (isAstray) return onButton(seen, "cancel");
  const need = needOf(draft);
  if (move.move === "demolish") return onLandmark(seen, move.landmark);
  if (move.move === "renovate") {
    const owner = seen.view.cities.findIndex(({ cards }) => cards[move.card] > 0);
    return onCard(seen, owner, move.card);
  }
  if (need === "own-card" && own !== undefined) return onCard(seen, seen.seat, own.card);
  if (need === "own-copy")
    return onButton(
      seen,
      move.move === "give" && move.waiting ? "waiting" : own?.closed === true ? "closed" : "open",
    );
  if (move.move !== "trade")
    return "target" in move ? spotAt(boardOf(seen, move.target).onCoin, BOARD_TOP) : undefined;
  return need === "their-card"
    ? onCard(seen, move.target, move.take)
    : onButton(seen, move.takeClosed ? "closed" : "open");
}

export function spotOf(seen: Seen, move: Move): Spot | undefined {
  if (seen.draft !== undefined) return onPick(seen, seen.draft, move);
  switch (move.move) {
    case "roll":
      return onButton(seen, move.dice === 1 ? "oneDie" : "twoDice");
    case "plus-two":
      return onButton(seen, "plusTwo");
    case "accept":
    case "reroll":
    case "pass":
    case "invest":
      return onButton(seen, move.move);
    case "buy":
      return spotAt(stallOfCard(layoutOf(seen).market, seen.view.rows, move.card)?.card, 0);
    case "build":
      return onLandmark(seen, move.landmark);
    default: {
      const using = seen.view.turn.pending.find((card) => CARD[card].effect.kind === move.move);
      return using === undefined ? undefined : onCard(seen, seen.seat, using);
    }
  }
}
