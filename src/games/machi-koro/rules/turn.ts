// Applying a legal move, and the way from phase to phase.
import type { Chance } from "../../../engine/chance";
import type { Seat } from "../../../engine/game";
import { sum } from "../../../engine/lists";
import { CARD } from "./cards";
import {
  charge,
  demolish,
  dropImpossibleChoices,
  give,
  holdConvention,
  isCompulsory,
  renovate,
  trade,
} from "./choices";
import { hasBuilt, rollerOf } from "./city";
import { activate, resolveTotal } from "./income";
import { AIRPORT_COINS, CITY_HALL_COINS, HARBOR_BONUS, LANDMARK } from "./landmarks";
import { takeFromMarket } from "./market";
import { hasCityHall, landmarksInPlay } from "./options";
import { earn, type Play } from "./payments";
import type { Event, Move, MoveOf, State, Towns, Turn } from "./types";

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

function roll(play: Play, dice: number): void {
  const { turn } = play.state;
  turn.dice = dice === 1 ? [play.chance.die()] : [play.chance.die(), play.chance.die()];
  turn.total = sum(turn.dice);
  turn.phase = "accept";
  play.events.push({ key: "rolled", seat: turn.roller, dice: turn.dice, reroll: turn.rerolled });
}

/** Waits for the next compulsory choice, or opens the buy phase. */
function carryOn(play: Play): void {
  const { turn, options } = play.state;
  dropImpossibleChoices(play);
  if (turn.pending.some((card) => isCompulsory(card))) {
    turn.phase = "choose";
    return;
  }
  if (turn.lateCornFields > 0) activate(play, CARD["corn-field"], turn.roller, turn.lateCornFields);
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

function endTurn(play: Play): void {
  const { state } = play;
  const extra = earnsExtraTurn(state);
  state.turn = newTurn(extra ? state.turn.roller : (state.turn.roller + 1) % state.cities.length);
  play.events.push({ key: "turnBegan", seat: state.turn.roller, extra });
}

/** Under the printed timing, investing comes after the purchase (P3). */
function endBuying(play: Play): void {
  const { turn, options } = play.state;
  const city = rollerOf(play.state);
  if (options.timing === "printed" && city.cards["tech-startup"] > 0 && city.coins > 0) {
    turn.phase = "invest";
    turn.pending = [];
  } else {
    endTurn(play);
  }
}

function invest(play: Play): void {
  const { turn } = play.state;
  const city = rollerOf(play.state);
  city.coins -= 1;
  city.invested += 1;
  turn.invested = true;
  turn.pending = [];
  play.events.push({ key: "invested", seat: turn.roller, total: city.invested });
  if (turn.phase === "invest") endTurn(play);
}

function buy(play: Play, { card }: MoveOf<"buy">): void {
  const { turn, rows } = play.state;
  const { cost, effect } = CARD[card];
  const city = rollerOf(play.state);
  city.coins -= cost;
  city.cards[card] += 1;
  takeFromMarket(rows, card);
  play.events.push({ key: "bought", seat: turn.roller, card });
  if (effect.kind === "loan") earn(play, card, turn.roller, effect.advance);
  endBuying(play);
}

function build(play: Play, { landmark }: MoveOf<"build">): void {
  const { turn, options } = play.state;
  const city = rollerOf(play.state);
  city.coins -= LANDMARK[landmark].cost;
  city.landmarks.push(landmark);
  turn.builtAmusementPark = landmark === "amusement-park";
  play.events.push({ key: "built", seat: turn.roller, landmark });
  if (landmarksInPlay(options).every((id) => hasBuilt(city, id))) {
    turn.phase = "over";
    turn.pending = [];
    play.events.push({ key: "won", seat: turn.roller });
  } else {
    endBuying(play);
  }
}

function pass(play: Play): void {
  const { turn } = play.state;
  if (turn.phase === "invest") {
    endTurn(play);
    return;
  }
  play.events.push({ key: "passed", seat: turn.roller });
  if (hasBuilt(rollerOf(play.state), "airport")) earn(play, "airport", turn.roller, AIRPORT_COINS);
  endBuying(play);
}

function choose(
  play: Play,
  move: MoveOf<"demolish" | "give" | "trade" | "charge" | "renovate" | "activate">,
): void {
  if (move.move === "demolish") demolish(play, move);
  else if (move.move === "give") give(play, move);
  else if (move.move === "trade") trade(play, move);
  else if (move.move === "charge") charge(play, move);
  else if (move.move === "renovate") renovate(play, move);
  else holdConvention(play, move);
}

export function apply(state: State, move: Move, chance: Chance): Event[] {
  const play: Play = { state, chance, events: [] };
  switch (move.move) {
    case "roll":
      roll(play, move.dice);
      break;
    case "reroll":
      state.turn.rerolled = true;
      roll(play, state.turn.dice.length);
      break;
    case "plus-two":
    case "accept":
      if (move.move === "plus-two") state.turn.total += HARBOR_BONUS;
      resolveTotal(play, move.move === "plus-two");
      carryOn(play);
      break;
    case "invest":
      invest(play);
      break;
    case "buy":
      buy(play, move);
      break;
    case "build":
      build(play, move);
      break;
    case "pass":
      pass(play);
      break;
    default:
      choose(play, move);
      carryOn(play);
  }
  return play.events;
}
