// These functions lead from one phase of a turn to the next.

import { at, type Seat, without } from "tablewright";
import type { CardId } from "../../machi-koro-common/data/types";
import { earn } from "../../machi-koro-common/rules/payments";
import { hasBuilt, opponents, rollerOf } from "../../machi-koro-common/rules/towns";
import type { EffectKind } from "../data/types";
import { CARD, kindOf, REGULAR_IDS } from "./cards";
import { hasStartup } from "./city";
import { activate, CORN_FIELD } from "./income";
import { CITY_HALL_COINS } from "./landmarks";
import { hasCityHall } from "./options";
import { pendingOf, type Play } from "./play";
import type { City, Towns, Turn } from "./state";

export function newTurn(roller: Seat): Turn {
  return {
    roller,
    phase: "roll",
    dice: [],
    total: 0,
    rerolled: false,
    pending: [],
    lateCornFields: 0,
    cityHallPaid: false,
    invested: false,
    builtAmusementPark: false,
  };
}

/** Whether the roll is still to be made or accepted. */
export function isRolling({ phase }: Turn): boolean {
  return phase === "roll" || phase === "drop" || phase === "accept";
}

export function isCompulsory(card: CardId): boolean {
  return kindOf(card) !== "activate";
}

/** Removes one pending activation of a card, once its choice has been made, and returns the card. */
export function useUp({ state: { turn } }: Play, kind: EffectKind): CardId {
  const card = pendingOf(turn, kind);
  if (card === undefined) throw `no card waits to ${kind}`;
  turn.pending = without(turn.pending, card);
  return card;
}

function hasRegularCard(city: City): boolean {
  return REGULAR_IDS.some((id) => city.cards[id] > 0);
}

function hasLegalMove(towns: Towns, card: CardId): boolean {
  const roller = rollerOf(towns);
  switch (kindOf(card)) {
    case "demolish":
      return roller.landmarks.length > 0;
    case "give":
      return hasRegularCard(roller);
    case "trade":
      return (
        hasRegularCard(roller) && opponents(towns).some((seat) => hasRegularCard(at(towns.cities, seat)))
      );
    case "renovate":
      return towns.cities.some((city) => hasRegularCard(city));
    default:
      return true;
  }
}

function dropImpossibleChoices(play: Play): void {
  const { turn } = play.state;
  if (turn.pending.length === 0) return;
  const possible = turn.pending.filter((card) => hasLegalMove(play.state, card));
  turn.pending.forEach((card, index) => {
    const isFirstCopy = turn.pending.indexOf(card) === index;
    if (isFirstCopy && !possible.includes(card)) play.log("dropped", { card, player: turn.roller });
  });
  turn.pending = possible;
}

/** Waits for the next compulsory choice, or opens the buy phase. */
export function carryOn(play: Play): void {
  const { turn, options } = play.state;
  dropImpossibleChoices(play);
  if (turn.pending.some((card) => isCompulsory(card))) {
    turn.phase = "choose";
    return;
  }
  if (turn.lateCornFields > 0) activate(play, CARD[CORN_FIELD], turn.roller, turn.lateCornFields);
  turn.lateCornFields = 0;

  turn.phase = "buy";
  if (hasCityHall(options) && rollerOf(play.state).coins === 0) {
    turn.cityHallPaid = true;
    earn(play, "city-hall", turn.roller, CITY_HALL_COINS);
  }
}

function earnsExtraTurn(towns: Towns): boolean {
  const { dice, builtAmusementPark } = towns.turn;
  const tooNew = builtAmusementPark && towns.options.timing === "printed";
  return dice.length === 2 && dice[0] === dice[1] && hasBuilt(rollerOf(towns), "amusement-park") && !tooNew;
}

export function endTurn(play: Play): void {
  const { state } = play;
  const extra = earnsExtraTurn(state);
  state.turn = newTurn(extra ? state.turn.roller : (state.turn.roller + 1) % state.cities.length);
  play.log(extra ? "extraTurn" : "turn", { player: state.turn.roller });
}

/** Under the printed timing, investing comes after the purchase (P3). */
export function endBuying(play: Play): void {
  const { turn, options } = play.state;
  const city = rollerOf(play.state);
  if (options.timing === "printed" && hasStartup(city) && city.coins > 0) {
    turn.phase = "invest";
    turn.pending = [];
  } else {
    endTurn(play);
  }
}

export function win({ state: { turn }, log }: Play): void {
  turn.phase = "over";
  turn.pending = [];
  log("won", { player: turn.roller });
}
