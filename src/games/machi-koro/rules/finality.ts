// Whether a legal move could be undone, told before it is made.
import type { Finality } from "../../../engine/game";
import { CARD } from "./cards";
import { copies, hasBuilt, rollerOf } from "./city";
import { AIRPORT_COINS, HARBOR_BONUS, LANDMARK } from "./landmarks";
import { turnsUpACard } from "./market";
import { landmarksInPlay } from "./options";
import type { Move, State } from "./types";

function rollsForTuna({ cities }: State, total: number): boolean {
  return (
    total >= CARD["tuna-boat"].lowest &&
    cities.some((city) => copies(city, "tuna-boat", false) > 0 && hasBuilt(city, "harbor"))
  );
}

/** A purchase ends the turn, unless the printed timing's investment follows it. */
function afterPurchase(state: State, change: number, buysStartup = false): Finality {
  const city = rollerOf(state);
  const invests = (buysStartup || city.cards["tech-startup"] > 0) && city.coins + change > 0;
  return invests && state.options.timing === "printed" ? "undoable" : "final";
}

export function finality(state: State, move: Move): Finality {
  const { turn, rows, options } = state;
  const city = rollerOf(state);
  if (turn.phase === "invest") return "final";
  switch (move.move) {
    case "roll":
    case "reroll":
      return "random";
    case "accept":
    case "plus-two":
      return rollsForTuna(state, turn.total + (move.move === "accept" ? 0 : HARBOR_BONUS))
        ? "random"
        : "undoable";
    case "activate":
      return move.card === "tuna-boat" && !move.closed && hasBuilt(city, "harbor") ? "random" : "undoable";
    case "buy": {
      const { cost, effect } = CARD[move.card];
      return turnsUpACard(rows, move.card)
        ? "revealing"
        : afterPurchase(
            state,
            (effect.kind === "loan" ? effect.advance : 0) - cost,
            move.card === "tech-startup",
          );
    }
    case "build":
      return city.landmarks.length + 1 === landmarksInPlay(options).length
        ? "final"
        : afterPurchase(state, -LANDMARK[move.landmark].cost);
    case "pass":
      return afterPurchase(state, hasBuilt(city, "airport") ? AIRPORT_COINS : 0);
    default:
      return "undoable";
  }
}
