// The greedy bot places the piece that is worth most now. It favours moves that allow a second piece or keep a pair.
import { at, best, type Bot, copiesIn, type Seat, spend } from "tablewright";
import type { Colour } from "../data/types";
import type { China, Move, Placement } from "../rules";
import { isLastRound, paymentsFor, withoutAll } from "../rules/cards";
import { emissaryLimit, hasSeatFree, isFull, presenceIn, targetsIn } from "../rules/land";
import { regionOf, REGIONS } from "../rules/map";
import type { View } from "../rules/state";
import { type Prospects, prospectsOf } from "./prospects";

const MOVE_COST = 1100;
/** These values are in points. */
const SECOND_PIECE = 1.6;
const PAIR_COST = 0.3;
const OPENING = 1.5;
const OPENING_WITH_TILES = 2.9;
const EXCHANGE = 0.1;
const UNKNOWN_CARD = 1.4;

function placementWorth(view: View, seat: Seat, prospects: Prospects, move: Placement): number {
  const { piece, target, payment } = move;
  const region = regionOf(target);
  const { hand = [], supply } = at(view.players, seat);
  const canPayAgain =
    view.phase === "first" && paymentsFor(withoutAll(hand, payment), region.colour).length > 0;
  const cost = payment.length === 2 ? PAIR_COST : 0;
  if (piece === "fortification") {
    // A fortification with no house on it would go to an opponent.
    return canPayAgain && supply.house > 0 ? prospects.fortification(target) + SECOND_PIECE - cost : -1;
  }
  const worth = piece === "house" ? prospects.house(target) : prospects.emissary(target);
  const hasRoom = canPayAgain && targetsIn(view.land, region, "house").length > (piece === "house" ? 1 : 0);
  return worth + (hasRoom ? SECOND_PIECE : 0) - cost;
}

/** A card is good where its regions have room, and better as half of a pair. */
function cardWorth({ land }: View, others: readonly Colour[], card: Colour): number {
  let worth = copiesIn(others, card) > 0 ? 1.2 : 0;
  for (const region of REGIONS) {
    if (region.colour === card) {
      const presence = presenceIn(land, region.id);
      if (!isFull(land, region)) worth += emissaryLimit(presence) === 0 ? 0.6 : 0.8;
      else if (hasSeatFree(presence)) worth += 0.4;
    }
  }
  return worth;
}

function worthOf(view: View, seat: Seat, prospects: Prospects, move: Move): number {
  const { hand = [] } = at(view.players, seat);
  switch (move.move) {
    case "place":
      return placementWorth(view, seat, prospects, move);
    case "open": {
      const worth = view.options.bonusTiles ? OPENING_WITH_TILES : OPENING;
      return worth - (move.payment.length === 2 && !isLastRound(view) ? PAIR_COST : 0);
    }
    case "placeHouse":
      return prospects.house(move.space);
    case "exchange":
      return EXCHANGE - cardWorth(view, withoutAll(hand, [move.card]), move.card) / 100;
    case "take": {
      const card = view.display[move.slot];
      return card === undefined ? 0 : cardWorth(view, hand, card);
    }
    case "drawDeck":
      return UNKNOWN_CARD;
    default:
      return 0;
  }
}

export const greedy: Bot<China> = (turn) => {
  const { seat, moves } = turn;
  const view = turn.view();
  const prospects = prospectsOf(view, seat);
  // A random amount far smaller than a point breaks ties, so that games differ.
  const chosen = best(moves, (move) => {
    spend(MOVE_COST);
    return worthOf(view, seat, prospects, move) + turn.random(100) / 100000;
  });
  return chosen ?? at(moves, 0);
};
