// The invariants: every card, piece and tile is accounted for, and the turn can go on.
import { at, recordOf, spend, sum } from "tablewright";
import { BOARD } from "../data/board";
import { COLOURS, HAND_SIZE, MIN_PLAYERS, TILE_COLOURS, TILES_PER_REGION } from "../data/types";
import { isLastRound, lastSeat, sorted } from "./cards";
import { emissaryLimit, isEmpty, isFull, presenceIn } from "./land";
import { cardsInPlay, REGIONS, sideFor } from "./map";
import { houseScore } from "./scoring";
import { SLOTS, type State } from "./state";

const CHECK_COST = 7000;

type Fault = string | undefined;

function isEnded({ phase }: State): boolean {
  return phase === "final" || phase === "over";
}

function turnFault(state: State): Fault {
  const { players, phase, current, region, land } = state;
  const count = players.length;
  if (count < MIN_PLAYERS || REGIONS.some(({ id }) => presenceIn(land, id).houses.length !== count))
    return "the board is not for this many players";
  if (current >= count || state.startPlayer >= count) return "a seat does not exist";
  if (land.side !== sideFor(count, state.options.side)) return "the board lies on the wrong side";
  if (!isEnded(state) && state.step > 0) return "the final scoring has begun too soon";
  if (phase === "draw" && isLastRound(state)) return "a player draws in the last round";
  const isPlacing = phase === "opening" || phase === "second";
  if (region === undefined) return isPlacing ? "the turn has no region" : undefined;
  return isPlacing && isEmpty(land, region) === (phase === "opening")
    ? undefined
    : "the turn's region does not fit its phase";
}

function handFault(state: State, seat: number): Fault {
  const { players, phase, current } = state;
  const { hand } = at(players, seat);
  if (sorted(hand).join() !== hand.join()) return "a hand is not sorted";
  if (isEnded(state)) return undefined;
  if (seat === current && phase !== "first")
    return hand.length < HAND_SIZE ? undefined : "a turn has cost no card";
  const turnsUntil = (other: number): number => (other + players.length - current) % players.length;
  const playsAgain = !isLastRound(state) || turnsUntil(seat) <= turnsUntil(lastSeat(state));
  return playsAgain && hand.length < HAND_SIZE ? "a hand is not full" : undefined;
}

function cardFault(state: State): Fault {
  const { deck, discards, display, players } = state;
  const left = cardsInPlay(players.length);
  for (const pile of [deck, discards].concat(players.map(({ hand }) => hand)))
    for (const card of pile) left[card] -= 1;
  for (const slot of SLOTS) {
    const card = display[slot];
    if (card !== undefined) left[card] -= 1;
    else if (state.phase !== "draw" && !isLastRound(state)) return "the display has a gap";
  }
  const odd = COLOURS.find((colour) => left[colour] !== 0);
  if (odd !== undefined) return `the ${odd} cards do not add up`;
  if (isLastRound(state) !== (deck.length === 0)) return "the deck does not fit the round";
  for (let seat = 0; seat < players.length; seat++) {
    const fault = handFault(state, seat);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

function pieceFault({ land, players, options }: State): Fault {
  const houses = players.map(({ supply }) => supply.house);
  const emissaries = players.map(({ supply }) => supply.emissary);
  let fortifications = sum(players.map(({ supply }) => supply.fortification));
  for (const { id, name, spaces } of REGIONS) {
    const presence = presenceIn(land, id);
    if (sum(presence.emissaries) > emissaryLimit(presence)) return `${name} has too many emissaries`;
    presence.emissaries.forEach((count, seat) => (emissaries[seat] = at(emissaries, seat) + count));
    for (const space of spaces) {
      const owner = land.houses[space];
      if (owner !== undefined && owner >= players.length) return "a house has no owner";
      if (owner !== undefined) houses[owner] = at(houses, owner) + 1;
      if (land.fortified[space] === true && isEmpty(land, id)) return `${name} is fortified and empty`;
      if (land.fortified[space] === true) fortifications += 1;
    }
  }
  if (houses.some((count) => count !== BOARD.supply.houses)) return "the houses do not add up";
  if (emissaries.some((count) => count !== BOARD.supply.emissaries)) return "the emissaries do not add up";
  const issued = options.fortifications ? BOARD.supply.fortifications * players.length : 0;
  return fortifications === issued ? undefined : "the fortifications do not add up";
}

function tileFault({ land, hidden, players, options, phase, region }: State): Fault {
  const found = recordOf(TILE_COLOURS, (colour) => sum(players.map(({ tiles }) => tiles[colour])));
  for (const { id, spaces } of REGIONS) {
    const isClosed = isEmpty(land, id) && !(phase === "opening" && region === id);
    for (const space of spaces) {
      const seen = land.tiles[space];
      const colour = seen === "hidden" ? hidden[space] : seen;
      if ((seen === "hidden") !== (hidden[space] !== undefined)) return "a face-down tile has no colour";
      if (seen !== undefined && (seen === "hidden") !== isClosed) return "a tile lies the wrong way up";
      if (seen !== undefined && land.houses[space] !== undefined) return "a tile lies under a house";
      if (colour !== undefined) found[colour] += 1;
    }
  }
  const issued = options.bonusTiles ? TILES_PER_REGION * REGIONS.length : 0;
  const addsUp =
    sum(TILE_COLOURS.map((colour) => found[colour])) === issued &&
    TILE_COLOURS.every((colour) => found[colour] <= BOARD.bonusTiles[colour]);
  return addsUp ? undefined : "the bonus tiles do not add up";
}

/** Until the final scoring, all points come from full regions. */
function pointFault({ land, players, step }: State): Fault {
  if (step > 0) return undefined;
  const scores = REGIONS.filter((region) => isFull(land, region)).map((region) => houseScore(land, region));
  const addsUp = players.every(
    ({ points }, seat) =>
      points.houses === sum(scores.map((score) => at(score.points, seat))) &&
      points.alliances + points.roads + points.tiles === 0,
  );
  return addsUp ? undefined : "the points do not add up";
}

export function fault(state: State): Fault {
  for (const faultOf of [turnFault, cardFault, pieceFault, tileFault, pointFault]) {
    spend(CHECK_COST);
    const found = faultOf(state);
    if (found !== undefined) return found;
  }
  return undefined;
}
