// Where the next click toward a move is, so that a hint can light it.
import { BOARD_TOP, type SeatView, type Spot } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { tileIn } from "../../machi-koro-common/ui/board-layout";
import {
  boardOf,
  onButton,
  onCityCard,
  onPile,
  onRollButton,
  spotAt,
} from "../../machi-koro-common/ui/spots";
import type { Move } from "../rules";
import { CARD } from "../rules/cards";
import type { LandmarkId } from "../rules/landmarks";
import { pendingOf } from "../rules/play";
import { dropButton } from "./actions";
import { landmarkRow, plotOf } from "./arrangement";
import { EDITION } from "./edition";
import { needOf } from "./picks";
import type { Draft, MachiKoroTable } from "./types";

type Seen = SeatView<MachiKoroTable>;

function onLandmark(seen: Seen, landmark: LandmarkId): Spot | undefined {
  const plot = plotOf(boardOf(seen, seen.seat), landmarkRow(seen.options, seen.arrangement), landmark);
  return spotAt(tileIn(plot), BOARD_TOP);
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
    return onCityCard(EDITION, seen, owner, move.card);
  }
  if (need === "own-card" && own !== undefined) return onCityCard(EDITION, seen, seen.seat, own.card);
  if (need === "own-copy")
    return onButton(
      seen,
      move.move === "give" && move.waiting ? "waiting" : own?.closed === true ? "closed" : "open",
    );
  if (move.move !== "trade")
    return "target" in move ? spotAt(boardOf(seen, move.target).onCoin, BOARD_TOP) : undefined;
  return need === "their-card"
    ? onCityCard(EDITION, seen, move.target, move.take)
    : onButton(seen, move.takeClosed ? "closed" : "open");
}

export function spotOf(seen: Seen, move: Move): Spot | undefined {
  if (seen.draft !== undefined) return onPick(seen, seen.draft, move);
  switch (move.move) {
    case "roll":
      return onRollButton(seen, move.dice);
    case "drop":
      return onButton(seen, dropButton(seen.view.turn.dice.indexOf(move.face)));
    case "plus-two":
      return onButton(seen, "plusTwo");
    case "accept":
    case "reroll":
    case "pass":
    case "invest":
      return onButton(seen, move.move);
    case "buy":
      return onPile(seen, move.card);
    case "build":
      return onLandmark(seen, move.landmark);
    default: {
      const using = pendingOf(seen.view.turn, move.move);
      return using === undefined ? undefined : onCityCard(EDITION, seen, seen.seat, using);
    }
  }
}
