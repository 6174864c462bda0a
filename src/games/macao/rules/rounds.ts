// The course of a game: each phase's moves, and what follows its last one.
import type { Chance } from "../../../engine/chance";
import type { Seat } from "../../../engine/game";
import { at, range, sum, without } from "../../../engine/lists";
import { type Cause, COLOURS, MAX_PLAYERS, ROUNDS } from "../data/types";
import { act, gain } from "./actions";
import { isAction } from "./check";
import { cardOf } from "./components";
import { countOf, NO_CUBES } from "./cubes";
import { chosenDice, roseWith, startDice } from "./dice";
import { perksOf } from "./perks";
import { cardScores, largestGroup, ranking, totalOf } from "./scoring";
import {
  type DiceChoice,
  type Event,
  GROUP_POINTS,
  type Move,
  type Phase,
  type State,
  TABLEAU_SIZE,
  type View,
} from "./types";

export const OFFICES_IN_ROW = 2;
const DRAWN = 4;
/** The table reveals and rolls for the dice roller. */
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

function begin(state: State, phase: Phase): void {
  state.phase = phase;
  state.queue = queueFor(state, phase);
}

export function drawCards({ deck }: State, count: number): string[] {
  return deck.splice(deck.length - count, count).reverse();
}

function punish(state: State, seat: Seat, cause: Cause, count: number, events: Event[]): void {
  const player = at(state.players, seat);
  if (count === 0 || perksOf(player).waived[cause] === true) return;
  player.punish += count;
  events.push({ key: "punished", seat, cause, count });
}

function reveal(state: State, events: Event[]): void {
  const cards = state.offices.slice(0, OFFICES_IN_ROW).concat(drawCards(state, DRAWN));
  const tributes = cards.map((id) => cardOf(id).tribute);
  const kept = cards.length - (MAX_PLAYERS - state.players.length);
  const dropped = cards.slice(kept);
  state.round += 1;
  state.offices = state.offices.slice(OFFICES_IN_ROW);
  state.tribute = {
    gold: sum(tributes.map(({ gold }) => gold)),
    prestige: sum(tributes.map(({ prestige }) => prestige)),
  };
  state.row = cards.slice(0, kept);
  state.discards = state.discards.concat(dropped);
  state.dice = [];
  events.push({ key: "revealed", round: state.round, tribute: state.tribute, dropped });
}

function chooseDice(state: State, seat: Seat, move: DiceChoice, events: Event[]): void {
  const player = at(state.players, seat);
  const dice = chosenDice(state, player, move);
  player.rose = roseWith(player.rose, dice);
  events.push({ key: "choseDice", seat, dice });
  for (const { id, effect } of perksOf(player).dieGains) {
    const fitting = dice.filter(({ value }) => value === effect.value).length;
    for (let left = effect.uses === "each" ? fitting : Math.min(fitting, effect.uses); left > 0; left--) {
      gain(state, seat, effect.gain);
      events.push({ key: "triggered", seat, card: id });
    }
  }
}

function turnRoses(state: State, events: Event[]): void {
  events.push({ key: "rosesTurned" });
  state.players.forEach((player, seat) => {
    player.supply = at(player.rose, 0);
    player.rose = player.rose.slice(1).concat([NO_CUBES]);
    if (countOf(player.supply) === 0) punish(state, seat, "emptySupply", 1, events);
  });
}

function score(state: State, seat: Seat, events: Event[]): void {
  const player = at(state.players, seat);
  punish(state, seat, "endTableau", player.tableau.length, events);
  const cards = cardScores(state, seat);
  const group = largestGroup(player.quarters);
  player.ending = { cards: sum(cards.map(({ points }) => points)), city: GROUP_POINTS * group };
  const { prestige } = player;
  events.push({ key: "scored", seat, prestige, punish: player.punish, cards, group, total: totalOf(player) });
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

function endPhase(state: State, events: Event[]): void {
  const { phase, round } = state;
  if (phase === "openingDraft" || phase === "draft") {
    state.discards = state.discards.concat(state.row);
    state.row = [];
  }
  if (phase === "dice") turnRoses(state, events);
  begin(state, phase === "actions" && round === ROUNDS ? "scoring" : FOLLOWING[phase]);
  const places = ranking(state);
  if (places !== undefined)
    events.push({ key: "won", ranking: places, totals: state.players.map((player) => totalOf(player)) });
}

export function apply(state: State, seat: Seat, move: Move, chance: Chance): Event[] {
  const player = at(state.players, seat);
  const events = isAction(move) ? act(state, seat, move) : [];
  if (isAction(move) && move.move !== "pass") return events;

  if (move.move === "takeCard") {
    state.row = without(state.row, move.card);
    player.tableau = player.tableau.concat([move.card]);
    events.push({ key: "tookCard", seat, card: move.card });
  } else if (move.move === "discardCard") {
    state.phase = "draft";
    state.discards = state.discards.concat([move.card]);
    player.tableau = without(player.tableau, move.card);
    events.push({ key: "discarded", seat, card: move.card });
    punish(state, seat, "overflow", 1, events);
  } else if (move.move === "startCubes") {
    player.rose = roseWith(player.rose, startDice(move.colours));
    events.push({ key: "started", seat, colours: move.colours });
  } else if (move.move === "roll") {
    state.dice = COLOURS.map(() => chance.die());
    events.push({ key: "rolled", dice: state.dice, round: state.round });
  } else if (move.move === "decline") events.push({ key: "declined", seat });
  else if (move.move === "chooseDice") chooseDice(state, seat, move, events);
  else if (move.move === "reveal") reveal(state, events);
  else if (move.move === "score") score(state, seat, events);

  if (player.tableau.length > TABLEAU_SIZE) state.phase = "overflow";
  else state.queue = without(state.queue, seat);
  if (state.queue.length === 0) endPhase(state, events);
  return events;
}
