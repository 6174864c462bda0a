// Making a move, and all that follows from it by itself.
import type { Chance } from "../../../engine/chance";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { type Colour, HAND_SIZE, type Region, type RegionId, type SpaceId } from "../data/types";
import { discard, fromDeck, isLastRound, lastSeat, paymentsFor, refillDisplay, sorted } from "./cards";
import { scoreNext, scoreRegion } from "./final";
import { addEmissary, addHouse, hasSeatFree, isFull, presenceIn } from "./land";
import { regionOf, REGIONS } from "./map";
import { hasRoom } from "./moves";
import type { Event, Move, Placement, State } from "./types";

function beginFinal(state: State, boardIsFull: boolean, events: Event[]): void {
  state.phase = "final";
  state.region = undefined;
  events.push({ key: "finalScoring", boardIsFull });
}

function endTurn(state: State, events: Event[]): void {
  if (isLastRound(state) && state.current === lastSeat(state)) {
    beginFinal(state, false, events);
    return;
  }
  state.phase = "first";
  state.region = undefined;
  state.current = (state.current + 1) % state.players.length;
}

function beginDrawing(state: State, events: Event[]): void {
  state.phase = "draw";
  state.region = undefined;
  if (isLastRound(state)) endTurn(state, events);
}

function nothingCanBePlaced({ land, players }: State): boolean {
  if (!REGIONS.every((region) => isFull(land, region))) return false;
  const hasEmissary = players.some(({ supply }) => supply.emissary > 0);
  return !hasEmissary || !REGIONS.some(({ id }) => hasSeatFree(presenceIn(land, id)));
}

/** To skip a second piece for want of the right cards would show the hand, which matters until the last round. */
function offersSecond(state: State, region: Region): boolean {
  const player = at(state.players, state.current);
  if (state.phase !== "first" || !hasRoom(state.land, player, region)) return false;
  return !isLastRound(state) || paymentsFor(player.hand, region.colour).length > 0;
}

function afterPiece(state: State, target: string, events: Event[]): void {
  const region = regionOf(target);
  if (nothingCanBePlaced(state)) {
    beginFinal(state, true, events);
  } else if (offersSecond(state, region)) {
    state.phase = "second";
    state.region = region.id;
  } else {
    beginDrawing(state, events);
  }
}

function takeTile({ land, players, current }: State, space: SpaceId, events: Event[]): void {
  const colour = land.tiles[space];
  if (colour === undefined || colour === "hidden") return;
  land.tiles[space] = undefined;
  at(players, current).tiles[colour] += 1;
  events.push({ key: "yourTile", colour, audience: [current] });
}

function place(state: State, { piece, target, payment }: Placement, events: Event[]): void {
  const { land, current: seat } = state;
  discard(state, payment);
  at(state.players, seat).supply[piece] -= 1;
  const tookTile = piece === "house" && land.tiles[target] !== undefined;
  events.push({ key: "placed", seat, piece, target, payment, tookTile });
  if (piece === "emissary") addEmissary(land, target, seat);
  else if (piece === "fortification") land.fortified[target] = true;
  else {
    addHouse(land, target, seat);
    takeTile(state, target, events);
    if (isFull(land, regionOf(target))) events.push(scoreRegion(state, regionOf(target)));
  }
  afterPiece(state, target, events);
}

function turnUpTiles({ land, hidden }: State, region: RegionId): void {
  for (const space of regionOf(region).spaces) {
    land.tiles[space] = hidden[space];
    hidden[space] = undefined;
  }
}

function receive(state: State, card: Colour, chance: Chance, events: Event[]): void {
  const player = at(state.players, state.current);
  player.hand = sorted(player.hand.concat([card]));
  if (player.hand.length < HAND_SIZE && !isLastRound(state)) return;
  refillDisplay(state, chance, events);
  endTurn(state, events);
}

export function apply(state: State, seat: Seat, move: Move, chance: Chance): Event[] {
  const events: Event[] = [];
  switch (move.move) {
    case "place":
      place(state, move, events);
      break;
    case "open":
      discard(state, move.payment);
      turnUpTiles(state, move.region);
      state.phase = "opening";
      state.region = move.region;
      events.push({ key: "opened", seat, region: move.region, payment: move.payment });
      break;
    case "placeHouse":
      place(state, { move: "place", piece: "house", target: move.space, payment: [] }, events);
      break;
    case "done":
      events.push({ key: "done", seat });
      beginDrawing(state, events);
      break;
    case "exchange":
      discard(state, [move.card]);
      events.push({ key: "exchanged", seat, card: move.card });
      beginDrawing(state, events);
      break;
    case "pass":
      events.push({ key: "passed", seat });
      endTurn(state, events);
      break;
    case "take": {
      const card = state.display[move.slot];
      if (card === undefined) throw "the slot is empty";
      state.display[move.slot] = undefined;
      events.push({ key: "took", seat, card });
      receive(state, card, chance, events);
      break;
    }
    case "drawDeck":
      events.push({ key: "drew", seat });
      receive(state, fromDeck(state, chance, events), chance, events);
      break;
    case "score":
      events.push(scoreNext(state));
      break;
  }
  return events;
}
