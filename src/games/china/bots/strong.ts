// The strong bot plans both pieces of a turn together, by how they change the final scores that it expects.
import { type Advice, at, best, copiesIn, most, spend, sum, type Turn } from "tablewright";
import { type Colour, COLOURS, type Region, type SpaceId } from "../data/types";
import type { China, Move, Placement } from "../rules";
import { paymentsFor, withoutAll } from "../rules/cards";
import { isEmpty, type PieceKind, presenceIn, targetsIn } from "../rules/land";
import { neighboursOf, regionOf, REGIONS } from "../rules/map";
import { gainIn, type Outlook, outlookOf } from "./outlook";
import { doublingIn, type Site, siteOf } from "./sites";
import { WEIGHTS } from "./weights";

export type Reason = "houses" | "alliances" | "road" | "tile" | "fortified" | "second" | "pair" | "useful";

type Scored = Advice<Move, Reason> & { score: number };

const MOVE_COST = 1500;
const SPACE_COST = 200;
const FIT_COST = 700;

interface Plan extends Outlook {
  hand: readonly Colour[];
  sites: Partial<Record<SpaceId, Site>>;
  colours: Partial<Record<Colour, number>>;
}

function siteAt(plan: Plan, space: SpaceId): Site {
  return (plan.sites[space] ??= siteOf(plan, space));
}

function siteWorth(plan: Plan, space: SpaceId): number {
  const { road, tile, doubling } = siteAt(plan, space);
  return road + tile + doubling;
}

/** Gives `undefined` if the pieces are not in the supply or do not fit. Houses count as placed before emissaries. */
function piecesWorth(plan: Plan, region: Region, houses: number, emissaries: number): number | undefined {
  const { view, seat, weights, time } = plan;
  spend(FIT_COST);
  const { supply } = at(view.players, seat);
  const presence = presenceIn(view.land, region.id);
  const limit = Math.max(most(presence.houses), at(presence.houses, seat) + houses);
  const fits =
    sum(presence.houses) + houses <= region.spaces.length && sum(presence.emissaries) + emissaries <= limit;
  if (!fits || houses > supply.house || emissaries > supply.emissary) return undefined;
  const gain = gainIn(plan, region, houses, emissaries);
  const emissaryCost =
    time * (weights.emissaryCost + (3 * weights.lastEmissaries) / Math.max(1, supply.emissary));
  return gain.houses + gain.alliances - houses * weights.houseCost * time - emissaries * emissaryCost;
}

/** Gives the worth of a region's best free space, ignoring the one that the turn's first house takes. */
function bestSite(plan: Plan, region: Region, taken?: SpaceId): number {
  const { view, weights } = plan;
  let worth = 0;
  for (const space of targetsIn(view.land, region, "house")) {
    spend(SPACE_COST);
    const isBeside = taken !== undefined && neighboursOf(view.land.side, taken).includes(space);
    if (space !== taken) worth = Math.max(worth, siteWorth(plan, space) + (isBeside ? weights.adjacent : 0));
  }
  return worth;
}

/** Gives how much the best second piece adds to the worth of the first piece alone. */
function secondWorth(plan: Plan, region: Region, first: PieceKind, target: string, alone: number): number {
  const houses = first === "house" ? 1 : 0;
  const withHouse = piecesWorth(plan, region, houses + 1, 1 - houses);
  const withEmissary = piecesWorth(plan, region, houses, 2 - houses);
  const site = withHouse === undefined ? 0 : bestSite(plan, region, first === "house" ? target : undefined);
  return Math.max(alone, withHouse === undefined ? alone : withHouse + site, withEmissary ?? alone) - alone;
}

