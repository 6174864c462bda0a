// The list of legal moves. A test holds it to `check`.
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { spend } from "../../../engine/pace";
import { CARD, type CardId, isMajor, REGULAR_IDS } from "./cards";
import { check, type Position } from "./check";
import { pendingCount } from "./choices";
import { hasBuilt, opponents, rollerOf } from "./city";
import { LANDMARK } from "./landmarks";
import { landmarksInPlay } from "./options";
import type { City, Move, Towns } from "./types";

const TRADE_COST = 90;

/** A regular card in one state. */
export interface Copy {
  card: CardId;
  closed: boolean;
}

export function regularCopies(city: City): Copy[] {
  const found: Copy[] = [];
  for (const card of REGULAR_IDS) {
    if (city.cards[card] > city.closed[card]) found.push({ card, closed: false });
    if (city.closed[card] > 0) found.push({ card, closed: true });
  }
  return found;
}

/** Counts its own length: `push` recounts the array on MoonSharp, and a city can allow thousands of trades. */
function choices(towns: Towns): Move[] {
  const { turn, cities } = towns;
  const roller = rollerOf(towns);
  const mine = regularCopies(roller);
  const moves: Move[] = [];
  let count = 0;
  const add = (move: Move): void => {
    moves[count] = move;
    count += 1;
  };

  if (turn.pending.includes("demolition-company")) {
    for (const landmark of roller.landmarks) add({ move: "demolish", landmark });
  }
  if (turn.pending.includes("renovation-company")) {
    for (const card of REGULAR_IDS)
      if (cities.some((city) => city.cards[card] > 0)) add({ move: "renovate", card });
  }
  const movers = pendingCount(turn, "moving-company");
  for (const target of opponents(towns)) {
    if (turn.pending.includes("tv-station")) add({ move: "charge", target });
    if (movers > 0)
      for (const { card, closed } of mine) add({ move: "give", card, target, closed, waiting: false });
    if (movers > 1 && mine.some((copy) => copy.card === "moving-company" && !copy.closed)) {
      add({ move: "give", card: "moving-company", target, closed: false, waiting: true });
    }
    if (turn.pending.includes("business-center")) {
      for (const take of regularCopies(at(cities, target))) {
        spend(TRADE_COST * mine.length);
        for (const give of mine) {
          add({
            move: "trade",
            give: give.card,
            take: take.card,
            target,
            giveClosed: give.closed,
            takeClosed: take.closed,
          });
        }
      }
    }
  }
  return moves;
}

const INVEST: Move = { move: "invest" };
const PASS: Move = { move: "pass" };

function purchases(position: Position): Move[] {
  const city = rollerOf(position);
  const moves: Move[] = [PASS];
  for (const { piles } of position.rows) {
    for (const { card, count } of piles) {
      const affordable = count > 0 && CARD[card].cost <= city.coins;
      if (affordable && !(isMajor(card) && city.cards[card] > 0)) moves.push({ move: "buy", card });
    }
  }
  for (const landmark of landmarksInPlay(position.options)) {
    if (LANDMARK[landmark].cost <= city.coins && !hasBuilt(city, landmark))
      moves.push({ move: "build", landmark });
  }
  if (check(position, position.turn.roller, INVEST) === undefined) moves.push(INVEST);
  if (position.turn.pending.includes("convention-center")) {
    for (const { card, closed } of regularCopies(city)) {
      if (closed || CARD[card].colour !== "red") moves.push({ move: "activate", card, closed });
    }
  }
  return moves;
}

const CANDIDATES: Record<"roll" | "accept" | "invest", readonly Move[]> = {
  roll: [
    { move: "roll", dice: 1 },
    { move: "roll", dice: 2 },
  ],
  accept: [{ move: "accept" }, { move: "plus-two" }, { move: "reroll" }],
  invest: [PASS, INVEST],
};

export function legalMoves(position: Position, seat: Seat): Move[] {
  const { phase, roller } = position.turn;
  if (seat !== roller || phase === "over") return [];
  if (phase === "choose") return choices(position);
  if (phase === "buy") return purchases(position);
  return CANDIDATES[phase].filter((move) => check(position, seat, move) === undefined);
}
