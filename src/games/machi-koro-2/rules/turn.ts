// These functions lead from one phase of a turn to the next.
import { at, type Seat } from "tablewright";
import { earn } from "../../machi-koro-common/rules/payments";
import { opponents, rollerOf } from "../../machi-koro-common/rules/towns";
import { EMPTY_PURSE } from "../data/types";
import { ownedIn } from "./cards";
import { isInForce } from "./landmarks";
import type { Play } from "./play";
import { isDoubles, payLandmarks } from "./roll";
import { newTurn } from "./state";

const EMPTY_PURSE_COINS = 1;

export function openBuilding(play: Play): void {
  const { state } = play;
  state.turn.phase = "build";
  if (rollerOf(state).coins === 0) earn(play, EMPTY_PURSE, state.turn.roller, EMPTY_PURSE_COINS);
}

/** Waits for the next swap, or else lets the landmarks act. With no card to take, there is no swap (R8). */
export function carryOn(play: Play): void {
  const { state } = play;
  const { turn } = state;
  const hasCard = (seat: Seat): boolean => ownedIn(at(state.cities, seat)).length > 0;
  if (turn.trades.length > 0 && opponents(state).some((seat) => hasCard(seat))) {
    turn.phase = "trade";
    return;
  }
  turn.trades = [];
  payLandmarks(play);
  if (isDoubles(turn) && isInForce(state, "moving-company") && hasCard(turn.roller)) turn.phase = "give";
  else openBuilding(play);
}

export function endTurn({ state, log }: Play): void {
  const { roller, extraTurn, openingTurns } = state.turn;
  const next = extraTurn === undefined ? (roller + 1) % state.cities.length : roller;
  state.turn = newTurn(next, Math.max(0, openingTurns - 1));
  if (openingTurns === 1) log("openingOver");
  if (extraTurn === undefined) log("turn", { player: next });
  else log("extraTurn", { source: extraTurn, player: next });
}
