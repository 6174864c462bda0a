// Scoring a region, and the move that does one step of the final scoring.

import { at, most, range, type Seat, sum, winnersOf } from "tablewright";
import { BOARD } from "../data/board";
import { type Alliance, type Region, TILE_COLOURS, type TileColour } from "../data/types";
import { isEmpty, isFull, presenceIn } from "./land";
import { REGIONS } from "./map";
import { move, onTurn, type Play } from "./play";
import { chainsOf } from "./roads";
import {
  allianceScore,
  houseScore,
  leaders,
  rankingOf,
  spareOf,
  TILE_MAJORITY_POINTS,
  totalOf,
} from "./scoring";
import { type Step, stepAt } from "./steps";

type Scoring = Pick<Play, "state" | "log">;

export function scoreRegion({ state: { land, players }, log }: Scoring, region: Region): void {
  const { points, doubled } = houseScore(land, region);
  const { houses } = presenceIn(land, region.id);
  log(isFull(land, region) ? "regionFull" : "region", { region: region.id, houses: sum(houses) });
  const builders = range(houses.length).filter((seat) => at(houses, seat) > 0);
  for (const seat of builders.sort((a, b) => (at(houses, b) - at(houses, a)) * houses.length + a - b)) {
    at(players, seat).points.houses += at(points, seat);
    const share = { player: seat, houses: at(houses, seat), points: at(points, seat), sameLine: true };
    log(at(doubled, seat) ? "doubledShare" : "share", {
      ...share,
      rank: share.houses === most(houses) ? "top" : "lower",
    });
  }
}

function scoreAlliance({ state: { land, players }, log }: Scoring, alliance: Alliance): void {
  if (alliance.regions.some((region) => sum(presenceIn(land, region).emissaries) === 0)) return;
  const { winners, points } = allianceScore(land, alliance);
  for (const seat of winners) at(players, seat).points.alliances += points;
  log(winners.length === 0 ? "allianceUnwon" : "alliance", { alliance, players: winners, points });
}

function scoreRoads({ state: { land, players }, log }: Scoring, player: Seat): void {
  const chains = chainsOf(land, player);
  log("roadsScored", { player, spaces: chains.flatMap(({ spaces }) => spaces) });
  if (chains.length === 0) log("noChain", { player });
  chains.forEach(({ spaces, fortified, points }, index) => {
    at(players, player).points.roads += points;
    const chain = {
      player,
      points,
      houses: spaces.length,
      from: at(spaces, 0),
      to: at(spaces, spaces.length - 1),
    };
    if (index === 0) log(fortified ? "doubledChain" : "chain", chain);
    else log(fortified ? "nextDoubledChain" : "nextChain", { ...chain, sameLine: true });
  });
}

function scoreTiles({ state: { players }, log }: Scoring, colour: TileColour): void {
  const held = players.map(({ tiles }) => tiles[colour]);
  const winners = leaders(held);
  for (const seat of winners) at(players, seat).points.tiles += TILE_MAJORITY_POINTS;
  log(winners.length === 0 ? "noTiles" : "tiles", {
    colour,
    tally: held,
    players: winners,
    points: TILE_MAJORITY_POINTS,
  });
}

/** A step with nothing to score logs nothing, which tells the caller to go on to the next. */
function scoreStep(play: Scoring, { category, index }: Step): void {
  const { land, players, options } = play.state;
  if (category === "alliances") scoreAlliance(play, at(BOARD.alliances, index));
  if (category === "roads" && index < players.length) scoreRoads(play, index);
  if (category === "tiles" && options.bonusTiles) scoreTiles(play, at(TILE_COLOURS, index));
  const region = category === "houses" ? at(REGIONS, index) : undefined;
  if (region !== undefined && !isEmpty(land, region.id) && !isFull(land, region)) scoreRegion(play, region);
}

function endGame({ state, log }: Scoring): void {
  const { land, players } = state;
  // House points are recomputed, because the data may have reordered the regions since a save made during scoring.
  const scores = REGIONS.map((region) => houseScore(land, region).points);
  players.forEach(({ points }, seat) => (points.houses = sum(scores.map((score) => at(score, seat)))));
  state.phase = "over";
  const winners = winnersOf(rankingOf(players));
  const winner = at(players, at(winners, 0));
  log("won", { players: winners, points: totalOf(winner) });
  const wasTied = players.filter((player) => totalOf(player) === totalOf(winner)).length > winners.length;
  if (wasTied) log("tieBreak", { count: spareOf(winner), sameLine: true });
}

export const SCORING_MOVES = [
  move("score", [], {
    when: (view, seat) =>
      view.phase === "final" && seat === view.current
        ? undefined
        : (onTurn(view, seat) ?? { key: "notScoring" }),
    undo: "revealing",
    prepare: ({ land, step }) => {
      const next = stepAt(step);
      // Steps that score nothing are skipped, so the first player's roads can come at any time.
      if (next !== undefined && next.category !== "tiles")
        chainsOf(land, next.category === "roads" ? next.index : 0);
    },
    apply: (play) => {
      const { state, events } = play;
      while (events.length === 0) {
        const step = stepAt(state.step);
        if (step === undefined) break;
        state.step += 1;
        scoreStep(play, step);
      }
      if (events.length === 0) endGame(play);
    },
  }),
];
