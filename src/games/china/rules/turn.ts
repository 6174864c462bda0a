// How a turn goes from one phase to the next.

import { at, type Finality } from "tablewright";
import type { Region } from "../data/types";
import { isLastRound, lastSeat, paymentsFor } from "./cards";
import { hasSeatFree, isFull, PIECES, presenceIn, targetsIn } from "./land";
import { REGIONS } from "./map";
import type { Play } from "./play";
import type { State } from "./state";

function beginFinal({ state, log }: Play, reason: "boardFull" | "lastRoundOver"): void {
  state.phase = "final";
  state.region = undefined;
  log(reason);
}

export function endTurn(play: Play): void {
  const { state } = play;
  if (isLastRound(state) && state.current === lastSeat(state)) {
    beginFinal(play, "lastRoundOver");
    return;
  }
  state.phase = "first";
  state.region = undefined;
  state.current = (state.current + 1) % state.players.length;
}

export function beginDrawing(play: Play): void {
  play.state.phase = "draw";
  play.state.region = undefined;
  if (isLastRound(play.state)) endTurn(play);
}

function nothingCanBePlaced({ land, players }: State): boolean {
  if (!REGIONS.every((region) => isFull(land, region))) return false;
  const hasEmissary = players.some(({ supply }) => supply.emissary > 0);
  return !hasEmissary || !REGIONS.some(({ id }) => hasSeatFree(presenceIn(land, id)));
}

/** Before the last round, even a hand that cannot pay is offered a second piece, so that the hand stays secret. */
function offersSecond(state: State, region: Region): boolean {
  const { supply, hand } = at(state.players, state.current);
  const hasRoom = PIECES.some(
    (piece) => supply[piece] > 0 && targetsIn(state.land, region, piece).length > 0,
  );
  if (state.phase !== "first" || !hasRoom) return false;
  return !isLastRound(state) || paymentsFor(hand, region.colour).length > 0;
}

export function afterPiece(play: Play, region: Region): void {
  const { state } = play;
  if (nothingCanBePlaced(state)) {
    beginFinal(play, "boardFull");
  } else if (offersSecond(state, region)) {
    state.phase = "second";
    state.region = region.id;
  } else {
    beginDrawing(play);
  }
}

/** The last round has no drawing, so a move that would lead to drawing ends the turn there. */
export function undoBeforeDrawing(state: State): Finality {
  return isLastRound(state) ? "final" : "undoable";
}
