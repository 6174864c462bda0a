// Chinatown's scenario files: positions, moves and the summary. docs/scenarios.md describes them.
import { z } from "zod";
import type { Seat } from "../../../engine/game";
import { among, mapOf, oneShapeOf, only } from "../../../input/schema";
import type { ScenarioKit } from "../../../tools/kit";
import { sparse } from "../../../tools/play/summaries";
import {
  type Business,
  BUSINESSES,
  CASH_STEP,
  FIRST_YEAR,
  LAST_YEAR,
  MAX_PLAYERS,
  MIN_PLAYERS,
  NO_TILES,
  STARTING_CASH,
  TILES_IN_BOX,
} from "../rules/data";
import { ranking } from "../rules/game";
import { estateOf } from "../rules/groups";
import { type Lot, LOT_COUNT } from "../rules/map";
import { type Position, positions } from "../rules/positions";
import { tileCount } from "../rules/round";
import { MAX_LISTED } from "../rules/stored";
import { type Move, type Options, PHASES, type State, type Transfer } from "../rules/types";
import type { ChinatownTable } from "../scene/types";

const MAX_AMOUNT = 100_000_000;

const business = among(BUSINESSES, "a business");
const seat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
const lot = z.int().min(1).max(LOT_COUNT);
const lots = z.array(lot).max(LOT_COUNT);
const amount = z.int().min(0).max(MAX_AMOUNT);

const player = only({
  cash: amount.multipleOf(CASH_STEP).default(STARTING_CASH),
  lots: lots.default([]),
  shops: mapOf(BUSINESSES, lots).default({}),
  tiles: mapOf(BUSINESSES, amount).default({}),
  dealt: lots.default([]),
});

const outline = only({
  year: z.int().min(FIRST_YEAR).max(LAST_YEAR).default(FIRST_YEAR),
  phase: among(PHASES).default("trade"),
  startPlayer: seat.default(0),
  players: z.array(player).min(MIN_PLAYERS).max(MAX_PLAYERS),
});

type Complain = (message: string, ...path: (string | number)[]) => void;

function boardOf({ players }: z.output<typeof outline>, complain: Complain): Position["board"] {
  const owners: Partial<Record<Lot, Seat>> = {};
  const shops: Partial<Record<Lot, Business>> = {};
  const dealt = new Set<Lot>();
  const isFree = (each: Lot): boolean => owners[each] === undefined && !dealt.has(each);
  players.forEach((given, owner) => {
    const built = BUSINESSES.flatMap((kind) =>
      (given.shops[kind] ?? []).map((each) => [each, kind] as const),
    );
    for (const [each, kind] of built) {
      if (!isFree(each)) complain(`lot ${each} is named twice`, "players", owner, "shops", kind);
      [owners[each], shops[each]] = [owner, kind];
    }
    for (const each of given.lots) {
      if (!isFree(each) && owners[each] !== owner)
        complain(`lot ${each} is named twice`, "players", owner, "lots");
      owners[each] = owner;
    }
    for (const each of given.dealt) {
      if (!isFree(each)) complain(`lot ${each} is named twice`, "players", owner, "dealt");
      dealt.add(each);
    }
  });
  return { owners, shops };
}

function position(options: Options): z.ZodType<Position> {
  return outline.transform((given, context) => {
    const { year, phase, startPlayer } = given;
    const complain: Complain = (message, ...path) => context.addIssue({ code: "custom", path, message });
    if (startPlayer >= given.players.length) complain(`there is no seat ${startPlayer}`, "startPlayer");
    const board = boardOf(given, complain);
    const players = given.players.map(({ cash, tiles, dealt }, owner) => {
      if (dealt.length > 0 && phase !== "keep")
        complain("cards are dealt only in the keep phase", "players", owner, "dealt");
      return { cash, tiles: { ...NO_TILES, ...tiles }, dealt };
    });
    for (const kind of BUSINESSES) {
      const used = given.players.reduce(
        (count, { shops, tiles }) => count + (shops[kind]?.length ?? 0) + (tiles[kind] ?? 0),
        0,
      );
      if (used > TILES_IN_BOX[kind])
        complain(`there are ${used} ${kind} tiles, and the game has ${TILES_IN_BOX[kind]}`, "players");
    }
    return { options, year, phase, startPlayer, board, players };
  });
}

const between = { from: seat, to: seat };
const transfer = oneShapeOf<Transfer>("kind", {
  lot: { ...between, lot },
  tile: { ...between, business, count: amount.default(1) },
  cash: { ...between, amount },
});

const move = oneShapeOf<Move>("move", {
  keep: { lots },
  propose: { transfers: z.array(transfer).max(MAX_LISTED), replaces: amount.optional() },
  accept: { offer: amount },
  cancel: { offer: amount },
  ready: { ready: z.boolean().default(true) },
  place: { business, lot },
  "take-back": { lot },
  done: {},
});

function summary(state: State): Record<string, unknown> {
  const { year, phase, startPlayer, builder, board, players, offers } = state;
  const estates = players.map((_player, owner) => estateOf(board, owner));
  return {
    year,
    phase,
    startPlayer,
    builder: phase === "build" ? builder : null,
    cash: players.map(({ cash }) => cash),
    income: estates.map(({ income }) => income),
    lots: estates.map((estate) => estate.lots),
    shops: estates.map((estate) =>
      sparse(BUSINESSES, (kind) => {
        const built = estate.lots.filter((each) => board.shops[each] === kind);
        return built.length === 0 ? undefined : built;
      }),
    ),
    tiles: players.map(({ tiles }) => sparse(BUSINESSES, (kind) => tiles[kind])),
    tileCounts: players.map(({ tiles }) => tileCount(tiles)),
    cards: players.map(({ dealt }) => dealt.length),
    ready: players.map(({ ready }) => ready),
    offers: offers.map(({ id, accepted }) => ({ id, accepted: accepted.toSorted() })),
    ranking: ranking(state) ?? null,
  };
}

export const scenarios: ScenarioKit<ChinatownTable, Position> = {
  positions: { ...positions },
  position,
  move,
  summary,
};
