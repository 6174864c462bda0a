// Chinatown's scenario files: positions and the summary. docs/scenarios.md describes them.
import type { Chance, Seat } from "tablewright";
import { among, type Complain, complaintsTo, jsonReader, mapOf, only, sparse, z } from "tablewright/tooling";
import { ranking } from "../rules";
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
import { estateOf } from "../rules/groups";
import type { Lot } from "../rules/map";
import { type Board, SeatNumber } from "../rules/packed";
import { tileCount } from "../rules/round";
import { stateAt } from "../rules/setup";
import { Lots, type Options, PHASES, type State } from "../rules/state";

const MAX_AMOUNT = 100_000_000;

const seat = jsonReader(SeatNumber);
const lots = jsonReader(Lots);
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

function boardOf({ players }: z.output<typeof outline>, complain: Complain): Board {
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

export function position(options: Options, chance: Chance): z.ZodType<State> {
  return outline.transform((given, context) => {
    const { year, phase, startPlayer } = given;
    const complain = complaintsTo(context);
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
    return context.issues.length > 0
      ? z.NEVER
      : stateAt({ options, year, phase, startPlayer, board, players }, chance);
  });
}

export function summary(state: State): Record<string, unknown> {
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
