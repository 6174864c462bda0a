// The course of a game: who moves in each phase, and what follows its last move.

import { at, range, type Ranking, type Seat, without } from "tablewright";
import { type Cause, ROUNDS } from "../data/types";
import { countOf, NO_CUBES } from "./cubes";
import { perksOf } from "./perks";
import type { Play } from "./play";
import { ranking, totalOf } from "./scoring";
import type { Phase, State, Turn, View } from "./state";

export const OFFICES_IN_ROW = 2;
/** The table reveals and rolls by itself, but every move needs a seat. */
const ROLLER = 0;

/** Who moves in a phase, in order. */
export function queueFor(
  { wallOrder, options }: Pick<View, "wallOrder" | "options">,
  phase: Phase,
): readonly Seat[] {
  if (phase === "over") return [];
  if (phase === "reveal" || phase === "roll") return [ROLLER];
  if (phase === "openingDraft") return wallOrder.slice().reverse();
  return phase === "dice" && options.diceOrder === "seat" ? range(wallOrder.length) : wallOrder;
}

export function newTurn(): Turn {
  return { takeQuarter: 0, advanceWall: 0, payTribute: 0, shipSteps: 0, used: [] };
}

export function drawCards({ deck }: State, count: number): string[] {
  return deck.splice(deck.length - count, count).reverse();
}

export function punish({ state, log }: Play, seat: Seat, cause: Cause, count: number): void {
  const player = at(state.players, seat);
  if (count === 0 || perksOf(player).waived[cause] === true) return;
  player.punish += count;
  log("punished", { player: seat, cause, count });
}

function turnRoses(play: Play): void {
  play.log("rosesTurned");
  play.state.players.forEach((player, seat) => {
    player.supply = at(player.rose, 0);
    player.rose = player.rose.slice(1).concat([NO_CUBES]);
    if (countOf(player.supply) === 0) punish(play, seat, "emptySupply", 1);
  });
}

const FOLLOWING: Record<Phase, Phase> = {
  openingDraft: "openingCubes",
  openingCubes: "reveal",
  reveal: "draft",
  draft: "roll",
  overflow: "draft",
  roll: "dice",
  dice: "actions",
  actions: "reveal",
  scoring: "over",
  over: "over",
};

function announceWinner({ state, log }: Play, places: Ranking): void {
  const [winner, second] = [places.indexOf(1), places.indexOf(2)];
  const prestige = totalOf(at(state.players, winner));
  log(prestige === totalOf(at(state.players, second)) ? "wonTie" : "won", {
    other: winner,
    second,
    prestige,
  });
}

/** Ends the moving player's turn. After the last player's, the next phase begins. */
export function endTurn(play: Play): void {
  const { state, seat } = play;
  const { phase, round } = state;
  state.queue = without(state.queue, seat);
  if (state.queue.length > 0) return;
  if (phase === "openingDraft" || phase === "draft") {
    state.discards = state.discards.concat(state.row);
    state.row = [];
  }
  if (phase === "dice") turnRoses(play);
  state.phase = phase === "actions" && round === ROUNDS ? "scoring" : FOLLOWING[phase];
  state.queue = queueFor(state, state.phase);
  const places = ranking(state);
  if (places !== undefined) announceWinner(play, places);
}