function placing(plan: Plan, move: Placement): Scored {
  const { view, hand, weights, time } = plan;
  const { piece, target, payment } = move;
  const region = regionOf(target);
  const hasSecond =
    view.phase === "first" && paymentsFor(withoutAll(hand, payment), region.colour).length > 0;
  const cost = payment.length === 2 ? weights.spentPair * Math.min(1, 4 * time) : 0;
  if (piece === "fortification") {
    // A fortification with no house on it would go to an opponent.
    const house = hasSecond ? piecesWorth(plan, region, 1, 0) : undefined;
    const score =
      house === undefined
        ? -Infinity
        : house + siteWorth(plan, target) + doublingIn(plan, target) - weights.fortification * time;
    return { move, score, reason: "fortified" };
  }
  const houses = piece === "house" ? 1 : 0;
  const alone = piecesWorth(plan, region, houses, 1 - houses) ?? 0;
  const second = hasSecond ? weights.second * secondWorth(plan, region, piece, target, alone) : 0;
  if (piece === "emissary") return { move, score: alone + second - cost, reason: "alliances" };
  const { road, tile } = siteAt(plan, target);
  const parts: [Reason, number][] = [
    ["houses", alone],
    ["road", road],
    ["tile", tile],
    ["second", second / 2],
  ];
  return {
    move,
    score: alone + siteWorth(plan, target) + second - cost,
    reason: best(parts, ([, worth]) => worth)?.[0],
  };
}

/** The most that two pieces would bring in a region of this colour. */
function colourWorth(plan: Plan, colour: Colour): number {
  const worthIn = (region: Region): number => {
    if (isEmpty(plan.view.land, region.id)) return piecesWorth(plan, region, 1, 0) ?? 0;
    const one = Math.max(piecesWorth(plan, region, 1, 0) ?? 0, piecesWorth(plan, region, 0, 1) ?? 0);
    return most([one].concat([0, 1, 2].map((houses) => piecesWorth(plan, region, houses, 2 - houses) ?? 0)));
  };
  return (plan.colours[colour] ??= most(
    [0].concat(REGIONS.filter((region) => region.colour === colour).map((region) => worthIn(region))),
  ));
}

function cardWorth(plan: Plan, held: readonly Colour[], card: Colour): number {
  const { weights } = plan;
  const twins = copiesIn(held, card);
  const besidePair = twins === 0 && held.length === 2 && held[0] === held[1] ? weights.besidePair : 0;
  return (
    (weights.useful + besidePair) * colourWorth(plan, card) +
    (twins === 1 ? weights.twin : twins === 2 ? weights.triplet : 0)
  );
}

function scored(plan: Plan, move: Move): Scored {
  const { view, hand, weights } = plan;
  spend(MOVE_COST);
  switch (move.move) {
    case "place":
      return placing(plan, move);
    case "open": {
      const tiles = view.options.bonusTiles ? weights.openingTiles : 0;
      const cost = move.payment.length === 2 ? weights.spentPair : 0;
      const score = (piecesWorth(plan, regionOf(move.region), 1, 0) ?? 0) + weights.opening + tiles - cost;
      return { move, score, reason: view.options.bonusTiles ? "tile" : "houses" };
    }
    case "placeHouse": {
      const { road, tile } = siteAt(plan, move.space);
      return { move, score: road + tile, reason: tile > road ? "tile" : "road" };
    }
    case "exchange":
      return {
        move,
        score: weights.exchange - cardWorth(plan, withoutAll(hand, [move.card]), move.card) / 100,
      };
    case "take": {
      const card = view.display[move.slot] ?? "red";
      return { move, score: cardWorth(plan, hand, card), reason: hand.includes(card) ? "pair" : "useful" };
    }
    case "drawDeck":
      return {
        move,
        score: (weights.deck * sum(COLOURS.map((card) => cardWorth(plan, hand, card)))) / COLOURS.length,
      };
    default:
      return { move, score: move.move === "done" ? weights.done * plan.time : 0 };
  }
}

export function advise(turn: Turn<China>, weights = WEIGHTS): Advice<Move, Reason> {
  const { seat, moves } = turn;
  const view = turn.view();
  const plan: Plan = {
    hand: at(view.players, seat).hand ?? [],
    sites: {},
    colours: {},
    ...outlookOf(view, seat, weights),
  };
  // A random amount far smaller than a point breaks ties, so that games differ.
  const choices = moves.map((move) => scored(plan, move));
  return best(choices, ({ score }) => score + turn.random(100) / 100000) ?? { move: at(moves, 0) };
}
