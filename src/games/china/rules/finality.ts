// Which moves can be undone.
import type { Finality, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { HAND_SIZE } from "../data/types";
import { isLastRound, paymentsFor, without } from "./cards";
import { targetsIn } from "./land";
import { regionOf, SPACE_IDS } from "./map";
import type { Move, Placement, State } from "./types";

function mayEndGame({ land }: State, { piece, target }: Placement): boolean {
  return (
    piece !== "fortification" &&
    SPACE_IDS.every((space) => space === target || land.houses[space] !== undefined)
  );
}

/** Whether a house is sure to be possible as the second piece. */
function keepsTurn({ phase, land, players }: State, seat: Seat, { target, payment }: Placement): boolean {
  const { hand, supply } = at(players, seat);
  const region = regionOf(target);
  const hasRoom = supply.house > 1 && targetsIn(land, region, "house").some((space) => space !== target);
  return phase === "first" && hasRoom && paymentsFor(without(hand, payment), region.colour).length > 0;
}

export function finality(state: State, seat: Seat, move: Move): Finality {
  switch (move.move) {
    case "drawDeck":
    case "score":
      return "revealing";
    case "take":
      // The card that fills the hand has the display refilled from the deck.
      return at(state.players, seat).hand.length === HAND_SIZE - 1 ? "revealing" : "undoable";
    case "open":
      return state.options.bonusTiles ? "revealing" : "undoable";
    case "place":
      return mayEndGame(state, move) || (isLastRound(state) && !keepsTurn(state, seat, move))
        ? "final"
        : "undoable";
    default:
      // With no drawing, these end the turn.
      return isLastRound(state) ? "final" : "undoable";
  }
}
