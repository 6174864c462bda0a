// Who is to move, and their legal moves. Offers are past counting, so only a few stand for them.
import type { Seat } from "../../../engine/game";
import { at, combinations, range } from "../../../engine/lists";
import { spend } from "../../../engine/pace";
import { check, keepCount } from "./check";
import { type Business, BUSINESSES, CASH_STEP, type Tiles } from "./data";
import { estateOf } from "./groups";
import type { Lot } from "./map";
import { awaitsAnswer, isParty, partiesTo } from "./offers";
import type { Asset, Move, State, Town, Transfer } from "./types";

/** In one year, an easy or normal bot makes offers to no more players than this. */
const BOT_APPROACHES = 2;
const CHOICE_COST = 350;
const MOVE_COST = 900;

export function actors({ phase, builder, players }: Town): Seat[] {
  return phase === "over" ? [] : phase === "build" ? [builder] : range(players.length);
}

/** Those who owe an answer to an offer come first. */
export function awaited(state: State): Seat[] {
  const { phase, players, offers } = state;
  if (phase === "keep") return actors(state).filter((seat) => at(players, seat).kept === undefined);
  if (phase !== "trade") return actors(state);
  const seats: Seat[] = [];
  const listed: Partial<Record<Seat, boolean>> = {};
  const add = (seat: Seat): void => {
    if (listed[seat] === undefined) seats.push(seat);
    listed[seat] = true;
  };
  for (const { transfers, accepted } of offers)
    for (const seat of partiesTo(transfers))
      if (listed[seat] === undefined && !accepted.includes(seat)) add(seat);
  players.forEach(({ ready }, seat) => {
    if (!ready) add(seat);
  });
  return seats;
}

export function kindsIn(tiles: Tiles): Business[] {
  return BUSINESSES.filter((business) => tiles[business] > 0);
}

/** Each way to keep, as the cards that go back: there are few of those, however many are kept. */
export function waysToReturn(town: Town, dealt: readonly Lot[]): Lot[][] {
  return combinations(dealt, dealt.length - keepCount(town, dealt));
}

export function keepAllBut(dealt: readonly Lot[], returned: readonly Lot[]): Extract<Move, { move: "keep" }> {
  const goes: Partial<Record<Lot, boolean>> = {};
  for (const lot of returned) goes[lot] = true;
  const lots: Lot[] = [];
  for (const lot of dealt) if (goes[lot] === undefined) lots.push(lot);
  return { move: "keep", lots };
}

/** Players who are still trading, and whom this one may yet approach as a bot. */
export function approachable({ players }: Town, seat: Seat, limit = BOT_APPROACHES): Seat[] {
  const { approached } = at(players, seat);
  if (approached.length >= limit) return [];
  return range(players.length).filter(
    (other) => other !== seat && !at(players, other).ready && !approached.includes(other),
  );
}

/** A lot, a tile and some cash of each side, crossed, and one deal among three. They vary as the game goes on. */
function sampleOffers(state: State, seat: Seat): Transfer[][] {
  const { board, players, nextOffer } = state;
  const others = approachable(state, seat);
  if (others.length === 0) return [];
  const some = <T>(items: readonly T[]): T | undefined => items[nextOffer % Math.max(1, items.length)];
  const cash: Asset = { kind: "cash", amount: CASH_STEP * (1 + (nextOffer % 4)) };
  const lotOf = (owner: Seat): Asset => {
    const lot = some(estateOf(board, owner).lots);
    return lot === undefined ? cash : { kind: "lot", lot };
  };
  const tileOf = (owner: Seat): Asset => {
    const business = some(kindsIn(at(players, owner).tiles));
    return business === undefined ? cash : { kind: "tile", business, count: 1 };
  };
  const other = at(others, nextOffer % others.length);
  const third = others.find((each) => each !== other);
  const give = (asset: Asset, from: Seat, to: Seat): Transfer => ({ from, to, ...asset });
  const offers = [
    [give(lotOf(other), other, seat), give(cash, seat, other)],
    [give(lotOf(seat), seat, other), give(tileOf(other), other, seat)],
    [give(tileOf(seat), seat, other), give(cash, other, seat)],
  ];
  if (third !== undefined)
    offers.push([give(lotOf(seat), seat, other), give(tileOf(other), other, third), give(cash, third, seat)]);
  // Cash for cash is one payment, not two.
  return offers.filter((transfers) => transfers.filter(({ kind }) => kind === "cash").length < 2);
}

function tradeMoves(state: State, seat: Seat): Move[] {
  const moves: Move[] = [{ move: "ready", ready: !at(state.players, seat).ready }];
  for (const offer of state.offers) {
    spend(MOVE_COST);
    if (awaitsAnswer(offer, seat)) moves.push({ move: "accept", offer: offer.id });
    if (isParty(offer.transfers, seat)) moves.push({ move: "cancel", offer: offer.id });
  }
  spend(4 * MOVE_COST);
  for (const transfers of sampleOffers(state, seat))
    moves.push({ move: "propose", transfers, replaces: undefined });
  return moves.filter((move) => {
    spend(MOVE_COST);
    return check(state, seat, move) === undefined;
  });
}

function buildMoves({ board, players, placed }: State, seat: Seat): Move[] {
  const moves: Move[] = [{ move: "done" }];
  const { empty } = estateOf(board, seat);
  for (const business of kindsIn(at(players, seat).tiles)) {
    spend(MOVE_COST);
    for (const lot of empty) moves.push({ move: "place", business, lot });
  }
  for (const lot of placed) moves.push({ move: "take-back", lot });
  return moves;
}

export function legalMoves(state: State, seat: Seat): Move[] {
  if (!actors(state).includes(seat)) return [];
  if (state.phase === "trade") return tradeMoves(state, seat);
  if (state.phase === "build") return buildMoves(state, seat);
  const { dealt } = at(state.players, seat);
  spend(20 * CHOICE_COST);
  return waysToReturn(state, dealt).map((returned) => {
    spend(CHOICE_COST);
    return keepAllBut(dealt, returned);
  });
}
